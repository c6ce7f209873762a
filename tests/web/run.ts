// Bundles the tests, since Node.js 20 cannot run TypeScript, and runs them. Usage: run [NAME]
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { build } from "esbuild";

// npm runs this in tools/web. The bundles go where Node.js will find the packages.
const folder = "../../tests/web";
const outdir = "node_modules/.motus/tests";
const name = process.argv[2] ?? "";
const files = readdirSync(folder).filter((file) => file.endsWith(".test.ts") && file.includes(name));
if (files.length === 0) throw new Error(`no file of tests/web has "${name}" in its name`);

await build({
  entryPoints: files.map((file) => `${folder}/${file}`),
  bundle: true,
  platform: "node",
  format: "esm",
  external: ["axe-core", "esbuild", "playwright-core"],
  sourcemap: "inline",
  outdir,
  outExtension: { ".js": ".mjs" },
});
const bundles = files.map((file) => `${outdir}/${file.replace(/ts$/, "mjs")}`);
// The timeout is that of a whole file.
const options = ["--enable-source-maps", "--test", "--test-reporter=spec", "--test-timeout=1800000",
  `--test-concurrency=${availableParallelism()}`];
process.exit(spawnSync(process.execPath, [...options, ...bundles], { stdio: "inherit" }).status ?? 1);
