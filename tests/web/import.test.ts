// Importing saved games into motus.html. merge.test.ts has the merge's own properties.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "playwright-core";
import { nothingSaved, type Saved } from "../../tools/web/motus/saved.ts";
import { checkAccessibility, desktop, pageTest, phone, root } from "./harness.ts";
import { eventually, go, guess, playedWords, press, sees, storageKey, stored } from "./player.ts";
import {
  banane, checkSampleIsOpen, checkStreakAndTotal, exported, importFile, lastDay, sample, streakSample, withStored,
} from "./saved_games.ts";

const newDevice = { page: "motus.html", ...phone, prepare: withStored("", lastDay) };

const rounds = async (page: Page): Promise<Saved["games"][string] | undefined> =>
  (JSON.parse(await stored(page) || "{}") as Partial<Saved>).games?.["rounds/motus/normal"];

/** A hint has the round saved, with its word. */
async function winRound(page: Page): Promise<void> {
  await press(page, "Hint");
  await sees(page, "Hint: try");
  await guess(page, (await rounds(page))?.round?.target ?? "");
  await sees(page, "Round score: 600");
}

async function importText(page: Page, text: string): Promise<void> {
  await press(page, "Settings");
  await importFile(page, "games.json", Buffer.from(text));
}

pageTest("an import adds games, however the file was saved", { page: banane, ...desktop, prepare: withStored("") }, async (page) => {
  await guess(page, "bravos");
  await eventually(() => playedWords(page), ["BRAVOS"]);
  await press(page, "Settings");
  const before = await stored(page);
  for (const [name, text, said] of [
    ["empty.json", "", "holds no saved games"],
    ["cut.json", sample.slice(0, 300), "holds no saved games"],
    ["<b>words.txt", "BANANE\nCHEVAL\n", "holds no saved games"],
    ["later.json", sample.replace('"version": 1', '"version": 3'), "from a newer version"],
    ["later.txt", "motus-daily 9\n", "is in format 9"],
  ] as const) {
    await importFile(page, name, Buffer.from(text));
    await sees(page, said);
    assert.equal(await stored(page), before);
  }
  await importFile(page, "notepad.json", Buffer.from(`\uFEFF${sample.replaceAll("\n", "\r\n")}`, "utf16le"));
  const once = await stored(page);
  await importFile(page, "again.json", Buffer.from(`\uFEFF${sample}`));
  assert.equal(await stored(page), once);
  assert.deepEqual(await playedWords(page), ["BRAVOS"]);
  await checkSampleIsOpen(page);
});

pageTest("motus-play's daily.txt is imported", { page: "motus.html", ...desktop }, async (page) => {
  const file = readFileSync(resolve(root, "tests/play/samples/daily-2.txt"));
  await press(page, "Settings");
  await importFile(page, "daily.txt", file);
  assert.equal((await exported(page)).daily, file.toString().replace("motus-daily 2", "motus-daily 3"));
});

// With its seed fixed, the first hint is not the word.
const justOpened = JSON.stringify({ ...nothingSaved(), games: { "rounds/motus/normal": { series: { seed: 7, number: 1, total: 0 } } } });

pageTest("one guess in Rounds on a new device does not shut out a total", {
  page: "motus.html#play/rounds", ...phone, prepare: withStored(justOpened, lastDay),
}, async (page) => {
  await sees(page, "Round 1 · 0 points");
  await press(page, "Hint");
  await sees(page, "Hint: try");
  await guess(page, /[A-Z]{6}/.exec(await page.locator(".message").innerText())?.[0] ?? "");
  await eventually(async () => (await playedWords(page)).length, 1);
  await importText(page, streakSample);
  await sees(page, "1 game was both here and in the file: the better of the two is kept.");
  await checkStreakAndTotal(page);
});

pageTest("a day replayed on a new device does not cut a streak", newDevice, async (page) => {
  await go(page, "play/daily/2027-01-03");
  await guess(page, "mignon");
  await sees(page, "does not count for the streak");
  await importText(page, streakSample);
  await sees(page, "1 game was both here and in the file");
  await checkStreakAndTotal(page);
});

pageTest("games go from a phone to a computer and back", { ...newDevice, page: "motus.html#play/rounds" }, async (page) => {
  await importText(page, streakSample);
  await press(page, "Close");
  await sees(page, "Round 4 · 1,500 points");
  await winRound(page);
  await press(page, "Settings");
  const fromComputer = JSON.stringify(await exported(page));
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [storageKey, streakSample] as const);
  await page.reload();
  await sees(page, "Round 4 · 1,500 points");
  for (const text of [fromComputer, streakSample, fromComputer]) {
    await importText(page, text);
    await sees(page, "were added to yours");
    await checkStreakAndTotal(page, "Round 4 · 2,100 points");
  }
});

pageTest("an import asks between two totals, and changes nothing until it is answered", {
  ...newDevice, page: "motus.html#play/rounds",
}, async (page) => {
  await winRound(page);
  const before = await stored(page);
  await importText(page, streakSample);
  assert(await page.getByRole("radio", { name: "From the file Round 4 · 1,500 points" }).isChecked());
  await page.getByRole("radio", { name: "From this browser Round 1 · 600 points" }).check();
  await checkAccessibility(page);
  await press(page, "Cancel");
  await sees(page, "games.json was not imported, and nothing has changed.");
  assert.equal(await stored(page), before);

  for (const [side, label] of [["From this browser", "Round 1 · 600 points"], ["From the file", "Round 4 · 1,500 points"]]) {
    await press(page, "Close");
    await importText(page, streakSample);
    await page.getByRole("radio", { name: side }).check();
    await press(page, "Import");
    await sees(page, "were added to yours");
    await page.locator("#options", { hasText: label }).waitFor();
  }
  await checkStreakAndTotal(page);
});

pageTest("a question names the guesses and no secret, and is put again if another tab plays on", {
  page: "motus.html", ...phone, prepare: withStored(sample),
}, async (page) => {
  await importText(page, sample.replace("Valise", "Voyage").replace("VILAIN", "VOISIN").replace("CRANE", "<b>X"));
  assert.deepEqual(await page.locator("dialog legend").allTextContents(), ["For two", "Solve · Wordle"]);
  assert.doesNotMatch(await page.locator("dialog").innerText(), /valise|voyage/i);
  const other = await page.context().newPage();
  await other.goto(`${page.url()}#play/simple`);
  await guess(other, "vendre");
  await eventually(async () => (await stored(page)).includes("VENDRE"), true);
  await press(page, "Import");
  await page.getByRole("radio", { name: "From this browser under way: VILAIN, VENDRE" }).check();
  await page.getByRole("radio", { name: "From the file <b>X (1 placed, 1 misplaced)" }).check();
  await press(page, "Import");
  await sees(page, "were added to yours");
  const { games, solve } = await exported(page);
  assert.deepEqual([games.simple?.round?.moves, solve.wordle?.rows[0]?.word], [["VILAIN", "VENDRE"], "<b>X"]);
});
