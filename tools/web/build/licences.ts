import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** The file that holds each part's notice, by the part's name. */
export type Licences = Record<string, string>;

export const debianNotice = (name: string): string => `/usr/share/doc/${name}/copyright`;

/** Of what every WebAssembly module holds. `sources` has a folder for each C library. */
export function commonLicences(sources: string): Licences {
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  return {
    "The Motus toolkit": "../../LICENSE",
    Emscripten: `${emscripten}/LICENSE`,
    musl: `${emscripten}/system/lib/libc/musl/COPYRIGHT`,
    "libc++": `${emscripten}/system/lib/libcxx/LICENSE.TXT`,
    fmt: debianNotice("libfmt-dev"),
    Highway: debianNotice("libhwy-dev"),
    "JSON for Modern C++": debianNotice("nlohmann-json3-dev"),
    utf8proc: `${sources}/utf8proc/LICENSE.md`,
    zlib: `${sources}/zlib/LICENSE`,
  };
}

export const wordLicences: Licences = {
  "French words, from Grammalecte, by Olivier R. and contributors; their source is the toolkit's data folder":
    "../../data/LICENSE",
  "Some French words of five letters, from Lexique": "../../data/LEXIQUE",
  "English words and their frequencies, from SCOWL, word-list and wordfreq": "../../data/english/COPYRIGHT",
};

export function licenceText(licences: Licences): string {
  const sections = Object.entries(licences).map(([part, file]) => {
    if (existsSync(file)) return `== ${part} ==\n\n${readFileSync(file, "utf8")}`;
    console.warn(`${file} is missing: add the licence of ${part} before you publish the page`);
    return `== ${part} ==\n`;
  });
  return sections.join("\n\n");
}
