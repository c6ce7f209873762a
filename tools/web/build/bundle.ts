import { resolve } from "node:path";
import { build, type Plugin } from "esbuild";

/** npm runs its scripts in tools/web. */
export const output = resolve("../../build-web");

/** The two kinds of import of shared/imports.d.ts. */
const imports: Plugin = {
  name: "imports",
  setup(plugin) {
    plugin.onResolve({ filter: /^wasm:/ }, ({ path }) => ({
      path: resolve(output, "wasm", `${path.slice("wasm:".length)}.mjs`),
    }));
    plugin.onResolve({ filter: /^worker:/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.slice("worker:".length)),
      namespace: "worker",
    }));
    plugin.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => ({
      contents: (await bundle(path)).script,
      loader: "text",
    }));
  },
};

/** A script and the style that it imports, each fit to stand inside HTML. */
export async function bundle(entry: string): Promise<{ script: string; style: string }> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    minify: true,
    // The first versions with WebAssembly's SIMD, DecompressionStream, container queries and color-mix.
    target: ["chrome111", "firefox114", "safari16.4"],
    define: { "import.meta.url": '"file:///"' },
    external: ["node:*", "ws"], // Pyodide names them, for when it runs in Node.js.
    plugins: [imports],
    outdir: output,
    write: false,
  });
  const textOf = (extension: string): string =>
    outputFiles.find((file) => file.path.endsWith(extension))?.text ?? "";
  // After "<!--", HTML may read past the end of a script.
  return { script: textOf(".js").replaceAll("<!--", "\\x3C!--"), style: textOf(".css") };
}
