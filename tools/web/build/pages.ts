import { readdirSync, readFileSync } from "node:fs";
import { bundle } from "./bundle.ts";
import { hashOf, wasmOf, type Page } from "./page.ts";
import { commonLicences, debianNotice, wordLicences } from "./licences.ts";
import { pythonLibrary } from "./python_library.ts";

/** The Analyse view shows the report in a frame, which inherits the page's policy. */
function reportScriptHashes(): string {
  const folder = "../../lib/report/page";
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  return scripts.map((name) => hashOf(readFileSync(`${folder}/${name}`, "utf8").replace(/\nexport \{[^]*/, ""))).join(" ");
}

export const pages: Page[] = [
  {
    name: "motus",
    title: "Motus",
    folder: "motus",
    maxBytes: 5_000_000,
    assets: () => ({ wasm: wasmOf("motus") }),
    licences: (sources) => ({ ...commonLicences(sources), ...wordLicences }),
    policy: { "script-src": reportScriptHashes() },
  },
  {
    name: "motus-teach",
    title: "Motus : correction",
    folder: "teach",
    maxBytes: 25_000_000,
    assets: async () => ({
      wasm: wasmOf("motus-teach"),
      python: "node_modules/pyodide/pyodide.asm.wasm",
      library: await pythonLibrary(),
    }),
    licences: (sources) => ({
      ...commonLicences(sources),
      ...wordLicences,
      "toml++": debianNotice("libtomlplusplus-dev"),
      libarchive: `${sources}/libarchive/COPYING`,
      bzip2: `${sources}/bzip2/LICENSE`,
      liblzma: `${sources}/xz-utils/COPYING`,
      pugixml: `${sources}/pugixml/LICENSE.md`,
      "libcsv, by Robert Gamble, unchanged from Debian's source package; ./dev web links the page with another":
        `${sources}/libcsv/COPYING.LESSER`,
      "Pyodide, unchanged; its source is at https://github.com/pyodide/pyodide": "/usr/share/common-licenses/MPL-2.0",
      "Python, with the libraries that it includes": debianNotice("python3"),
    }),
    // The frame that holds pupils' code inherits this policy.
    policy: { "script-src": hashOf((await bundle("teach/python/frame.ts")).script) },
  },
];
