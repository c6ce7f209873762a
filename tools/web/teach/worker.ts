import load from "wasm:motus-teach";
import { serve } from "../shared/core_worker.ts";

serve(load);
