declare module "pyodide/pyodide.asm.mjs" {
  type Settings = NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>;
  const create: NonNullable<Settings["createPyodideModule"]>;
  export default create;
}
