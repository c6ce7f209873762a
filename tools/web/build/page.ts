// One page as one file: its markup, style, script and gzipped assets.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { toColumns } from "../shared/columns.ts";
import { bundle, output } from "./bundle.ts";
import { licenceText, type Licences } from "./licences.ts";

export interface Page {
  name: string;
  /** Until its script gives it one in the user's language. */
  title: string;
  /** Holds main.ts. */
  folder: string;
  maxBytes: number;
  /** The file that `asset(name)` gives, by name. */
  assets: () => Record<string, string> | Promise<Record<string, string>>;
  licences: (sources: string) => Licences;
  /** More sources for directives of the Content-Security-Policy. None may be an address. */
  policy?: Record<string, string>;
}

export const wasmOf = (page: string): string => resolve(output, "wasm", `${page}.wasm`);

/** The source by which a policy allows an inline script. */
export const hashOf = (script: string): string =>
  `'sha256-${createHash("sha256").update(script).digest("base64")}'`;

function policyOf(page: Page, script: string): string {
  const policy: Record<string, string> = {
    "default-src": "'none'",
    "script-src": `${hashOf(script)} 'wasm-unsafe-eval'`,
    "style-src": "'unsafe-inline'",
    "img-src": "data:",
    "worker-src": "blob:",
    "base-uri": "'none'",
    "form-action": "'none'",
  };
  for (const [name, more] of Object.entries(page.policy ?? {})) {
    policy[name] = `${policy[name] ?? ""} ${more}`.trim();
  }
  return Object.entries(policy).map((directive) => directive.join(" ")).join("; ");
}

function embedded(name: string, bytes: Buffer): string {
  // A low memLevel makes short blocks, whose codes suit one column each.
  const text = gzipSync(toColumns(bytes), { memLevel: 5 }).toString("base64");
  return `<script type="application/octet-stream" id="asset-${name}">${text}</script>`;
}

export async function writePage(page: Page, sources: string): Promise<void> {
  const { script, style } = await bundle(resolve(page.folder, "main.ts"));
  const licences = licenceText(page.licences(sources));
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policyOf(page, script)}">`,
    `<title>${page.title}</title>`,
    `<style>${style}</style>`,
  ];
  // The script comes first, so that the page shows while its assets arrive.
  const tail = [
    `<script>${script}</script>`,
    ...Object.entries(await page.assets()).map(([name, file]) => embedded(name, readFileSync(file))),
    embedded("licences", Buffer.from(licences)),
  ];
  const html = readFileSync("shared/page.html", "utf8")
    .replace(/<!-- (head|tail) -->/g, (_, part) => (part === "head" ? head : tail).join("\n"));
  const size = Buffer.byteLength(html);
  if (size > page.maxBytes) {
    throw new Error(`${page.name}.html would take ${size} bytes, over its limit of ${page.maxBytes}`);
  }
  writeFileSync(resolve(output, `${page.name}.html`), html);
  writeFileSync(resolve(output, `${page.name}-licences.txt`), licences);
  console.log(`build-web/${page.name}.html: ${(size / 1e6).toFixed(2)} MB`);
}
