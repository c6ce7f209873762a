// The C++ library, in a worker. bridge/bridge.hpp is the other end.
import * as sentences from "sentences";
import { asset } from "./assets.ts";
import type { Failure, Reply, Task } from "./core_worker.ts";
import { catalogue, language } from "./messages.ts";

const t = catalogue(sentences.core);

/** Its message names the cause, for the user. Its code is the library's, or starts with "web-". */
export class CoreError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly remedy = "",
    readonly values: NonNullable<Failure["values"]> = {},
  ) {
    super(message);
  }
}

export const isCancelled = (error: unknown): boolean =>
  error instanceof CoreError && error.code === "web-cancelled";

/** The cause and the remedy, as sentences for the user, whatever was thrown. */
export function problemOf(error: unknown): string {
  if (!(error instanceof CoreError)) return t("failed", String(error));
  // Only the library's messages start in lower case, and there a file's name keeps its own.
  const { file } = error.values;
  const isAsMeant = (text: string): boolean => error.code.startsWith("web-") || (typeof file === "string" && text.startsWith(file));
  const sentence = (text: string): string =>
    (isAsMeant(text) ? text : text.charAt(0).toUpperCase() + text.slice(1)) + (text.endsWith(".") ? "" : ".");
  return [error.message, error.remedy].filter(Boolean).map(sentence).join(" ");
}

function errorOf({ code, cause, remedy, values }: Failure): CoreError {
  if (code === "web-memory") return new CoreError(code, t("memory"));
  return new CoreError(code, code.startsWith("web-") ? t("failed", cause) : cause, remedy, values);
}

export interface CallOptions<Progress> {
  onProgress?: (progress: Progress) => void;
  /** Aborting a call that has begun ends its worker, and with it the module's files and state. */
  signal?: AbortSignal;
  /** Written into the module's file system, by absolute path, before the call. */
  files?: Record<string, Uint8Array>;
}

/** Its calls run one at a time, in order. */
export class Core {
  private worker: Worker | undefined;
  private last: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly compiled: Promise<WebAssembly.Module>,
    private readonly workerUrl: string,
  ) {}

  /** Of the page's asset "wasm". `workerSource` is a script that calls `serve`. */
  static load(workerSource: string): Core {
    const compiled = asset("wasm")
      .then((bytes) => WebAssembly.compile(bytes))
      .catch((error: unknown) => {
        throw new CoreError("web-unsupported", t("unsupported", String(error)));
      });
    compiled.catch(() => undefined); // Each call reports it.
    const script = new Blob([workerSource], { type: "text/javascript" });
    return new Core(compiled, URL.createObjectURL(script));
  }

  /** A worker of its own, so that long work holds up no other. It starts at its first call. */
  another(): Core {
    return new Core(this.compiled, this.workerUrl);
  }

  call<Result, Progress = never>(
    name: string,
    request: object = {},
    options: CallOptions<Progress> = {},
  ): Promise<Result> {
    const text = JSON.stringify({ language: language(), ...request });
    return this.enqueue({ name, request: text, files: options.files ?? {} }, options) as Promise<Result>;
  }

  /** A file that a call wrote. */
  readFile(path: string): Promise<Uint8Array<ArrayBuffer>> {
    return this.enqueue({ read: path }, {}) as Promise<Uint8Array<ArrayBuffer>>;
  }

  private enqueue<Progress>(task: Task, options: CallOptions<Progress>): Promise<unknown> {
    const result = this.last.then(() => this.compiled).then((module) => this.run(module, task, options));
    this.last = result.catch(() => undefined);
    return result;
  }

  private run<Progress>(
    module: WebAssembly.Module,
    task: Task,
    { onProgress, signal }: CallOptions<Progress>,
  ): Promise<unknown> {
    const cancelled = (): CoreError => new CoreError("web-cancelled", t("cancelled"));
    if (signal?.aborted) throw cancelled();
    if (!this.worker) {
      this.worker = new Worker(this.workerUrl);
      this.worker.postMessage(module);
    }
    const worker = this.worker;
    return new Promise((resolve, reject) => {
      // Without shared memory, which a file:// page lacks, busy code can be told nothing.
      const end = (error: CoreError): void => {
        signal?.removeEventListener("abort", abort);
        worker.onmessage = null;
        worker.terminate();
        this.worker = undefined;
        reject(error);
      };
      const abort = (): void => end(cancelled());
      signal?.addEventListener("abort", abort);
      worker.onerror = (event) => end(errorOf({ code: "web-crashed", cause: event.message }));
      worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
        if ("progress" in reply) {
          onProgress?.(reply.progress as Progress);
          return;
        }
        signal?.removeEventListener("abort", abort);
        if ("result" in reply) resolve(reply.result);
        else if (reply.error.code === "web-crashed") end(errorOf(reply.error));
        else reject(errorOf(reply.error));
      };
      worker.postMessage(task);
    });
  }
}
