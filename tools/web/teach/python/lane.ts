// What lib/teach/grader/grader.cpp and sandboxed_runner.cpp do with processes, done with workers.
import { Child, Silence } from "./child.ts";
import { isolatedLauncher } from "./isolated_launcher.ts";
import { localLauncher, type Launcher } from "./launcher.ts";
import type { Limits, Parts, Start } from "./protocol.ts";

/** JSON stays text on its way between C++ and Python, since JavaScript would turn 1.0 into 1. */
export interface Job {
  file: string;
  start: string;
  limits: Limits;
  callSeconds: number;
  loadSeconds: number;
  replyBytes: number;
}

export interface Judging {
  program: string;
  suite: string;
  seconds: number;
}

const START_SECONDS = 60;

/** A judge and a runner, for one submission at a time. Each runner is a new interpreter. */
export class Lane {
  private readonly judges: Launcher;
  private readonly runners: Launcher;
  private judge: Child | undefined;
  private runner: Child | undefined;

  constructor(parts: Parts, private readonly signal: AbortSignal) {
    this.judges = localLauncher(parts);
    this.runners = isolatedLauncher(parts);
  }

  /** The judge's findings, or null if the pupil's code made it fail. A lane serves one `judging`. */
  async examine(judging: Judging, job: Job): Promise<string | null> {
    const judge = (this.judge ??= await this.start(this.judges, { program: judging.program, start: judging.suite }));
    for (let message = JSON.stringify({ file: job.file }); ; ) {
      let order: string;
      try {
        order = await judge.exchange(message, judging.seconds, (reply) => reply as string);
      } catch (error) {
        if (!(error instanceof Silence)) throw error;
        this.judge = undefined;
        return null;
      }
      const kind = order.slice(0, order.indexOf(" "));
      const body = order.slice(kind.length + 1);
      if (kind === "report") return body;
      if (kind === "start") {
        await this.startRunner(job, "");
        message = JSON.stringify({ outcome: "returned" });
      } else {
        message = (await this.ask(job, body, kind === "load" ? job.loadSeconds : job.callSeconds)).join("\n");
      }
    }
  }

  /** One request without a judge: to read a key, or a skeleton. */
  async askOnce(job: Job, program: string, request: string): Promise<string> {
    await this.startRunner(job, program);
    return (await this.ask(job, request, job.loadSeconds)).at(-1) ?? "";
  }

  close(): void {
    this.judges.close();
    this.runners.close();
  }

  /** No pupil's code has run yet, so a failure is the page's, and costs nobody points. */
  private async start(launcher: Launcher, start: Start): Promise<Child> {
    const child = new Child(launcher, this.signal);
    return child.exchange(start, START_SECONDS, () => child);
  }

  private async startRunner({ start, limits }: Job, program: string): Promise<void> {
    this.runner?.close();
    this.runner = await this.start(this.runners, { program, start, limits });
  }

  /** The last statement that the runner announced, then a line with an "outcome". */
  private async ask(job: Job, request: string, seconds: number): Promise<string[]> {
    let announced = "{}";
    let bytesLeft = job.replyBytes;
    try {
      if (!this.runner) throw new Silence("crashed");
      return await this.runner.exchange(request, seconds, (line) => {
        if (typeof line !== "string") throw new Silence("crashed");
        bytesLeft -= line.length;
        if (bytesLeft < 0) throw new Silence("flood");
        if ("outcome" in (JSON.parse(line) as object)) return [announced, line];
        announced = line;
        return undefined;
      });
    } catch (error) {
      if (!(error instanceof Silence)) throw error;
      this.runner = undefined;
      return [announced, JSON.stringify({ outcome: error.outcome })];
    }
  }
}
