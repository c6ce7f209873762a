// The worker's side of core.ts.

interface LoadedModule {
  _motus_call(name: number, request: number): number;
  _free(address: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
    readFile(path: string): Uint8Array;
  };
}

export type ModuleLoader = (settings: {
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): void;
  onProgress(json: string): void;
}) => Promise<LoadedModule>;

export type Task =
  | { name: string; request: string; files: Record<string, Uint8Array> }
  | { read: string };

/** An error, as the library's `to_json` writes it. */
export interface Failure {
  code: string;
  cause: string;
  remedy?: string;
  values?: Record<string, string | string[]>;
}

export type Reply =
  | { progress: unknown }
  | { result: unknown }
  | { error: Failure };

export function run(module: LoadedModule, task: Task): Reply {
  if ("read" in task) return { result: module.FS.readFile(task.read) };
  for (const [path, bytes] of Object.entries(task.files)) {
    module.FS.mkdirTree(path.slice(0, path.lastIndexOf("/") + 1));
    module.FS.writeFile(path, bytes);
  }
  const name = module.stringToNewUTF8(task.name);
  const request = module.stringToNewUTF8(task.request);
  const reply = module.UTF8ToString(module._motus_call(name, request));
  module._free(name);
  module._free(request);
  return JSON.parse(reply) as Reply;
}

/** All that a page's worker does. Its first message is the compiled module, and the rest are tasks. */
export function serve(load: ModuleLoader): void {
  const send = (reply: Reply): void => postMessage(reply);
  onmessage = ({ data: compiled }: MessageEvent<WebAssembly.Module>) => {
    const loaded = new Promise<LoadedModule>((resolve, reject) => {
      load({
        instantiateWasm: (imports, done) => {
          WebAssembly.instantiate(compiled, imports).then(done, reject);
        },
        onProgress: (json) => send({ progress: JSON.parse(json) }),
      }).then(resolve, reject);
    });
    onmessage = ({ data: task }: MessageEvent<Task>) => {
      loaded
        .then((module) => send(run(module, task)))
        .catch((error: unknown) => send({ error: { code: "web-crashed", cause: String(error) } }));
    };
  };
}
