import type { Launcher } from "./launcher.ts";
import type { Reply, Request } from "./protocol.ts";
import { startTimer } from "./timer.ts";

/** Why no reply came, as lib/teach/grader/child.hpp names it. */
export class Silence extends Error {
  constructor(readonly outcome: "crashed" | "time" | "flood", cause: string = outcome) {
    super(cause);
  }
}

/** A new Python worker, in place of the launcher's last. Nothing that it sends is trusted. */
export class Child {
  private readonly port: MessagePort;

  constructor(private readonly launcher: Launcher, private readonly signal?: AbortSignal) {
    signal?.throwIfAborted();
    const channel = new MessageChannel();
    this.port = channel.port1;
    launcher.launch(channel.port2);
  }

  /** Gives the first result of `take` on the replies. Throws `Silence`, or the signal's reason. */
  async exchange<Result>(
    request: Request,
    seconds: number,
    take: (reply: Exclude<Reply, { crash: string }>) => Result | undefined,
  ): Promise<Result> {
    this.signal?.throwIfAborted();
    const over = new AbortController();
    try {
      return await new Promise<Result>((resolve, reject) => {
        startTimer(seconds, over.signal, () => reject(new Silence("time")));
        this.signal?.addEventListener("abort", () => reject(this.signal?.reason as Error), over);
        this.port.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
          try {
            if (typeof reply === "object" && "crash" in reply) throw new Silence("crashed", reply.crash);
            const result = take(reply);
            if (result !== undefined) resolve(result);
          } catch (error) {
            reject(error instanceof Silence ? error : new Silence("crashed"));
          }
        };
        this.port.postMessage(request);
      });
    } catch (error) {
      this.close();
      throw error;
    } finally {
      over.abort();
      this.port.onmessage = null;
    }
  }

  close(): void {
    this.port.close();
    this.launcher.launch();
  }
}
