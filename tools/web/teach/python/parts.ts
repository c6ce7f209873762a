import script from "worker:./interpreter.ts";
import { asset } from "../../shared/assets.ts";
import { Child } from "./child.ts";
import { localLauncher } from "./launcher.ts";
import type { Parts } from "./protocol.ts";

const SECONDS = 300;

/** Starts Python once, with the runner's program and no pupil's, and keeps its memory. */
export async function prepareParts(runnerProgram: string): Promise<Parts> {
  const parts = { script, wasm: await asset("python"), library: await asset("library") };
  const launcher = localLauncher(parts);
  try {
    const snapshot = await new Child(launcher).exchange({ snapshotOf: runnerProgram }, SECONDS, (reply) =>
      typeof reply === "object" && "snapshot" in reply ? reply.snapshot : undefined);
    return { ...parts, snapshot };
  } finally {
    launcher.close();
  }
}
