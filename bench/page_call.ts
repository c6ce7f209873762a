// For features.py: reads some calls as JSON, makes them in the WebAssembly of motus.html, and prints their seconds.
import { readFileSync } from "node:fs";
import { loadLibrary } from "../tests/web/library.ts";

const calls = JSON.parse(readFileSync(0, "utf8")) as [name: string, request: { path?: string }][];
const library = await loadLibrary(calls.flatMap(([, { path }]) => path ?? []));
const start = performance.now();
for (const [name, request] of calls) await library.call(name, request);
console.log((performance.now() - start) / 1000);
