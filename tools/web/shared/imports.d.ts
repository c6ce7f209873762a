/** A script, bundled, as text. */
declare module "worker:*" {
  const source: string;
  export default source;
}

/** What Emscripten wrote to load a page's module. */
declare module "wasm:*" {
  const load: import("./core_worker.ts").ModuleLoader;
  export default load;
}

declare module "*.css";
