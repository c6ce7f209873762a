// The C++ library, in a worker. bridge/bridge.hpp is the other end.
import { asset } from "./assets.ts";
import type { Reply, Task } from "./core_worker.ts";
import { catalogue, language } from "./messages.ts";

const t = catalogue({
  unsupported: [
    "This page cannot start ({0}). It needs a whole copy of its file, and a browser of 2023 or later.",
    "Cette page ne peut pas démarrer ({0}). Il lui faut une copie entière de son fichier, et un navigateur de 2023 ou plus récent.",
  ],
  memory: [
    "This needs more memory than the browser gives. Try something smaller.",
    "Il faut plus de mémoire que le navigateur n’en donne. Essayez quelque chose de plus petit.",
  ],
  failed: [
    "Something went wrong ({0}). Try again, or reload the page.",
    "Une erreur est survenue ({0}). Réessayez, ou rechargez la page.",
  ],
  cancelled: ["Cancelled.", "Annulé."],
});

/** Its message is for the user. Its code is the library's, or starts with "web-". */
export class CoreError extends Error {
  constructor(readonly code: string, message: string) {
    super(message);
  }
}

export const isCancelled = (error: unknown): boolean =>
  error instanceof CoreError && error.code === "web-cancelled";

/** A sentence for the user, whatever was thrown. */
export const messageOf = (error: unknown): string =>
  error instanceof CoreError ? error.message : t("failed", String(error));

function errorOf({ code, message }: { code: string; message: string }): CoreError {
  if (code === "web-memory") return new CoreError(code, t("memory"));
  return new CoreError(code, code.startsWith("web-") ? t("failed", message) : message);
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
      worker.onerror = (event) => end(errorOf({ code: "web-crashed", message: event.message }));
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
