// What the tests of storage and of imports share.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "playwright-core";
import type { Saved } from "../../tools/web/motus/saved.ts";
import { root } from "./harness.ts";
import { challenge, eventually, go, guess, playedWords, press, sees, storageKey } from "./player.ts";

const sampleNamed = (name: string): string => readFileSync(resolve(root, "tests/web/samples", name), "utf8");

export const sample = sampleNamed("saved-1.json");
export const secondSample = sampleNamed("saved-2.json");
/** An export of the first release, with a streak of 4 up to `lastDay`, and 1,500 points. */
export const streakSample = sampleNamed("saved-1-streak.json");
export const lastDay = "2027-01-04";
export const banane = `motus.html#${challenge("BANANE")}`;

export const withStored = (text: string, day = "2026-03-04") => async (page: Page): Promise<void> => {
  await page.clock.setFixedTime(`${day}T12:00:00`);
  await page.addInitScript(([key, value]) => {
    if (localStorage.getItem(key) === null) localStorage.setItem(key, value);
  }, [storageKey, text] as const);
};

export async function exported(page: Page): Promise<Saved> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return JSON.parse(readFileSync(await download.path(), "utf8")) as Saved;
}

export async function importFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  await page.locator("dialog input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await sees(page, name);
}

export async function checkSampleIsOpen(page: Page): Promise<void> {
  await go(page, "play/daily");
  await eventually(() => playedWords(page), ["JAMBON"]);
  await press(page, "Statistics");
  await eventually(() => page.locator("dialog dd").allTextContents(), ["3", "67%", "1", "1"]);
  await go(page, "play/rounds");
  await sees(page, "Round 3 · 700 points · hard");
  await guess(page, "banane");
  await sees(page, "Round score: 500 (with a hint)");
  await sees(page, "Round 3 · 1,200 points");
  await go(page, "play/pendu");
  await sees(page, "Misses: 2 of 8");
  await go(page, "play/simple");
  await eventually(() => page.locator(".current").textContent(), "V·L···");
  await go(page, "solve");
  await page.getByRole("button", { name: "Row 1, letter 5: E, placed" }).waitFor();
  await sees(page, "Words that the game refused (1)");
}

export async function checkStreakAndTotal(page: Page, label = "Round 4 · 1,500 points"): Promise<void> {
  await go(page, "play/daily");
  await sees(page, "Streak: 4 days.");
  await go(page, "play/rounds");
  await sees(page, label);
}
