import load from "wasm:motus";
import { serve } from "../shared/core_worker.ts";

serve(load);
