// What the tests of the report and of the Analyse view share.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import type { Frame, Page } from "playwright-core";
import { command } from "./harness.ts";

export const folder = mkdtempSync(join(tmpdir(), "motus-"));
after(() => rmSync(folder, { recursive: true }));

/** Gives the file's path. */
export function save(name: string, content: string | Uint8Array): string {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

/** A part of motus-eval's JSON. */
export interface Evaluation {
  targets: number;
  total_guesses: number;
  worst: number;
  histogram: Record<string, number>;
  hardest: { target: string; guesses: number }[];
  first_letters: { first_letter: string; worst: number }[];
}

export function evaluate(args: string[]): Evaluation {
  const output = command("motus-eval", [...args, "--format", "json"]);
  assert(output, `motus-eval refused ${args.join(" ")}`);
  return JSON.parse(output) as Evaluation;
}

/** The rows of the report's board, as "BRAVOS=201000". A letter without a colour gives "_". */
export const board = (page: Page | Frame): Promise<string[]> =>
  page.locator("#board .tiles").evaluateAll((rows) => rows.map((row) => {
    const digits = [...row.children].map((tile) => ["absent", "misplaced", "placed"].findIndex((look) => tile.classList.contains(look)));
    return `${row.textContent}=${digits.map((digit) => (digit < 0 ? "_" : digit)).join("")}`;
  }));

export async function lookUp(page: Page | Frame, word: string): Promise<void> {
  await page.locator("#word").fill(word);
  await page.locator("#word").press("Enter");
}
