// What the tests of motus.html's Play and Solve share.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { codeOf } from "../../tools/web/motus/play/challenge_code.ts";
import type { Round } from "../../tools/web/motus/play/types.ts";
import { command } from "./harness.ts";

export const storageKey = "motus.saved";

export const challenge = (target: string, settings: Partial<Round> = {}): string =>
  `play/challenge/${codeOf({ game: "motus", variant: "motus", tries: 6, hard: "off", target, moves: [], ...settings })}`;

/** Returns once the page has been told, so that the next key goes to the new view. */
export const go = (page: Page, fragment: string): Promise<void> =>
  page.evaluate((hash) => new Promise<void>((done) => {
    if (location.hash === `#${hash}`) done();
    addEventListener("hashchange", () => done(), { once: true });
    location.hash = hash;
  }), fragment);

export async function guess(page: Page, ...words: string[]): Promise<void> {
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

export const sees = (page: Page, text: string | RegExp): Promise<void> =>
  page.locator("#header, #main, dialog").getByText(text).first().waitFor();

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).last().click();

/** The page answers from a worker, so a test waits for what it expects. */
export async function eventually<Value>(read: () => Promise<Value>, expected: Value, message?: string): Promise<void> {
  for (const deadline = Date.now() + 20_000; ; await new Promise((done) => setTimeout(done, 20))) {
    try {
      assert.deepEqual(await read(), expected, message);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Each row that was played, as a screen reader says it. */
export const spokenRows = (page: Page): Promise<string[]> =>
  page.locator("#board .tiles[role=img]:not(.current)").evaluateAll((rows) => rows.map((row) => row.ariaLabel ?? ""));

export const playedWords = (page: Page): Promise<string[]> =>
  page.locator("#board .tiles[role=img]:not(.current)").allTextContents();

export const suggestions = (page: Page): Promise<string[]> => page.locator(".suggestions tbody th").allTextContents();

export const stored = (page: Page): Promise<string> => page.evaluate((key) => localStorage.getItem(key) ?? "", storageKey);

export async function giveUp(page: Page): Promise<void> {
  await page.locator("#give-up").dispatchEvent("click");
  await page.locator("dialog .primary").dispatchEvent("click");
}

/** What motus-play prints for a player with no saved game. */
export function motusPlay(args: string[], lines: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), "motus-"));
  try {
    return command("motus-play", args, { input: `${lines.join("\n")}\n`, env: { XDG_DATA_HOME: folder } });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export interface CommandAdvice {
  remaining: number;
  candidates: string[];
  suggestions: { word: string; expected_remaining: number }[];
}

export const motusSolve = (...args: string[]): CommandAdvice =>
  JSON.parse(command("motus-solve", [...args, "--format", "json"])) as CommandAdvice;
