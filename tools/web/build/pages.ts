import { wasmOf, type Page } from "./page.ts";
import { commonLicences, wordLicences } from "./licences.ts";

export const pages: Page[] = [
  {
    name: "motus",
    folder: "motus",
    maxBytes: 4_000_000,
    assets: { wasm: wasmOf("motus") },
    licences: (sources) => ({ ...commonLicences(sources), ...wordLicences }),
  },
];
