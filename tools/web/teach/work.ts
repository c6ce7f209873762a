// The teacher's work, and its stored form. tests/web/teach-work-1.json is a sample of that form.
import { fromBase64 } from "../shared/assets.ts";
import { CoreError } from "../shared/core.ts";
import { catalogue, type Language } from "../shared/messages.ts";

const t = catalogue({
  damaged: [
    "This is not work that this page saved, or it is damaged. Open another copy of it.",
    "Ce n’est pas un travail enregistré par cette page, ou il est abîmé. Ouvrez-en une autre copie.",
  ],
  newer: [
    "This work was saved by a newer version of the page. Open it with that version.",
    "Ce travail a été enregistré par une version plus récente de la page. Ouvrez-le avec celle-ci.",
  ],
});

const FORMAT = "motus-teach";
const VERSION = 1;

export const kinds = ["assignment", "class", "worksheet", "words", "skeleton"] as const;
export type Kind = (typeof kinds)[number];

export interface Entry {
  path: string;
  bytes: Uint8Array;
}

/** `name` is the file or folder to open, among `files`. */
export interface Input {
  name: string;
  files: Entry[];
}

export type Inputs = Partial<Record<Kind, Input>>;

/** As `Decision` in lib/teach/report.hpp. */
export interface Decision {
  functions: Record<string, number>;
  items: Record<string, number>;
  comment: string;
  settled: boolean;
}

export interface Work {
  /** The built-in assignment, unless `inputs` has another. */
  game: string;
  inputs: Inputs;
  pupilsLanguage: Language;
  countsItems: boolean;
  /** Those for work that has left the class are kept, in case it comes back. */
  decisions: Record<string, Decision>;
  /** Only saves grading again. */
  findings: Record<string, string | null>;
}

export const newWork = (): Work =>
  ({ game: "motus", inputs: {}, pupilsLanguage: "fr", countsItems: false, decisions: {}, findings: {} });

export const newDecision = (): Decision => ({ functions: {}, items: {}, comment: "", settled: false });

export const isBlank = ({ functions, items, comment, settled }: Decision): boolean =>
  Object.keys({ ...functions, ...items }).length === 0 && comment === "" && !settled;

function toBase64(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let at = 0; at < bytes.length; at += 0x6000) {
    parts.push(btoa(String.fromCharCode(...bytes.subarray(at, at + 0x6000))));
  }
  return parts.join("");
}

/** The stored form is these two objects as one. The first is large, and seldom changes. */
export function inputsRecord({ inputs }: Work): object {
  const encoded = Object.entries(inputs).map(([kind, { name, files }]) =>
    [kind, { name, files: files.map(({ path, bytes }) => ({ path, base64: toBase64(bytes) })) }] as const);
  return { inputs: Object.fromEntries(encoded) };
}

export function marksRecord({ game, pupilsLanguage, countsItems, decisions, findings }: Work): object {
  return { format: FORMAT, version: VERSION, game, pupilsLanguage, countsItems, decisions, findings };
}

function ensure(holds: boolean): asserts holds {
  if (!holds) throw new TypeError();
}

function fieldsOf(value: unknown): Record<string, unknown> {
  ensure(typeof value === "object" && value !== null);
  return value as Record<string, unknown>;
}

function textOf(value: unknown): string {
  ensure(typeof value === "string");
  return value;
}

function pathOf(value: unknown): string {
  ensure(textOf(value).split("/").every((part) => !["", ".", ".."].includes(part)));
  return textOf(value);
}

function pointsOf(value: unknown): number {
  ensure(typeof value === "number");
  return value;
}

const each = <Value>(record: unknown, read: (value: unknown) => Value): Record<string, Value> =>
  Object.fromEntries(Object.entries(fieldsOf(record)).map(([key, value]) => [key, read(value)]));

function inputOf(value: unknown): Input {
  const { name, files } = fieldsOf(value);
  const entries = Object.values(fieldsOf(files)).map(fieldsOf).map(({ path, base64 }) =>
    ({ path: pathOf(path), bytes: fromBase64(textOf(base64)) }));
  return { name: pathOf(name), files: entries };
}

function decisionOf(value: unknown): Decision {
  const { functions, items, comment, settled } = fieldsOf(value);
  return {
    functions: each(functions, pointsOf),
    items: each(items, pointsOf),
    comment: textOf(comment),
    settled: settled === true,
  };
}

/** Throws `CoreError`. */
export function readWork(stored: unknown): Work {
  try {
    const { format, version, game, inputs, pupilsLanguage, countsItems, decisions, findings } = fieldsOf(stored);
    ensure(format === FORMAT);
    if (pointsOf(version) > VERSION) throw new CoreError("web-newer", t("newer"));
    return {
      game: textOf(game),
      inputs: each(inputs, inputOf),
      pupilsLanguage: pupilsLanguage === "en" ? "en" : "fr",
      countsItems: countsItems === true,
      decisions: each(decisions, decisionOf),
      findings: each(findings, (text) => (text === null ? null : textOf(text))),
    };
  } catch (error) {
    throw error instanceof CoreError ? error : new CoreError("web-damaged", t("damaged"));
  }
}

/** The same from a file, however an editor saved it again. */
export function readWorkFile(bytes: Uint8Array): Work {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  let stored: unknown;
  try {
    stored = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    // `readWork` says so.
  }
  return readWork(stored);
}
