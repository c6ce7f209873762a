// The teacher's work, and its stored form. tests/web/teach-work-*.json are samples of each version.
import * as sentences from "sentences";
import { fromBase64 } from "../shared/assets.ts";
import { CoreError } from "../shared/core.ts";
import { catalogue, languageNamed, type Language } from "../shared/messages.ts";
import type { ClassRecord, Decision, Label, Owner } from "./records.ts";

const t = catalogue(sentences.teachWork);

const FORMAT = "motus-teach";
const VERSION = 2;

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

export interface Files {
  inputs: Inputs;
  /** Work that was added to the class, in order. */
  late: Input[];
  /** Each that the teacher gave or edited, whether or not it is the one in `inputs`. */
  assignments: Input[];
}

export interface Work extends Files {
  /** The built-in assignment, unless `inputs` has another. */
  game: string;
  pupilsLanguage: Language;
  /** The last is the open class's. */
  records: ClassRecord[];
  /** Whether a work file has all that the teacher has typed. */
  isInFile: boolean;
  /** Only saves grading again. */
  findings: Record<string, string | null>;
}

export const newWork = (): Work =>
  ({ game: "motus", inputs: {}, late: [], assignments: [], pupilsLanguage: "fr", records: [], isInFile: true, findings: {} });

function toBase64(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let at = 0; at < bytes.length; at += 0x6000) {
    parts.push(btoa(String.fromCharCode(...bytes.subarray(at, at + 0x6000))));
  }
  return parts.join("");
}

/** The stored form is these two objects as one. The first is large, and seldom changes. */
export function inputsRecord({ inputs: { assignment, ...inputs }, late, assignments }: Files): object {
  const encoded = ({ name, files }: Input): object =>
    ({ name, files: files.map(({ path, bytes }) => ({ path, base64: toBase64(bytes) })) });
  return {
    inputs: Object.fromEntries(Object.entries(inputs).map(([kind, input]) => [kind, encoded(input)])),
    late: late.map(encoded),
    assignments: assignments.map(encoded),
    assignment: assignment ? assignments.indexOf(assignment) : null,
  };
}

export function marksRecord({ game, pupilsLanguage, records, isInFile, findings }: Work): object {
  return { format: FORMAT, version: VERSION, game, pupilsLanguage, records, isInFile, findings };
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

function listOf<Value>(list: unknown, read: (value: unknown) => Value): Value[] {
  ensure(Array.isArray(list));
  return list.map((value) => read(value));
}

function inputOf(value: unknown): Input {
  const { name, files } = fieldsOf(value);
  const entries = Object.values(fieldsOf(files)).map(fieldsOf).map(({ path, base64 }) =>
    ({ path: pathOf(path), bytes: fromBase64(textOf(base64)) }));
  return { name: pathOf(name), files: entries };
}

function decisionOf(value: unknown): Decision {
  const { functions, items, comment, settled, zeros = [] } = fieldsOf(value);
  return {
    functions: each(functions, pointsOf),
    items: each(items, pointsOf),
    comment: textOf(comment),
    settled: settled === true,
    zeros: listOf(zeros, textOf),
  };
}

const labelOf = (value: unknown): Label | null =>
  value === null ? null : { name: textOf(fieldsOf(value).name), number: textOf(fieldsOf(value).number) };

function ownerOf(value: unknown): Owner {
  const { exported, listed, isMember, digest, file, hasNamesake } = fieldsOf(value);
  return {
    exported: labelOf(exported),
    listed: labelOf(listed),
    isMember: isMember === true,
    digest: textOf(digest),
    file: textOf(file),
    hasNamesake: hasNamesake === true,
  };
}

function recordOf(value: unknown): ClassRecord {
  const { title, assignment, functions, pupils, entries } = fieldsOf(value);
  return {
    title: textOf(title),
    assignment: textOf(assignment),
    functions: listOf(functions, textOf),
    pupils: listOf(pupils, ownerOf),
    entries: each(entries, (entry) => ({ owner: ownerOf(fieldsOf(entry).owner), decision: decisionOf(fieldsOf(entry).decision) })),
  };
}

/** Version 1 knew no owners. calls/released_decisions.hpp finds them, once the class is open. */
function fromVersion1({ inputs, decisions, ...rest }: Record<string, unknown>): Record<string, unknown> {
  const { assignment, ...others } = fieldsOf(inputs);
  const owner = { exported: null, listed: null, digest: "", file: "" };
  const entries = each(decisions, (decision) => ({ owner, decision }));
  return {
    ...rest,
    inputs: others,
    late: [],
    assignments: assignment ? [assignment] : [],
    assignment: assignment ? 0 : null,
    records: [{ title: "", assignment: "", functions: [], pupils: [], entries }],
  };
}

/** Throws `CoreError`. */
export function readWork(stored: unknown): Work {
  try {
    const { format, version } = fieldsOf(stored);
    ensure(format === FORMAT);
    if (pointsOf(version) > VERSION) throw new CoreError("web-newer", t("newer"));
    const { game, inputs, late, assignments, assignment, pupilsLanguage, records, isInFile, findings } =
      version === 1 ? fromVersion1(fieldsOf(stored)) : fieldsOf(stored);
    const own = listOf(assignments, inputOf);
    const chosen = assignment === null ? undefined : own[pointsOf(assignment)];
    ensure(assignment === null || chosen !== undefined);
    return {
      game: textOf(game),
      inputs: { ...each(inputs, inputOf), ...(chosen && { assignment: chosen }) },
      late: listOf(late, inputOf),
      assignments: own,
      pupilsLanguage: languageNamed(String(pupilsLanguage)) ?? "fr",
      records: listOf(records, recordOf),
      isInFile: isInFile === true,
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
  return { ...readWork(stored), isInFile: true };
}
