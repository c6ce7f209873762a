// The daily games of motus.html.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { save } from "./evaluation.ts";
import { checkAccessibility, pageTest, phone } from "./harness.ts";
import { eventually, giveUp, guess, motusPlay, playedWords, press, sees } from "./player.ts";

const wordOf = (date: string, ...options: string[]): string =>
  /was ([A-Z]+)/.exec(motusPlay(["--daily", "--date", date, ...options], ["?giveup"]))?.[1] ?? "";

const at = (time: string) => (page: Page): Promise<void> => page.clock.setFixedTime(`${time}+01:00`);
const opening = { page: "motus.html#play/daily", ...phone, timezoneId: "Europe/Paris", prepare: at("2027-01-01T21:29:55") };

async function chooseGame(page: Page, kind: string): Promise<void> {
  await page.locator("#options").click();
  await page.locator("#daily-kind").selectOption(kind);
  if (kind !== "list") await page.locator("#dialog-close").click();
}

pageTest("each daily game has the word of motus-play, and statistics of its own", opening, async (page) => {
  for (const [kind, ...options] of [
    ["7", "--length", "7"], ["8", "--length", "8"], ["9", "--length", "9"], ["6-9", "--length", "6-9"], ["english", "--for", "wordle"], ["6"],
  ] as const) {
    await chooseGame(page, kind);
    await page.locator(".current").waitFor();
    const word = wordOf("2027-01-01", ...options);
    await guess(page, word);
    await eventually(() => playedWords(page), [word]);
    await eventually(() => page.locator(".ending dd").allTextContents(), ["1", "100%", "1", "02:30:05"]);
  }
  await checkAccessibility(page);
  assert(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), "the end fits the screen");
});

pageTest("a class's list gives the word of motus-play, and is kept", opening, async (page) => {
  const words = "lapin\ntortue\néléphant\nchat\nornithorynque\nokapi\n";
  await chooseGame(page, "list");
  await page.getByText("Or paste words").click();
  await page.getByLabel("Your words").fill("âne\ncoq\n");
  await press(page, "Use these words");
  await press(page, "Play with this list");
  await sees(page, "no target of 4 letters");
  await page.getByRole("button", { name: "Remove" }).click();
  await page.getByLabel("Your words").fill(words);
  await press(page, "Use these words");
  await sees(page, "6 words:");
  await checkAccessibility(page);
  await press(page, "Play with this list");
  await press(page, "Words left");
  await sees(page, "1 word is still possible");
  await page.reload();
  await giveUp(page);
  await sees(page, `The word was ${wordOf("2027-01-01", "--targets", save("animals.txt", words))}`);
});

pageTest("the first of the month is « 1er », and a file's share text has no address", {
  ...opening, locale: "fr-FR", hasTouch: false,
  prepare: async (page) => {
    await opening.prepare(page);
    await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  },
}, async (page) => {
  await sees(page, "Mot du 1er janvier");
  await guess(page, wordOf("2027-01-01"));
  await press(page, "Partager");
  assert.equal(await page.locator("#shared").inputValue(), "Motus 2027-01-01 1/6\n🟥🟥🟥🟥🟥🟥");
});

pageTest("an open page counts down, and shows the new word at midnight", opening, async (page) => {
  await giveUp(page);
  await at("2027-01-01T23:59:58")(page);
  await sees(page, "00:00:02");
  await at("2027-01-02T00:00:01")(page);
  await sees(page, "Word of 2 January");
  await at("2027-01-03T00:00:01")(page);
  await sees(page, "Word of 3 January");
});

pageTest("a game that runs past midnight goes on, until the player asks for today's", opening, async (page) => {
  await press(page, "Hint");
  await sees(page, "Hint: try");
  await at("2027-01-02T00:10:00")(page);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await press(page, "Words left");
  await sees(page, "still possible");
  await sees(page, "Word of 1 January");
  await page.getByRole("link", { name: "Daily" }).tap();
  await sees(page, "Word of 2 January");
  await page.getByRole("link", { name: "Finish yesterday’s word" }).tap();
  await sees(page, "Word of 1 January");
  await guess(page, wordOf("2027-01-01"));
  await page.getByRole("link", { name: "Today’s word" }).tap();
  await sees(page, "Word of 2 January");
});
