// The WebAssembly of motus.html, called from Node.js for tests that need no page.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Library } from "../../tools/web/motus/play/resume.ts";
import { run, type ModuleLoader } from "../../tools/web/shared/core_worker.ts";

/** `files` are copied into its file system. */
export async function loadLibrary(files: string[] = []): Promise<Library> {
  // npm runs the tests in tools/web.
  const stem = resolve("../../build-web/wasm/motus");
  const { default: load } = await import(pathToFileURL(`${stem}.mjs`).href) as { default: ModuleLoader };
  const compiled = await WebAssembly.compile(readFileSync(`${stem}.wasm`));
  const module = await load({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(compiled, imports)),
    onProgress: () => undefined,
  });
  for (const path of files) {
    module.FS.mkdirTree(dirname(path));
    module.FS.writeFile(path, readFileSync(path));
  }
  return {
    call<Result>(name: string, request: object): Promise<Result> {
      const reply = run(module, { name, request: JSON.stringify(request), files: {} }) as { result: Result; error?: object };
      return reply.error ? Promise.reject(Object.assign(new Error(), reply.error)) : Promise.resolve(reply.result);
    },
  };
}
