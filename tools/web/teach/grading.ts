// Runs Python for the library: on a class, and on a teacher's key.
import * as sentences from "sentences";
import { CoreError, type Core } from "../shared/core.ts";
import { catalogue, type Language } from "../shared/messages.ts";
import type { KeyJob, Row, Text } from "./library.ts";
import { Silence } from "./python/child.ts";
import { Lane, type Job, type Judging } from "./python/lane.ts";
import { prepareParts } from "./python/parts.ts";
import type { Parts } from "./python/protocol.ts";

const t = catalogue(sentences.teachGrading);

/** Each takes some 200 MB, and a pupil's code may take 512 more. */
const MOST_LANES = 3;

export class Grader {
  private parts: Promise<Parts> | undefined;
  private lastReply: { asked: string; reply: string } | undefined;

  constructor(private readonly core: Core) {}

  /** Takes seconds, so it is begun while the teacher looks for the files. */
  prepare(): Promise<Parts> {
    if (!this.parts) {
      this.parts = this.core.call<string>("runner_program").then(prepareParts);
      this.parts.catch(() => (this.parts = undefined));
    }
    return this.parts;
  }

  /** Tells `onFindings` of each pending row of the open class. */
  async grade(
    rows: Row[],
    signal: AbortSignal,
    onFindings: (run: string, findings: string | null) => void,
  ): Promise<void> {
    const queue = [...new Map(rows.flatMap((row, pupil) => (row.isPending ? [[row.run, pupil]] : [])))];
    // A lane's judge and runner take turns, so it needs one core.
    const count = Math.min(MOST_LANES, navigator.hardwareConcurrency || 1, queue.length);
    await this.withLanes(count, signal, async (first, lanes) => {
      const given = await this.core.call<{ job: Job; request: string } | null>("skeleton_job");
      const skeleton = given ? await first.askOnce(given.job, "", given.request) : undefined;
      const key = await this.core.call<KeyJob | null>("key_job", { call: "judging" });
      const judging = await this.core.call<Judging>("judging", { skeleton, reply: key && (await this.keyReply(key, first)) });
      await Promise.all(lanes.map(async (lane) => {
        for (let next = queue.shift(); next; next = queue.shift()) {
          const [run, pupil] = next;
          onFindings(run, await lane.examine(judging, await this.core.call<Job>("job", { pupil })));
        }
      }));
    });
  }

  /** The assignment that a key implies. `files` are as for `Core.call`. */
  readKey(name: string, files: Record<string, Uint8Array>, pupilsLanguage: Language, signal: AbortSignal): Promise<Text> {
    return this.withLanes(1, signal, async (lane) => {
      const key = await this.core.call<KeyJob>("key_start", { name }, { files });
      return this.core.call<Text>("key_draft", { reply: await this.keyReply(key, lane), pupilsLanguage });
    });
  }

  /** As `Core.call`, after running the assignment's key if the call needs its reply. */
  async call<Result>(call: string, request: Record<string, unknown>): Promise<Result> {
    const key = await this.core.call<KeyJob | null>("key_job", { ...request, call });
    const reply = key && (await this.withLanes(1, new AbortController().signal, (lane) => this.keyReply(key, lane)));
    return this.core.call<Result>(call, { ...request, reply });
  }

  /** The last is kept, since each late pupil and each change of points needs the same cases. */
  private async keyReply({ job, program, request }: KeyJob, lane: Lane): Promise<string> {
    const asked = job.start + request;
    if (this.lastReply?.asked === asked) return this.lastReply.reply;
    const reply = await lane.askOnce(job, program, request);
    // A key that ran out of time or memory is worth another try.
    if ((JSON.parse(reply) as { outcome: string }).outcome === "returned") this.lastReply = { asked, reply };
    return reply;
  }

  private async withLanes<Result>(
    count: number,
    signal: AbortSignal,
    work: (first: Lane, all: Lane[]) => Promise<Result>,
  ): Promise<Result> {
    const over = new AbortController();
    const lanes: Lane[] = [];
    try {
      signal.throwIfAborted();
      const aborted = new Promise<never>((_, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason as Error), { signal: over.signal });
      });
      const parts = await Promise.race([this.prepare(), aborted]);
      const first = new Lane(parts, over.signal);
      for (lanes.push(first); lanes.length < count; ) lanes.push(new Lane(parts, over.signal));
      return await Promise.race([work(first, lanes), aborted]);
    } catch (error) {
      throw error instanceof Silence ? new CoreError("web-python", t("noPython", error.message.slice(0, 200))) : error;
    } finally {
      over.abort();
      for (const lane of lanes) lane.close();
    }
  }
}
