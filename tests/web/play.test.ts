import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { codeOf, roundOf } from "../../tools/web/motus/play/challenge_code.ts";
import { checkAccessibility, desktop, pageTest, phone } from "./harness.ts";
import { challenge, eventually, giveUp, go, guess, motusPlay, playedWords, press, sees, spokenRows } from "./player.ts";

const dailyWord = (date: string): string =>
  /was ([A-Z]{6})/.exec(motusPlay(["--daily", "--date", date], ["?giveup"]))?.[1] ?? "";

for (const colorScheme of ["light", "dark"] as const) {
  pageTest(`a round by touch, in the ${colorScheme} theme`, {
    page: `motus.html#${challenge("BANANE")}`, ...phone, colorScheme, served: colorScheme === "dark",
  }, async (page) => {
    await sees(page, "The word starts with B");
    const tap = async (...keys: string[]): Promise<void> => {
      for (const key of keys) await page.locator(`[id="key-${key}"]`).tap();
    };
    await tap("R", "A", "V", "O", "X", "Enter");
    await sees(page, "This word is not in the list");
    await tap("Backspace", "S", "Enter");
    await eventually(() => spokenRows(page), ["BRAVOS: B placed, R absent, A misplaced, V absent, O absent, S absent."]);
    assert.match(await page.locator("#announcer").innerText(), /^BRAVOS: B placed/);
    assert.equal(await page.locator("#key-A").getAttribute("aria-label"), "A, misplaced");
    await guess(page, "bateau");
    await tap(".", ".", "N");
    await eventually(() => page.locator(".current").textContent(), "BAN···");
    await checkAccessibility(page);
    assert(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), "the game fits the screen");

    await guess(page, "ane");
    await sees(page, "Round score: 400");
    await checkAccessibility(page);
    const definition = page.getByRole("link", { name: "Definition" });
    assert.equal(await definition.getAttribute("href"), "https://fr.wiktionary.org/wiki/banane");
    for (const [name, text] of [
      ["Review", "Found: BANANE, in 3 tries."], ["Explain", "3. A is misplaced"], ["Statistics", "Best streak"],
      ["How to play", "A framed square"], ["Settings", "Your games"], ["Challenge", "The word to find"],
    ] as const) {
      await press(page, name);
      await sees(page, text);
      await checkAccessibility(page);
      await press(page, "Close");
    }
  });
}

pageTest("the game fits a small phone, upright or on its side", { page: "motus.html", ...phone, locale: "fr-FR" }, async (page) => {
  await page.locator(".keyboard").waitFor();
  for (const [width, height] of [[320, 500], [740, 340]] as const) {
    await page.setViewportSize({ width, height });
    const { scrollWidth, scrollHeight } = await page.locator("html").evaluate((html) =>
      ({ scrollWidth: html.scrollWidth, scrollHeight: html.scrollHeight }));
    assert.deepEqual([scrollWidth, scrollHeight], [width, height]);
  }
});

pageTest("the daily word is shared, counted, and followed by the next", {
  page: "motus.html", ...desktop, served: true, timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"],
  prepare: (page) => page.clock.setFixedTime("2027-01-01T00:30:00+13:00"),
}, async (page) => {
  await sees(page, "Word of 1 January");
  await guess(page, dailyWord("2027-01-01"));
  await sees(page, "Streak: 1 day.");
  await press(page, "Share");
  await sees(page, "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `Motus 2027-01-01 1/6\n🟥🟥🟥🟥🟥🟥\n${page.url()}#play/daily/6`);

  await page.clock.setFixedTime("2027-01-02T23:59:00+13:00");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await sees(page, "Word of 2 January");
  await press(page, "Hint");
  await sees(page, "Hint: try");
  await page.clock.setFixedTime("2027-01-03T00:01:00+13:00");
  await page.reload();
  await page.getByRole("link", { name: "Finish yesterday’s word" }).click();
  await sees(page, "Word of 2 January");
  await guess(page, dailyWord("2027-01-02"));
  await sees(page, "(with a hint)");
  await press(page, "Statistics");
  await eventually(() => page.locator("dialog dd").allTextContents(), ["2", "100%", "2", "2"]);

  await go(page, "play/daily/2027-01-04");
  await sees(page, "Word of 3 January");
});

const beforeMidnight = {
  page: "motus.html#play/daily", ...desktop, timezoneId: "Europe/Paris",
  prepare: (page: Page) => page.clock.setFixedTime("2027-01-02T23:59:00+01:00"),
};

for (const [how, comeBack] of Object.entries({
  "on the screen": undefined,
  "after a look at another app": (page: Page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  "after a reload": (page: Page) => page.reload(),
})) {
  pageTest(`a word shown at 23:59 and first tried at 00:00 ${how} counts for its day`, beforeMidnight, async (page) => {
    await sees(page, "Word of 2 January");
    const word = dailyWord("2027-01-02");
    // Otherwise the page would move on at midnight.
    const begun = comeBack ? "" : word.slice(0, 2);
    await page.keyboard.type(begun);
    await eventually(async () => (await page.locator(".current").textContent())?.startsWith(begun), true);
    await page.clock.setFixedTime("2027-01-03T00:00:00+01:00");
    if (comeBack) {
      await comeBack(page);
      await page.getByRole("link", { name: "Finish yesterday’s word" }).click();
      await sees(page, "Word of 2 January");
    }
    await guess(page, word.slice(begun.length));
    await sees(page, "It counts for its own day. Streak: 1 day.");
    await page.getByRole("link", { name: "Daily" }).click();
    await sees(page, "Word of 3 January");
    await guess(page, dailyWord("2027-01-03"));
    await sees(page, "Streak: 2 days.");
  });
}

pageTest("a word that was not shown on its day, or was left for days, does not count for the streak", beforeMidnight, async (page) => {
  await sees(page, "Word of 2 January");
  for (const [day, today] of [[1, 2], [2, 4]] as const) {
    await page.clock.setFixedTime(`2027-01-0${today}T23:59:30+01:00`);
    await go(page, `play/daily/2027-01-0${day}`);
    await guess(page, dailyWord(`2027-01-0${day}`));
    await eventually(() => playedWords(page), [dailyWord(`2027-01-0${day}`)]);
    await sees(page, "does not count for the streak");
  }
});

pageTest("a French keyboard types accents, dead keys and AltGr", {
  page: `motus.html#${challenge("ELEPHANT")}`, ...desktop, locale: "fr-FR",
}, async (page) => {
  await sees(page, "Le mot commence par E");
  assert.equal(await page.locator(".keyboard div").first().textContent(), "AZERTYUIOP");
  type Key = Pick<KeyboardEventInit, "key" | "code" | "ctrlKey" | "altKey" | "modifierAltGraph">;
  const type = (...events: Key[]): Promise<void> => page.evaluate((all) => {
    for (const event of all) document.body.dispatchEvent(new KeyboardEvent("keydown", { ...event, bubbles: true }));
  }, events);
  await type({ key: "é", code: "Digit2" }, { key: "ç", code: "Digit9" }, { key: "Dead" }, { key: "ê" }, { key: "&" },
    { key: "œ", ctrlKey: true, altKey: true, modifierAltGraph: true }, { key: "c", ctrlKey: true }, { key: "a", code: "KeyQ" });
  await eventually(() => page.locator(".current").textContent(), "ECEOEA··");
  await page.getByLabel("Votre essai").focus();
  await page.keyboard.insertText(" Éléphant ");
  await page.keyboard.press("Enter");
  await sees(page, "Bravo !");
  assert.equal(await page.getByRole("link", { name: "Définition" }).getAttribute("href"),
    "https://fr.wiktionary.org/wiki/%C3%A9l%C3%A9phant");

  await press(page, "Réglages");
  await page.getByLabel("Langue").selectOption("en");
  await sees(page, "Your games");
  await sees(page, "Well done!");
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});

pageTest("a refused guess costs no try, and Enter plays after a click on a button", {
  page: `motus.html#${challenge("BANANE", { hard: "hard", tries: 2 })}`, ...desktop,
}, async (page) => {
  await guess(page, "bravos", "bravos");
  await sees(page, "This word was already tried");
  for (let i = 0; i < 6; ++i) await page.keyboard.press("Backspace");
  await press(page, "Words left");
  await sees(page, "still possible");
  await guess(page, "bou");
  await sees(page, "Wrong length");
  await guess(page, "ton");
  await sees(page, "Hard mode: the word needs at least 1 A");
  for (let i = 0; i < 6; ++i) await page.keyboard.press("Backspace");
  await guess(page, "bateau");
  await sees(page, "You lost! The word was BANANE");
});

pageTest("the game for two, by keyboard alone", { page: "motus.html#play/simple", ...phone }, async (page) => {
  await page.locator("#secret:focus").waitFor();
  await checkAccessibility(page);
  // The browser's own tree, which is what a screen reader is given.
  const devTools = await page.context().newCDPSession(page);
  const checkSecretIsHidden = async (): Promise<void> => {
    const tree = JSON.stringify(await devTools.send("Accessibility.getFullAXTree"));
    assert.match(tree, /For two/);
    assert.doesNotMatch(tree + await page.locator("body").innerText(), /valis/i);
  };
  for (const typo of ["Valis3", "Valise".repeat(4)]) {
    await guess(page, typo);
    await page.locator("#board .error:not(:empty)").waitFor();
    await checkSecretIsHidden();
    await sees(page, "The secret must be one word of 2 to 20 letters.");
  }
  await page.keyboard.type("Valise");
  await checkSecretIsHidden();
  for (const key of ["Tab", "Space", "Tab", "Enter"]) await page.keyboard.press(key);
  await sees(page, "Find a word of 6 letters starting with V");
  await checkSecretIsHidden();
  await guess(page, "vxlxxe");
  await eventually(() => spokenRows(page), ["VXLXXE. The letters le are in the right place."]);
  assert.equal(await page.locator(".current").textContent(), "V·L··E");
  await guess(page, "a is ");
  await sees(page, "You found the secret word: Valise");
  await page.locator("#next:focus").waitFor();
  await page.keyboard.press("Enter");
  await page.locator("#secret:focus").waitFor();
});

pageTest("hangman takes letters, whole words and phrases", {
  page: `motus.html#${challenge("arc-en-ciel d'été", { game: "pendu" })}`, ...phone,
}, async (page) => {
  await page.keyboard.type("ezz");
  await sees(page, "This letter was already tried");
  await sees(page, "Misses: 1 of 8");
  assert.equal(await page.locator(".mask").textContent(), "···-E·-··E··'E·E");
  await checkAccessibility(page);
  for (const [word, text] of [["arcs", "Some letters are missing"], ["arc en miel d'été", "Misses: 2 of 8"], ["Arc-en-ciel d’été", "you won"]] as const) {
    await press(page, "Whole word");
    await page.getByLabel("Your word").fill(word);
    await page.keyboard.press("Enter");
    await sees(page, text);
  }
  await go(page, "play/pendu");
  await sees(page, "Misses: 0 of 8");
  await giveUp(page);
  await press(page, "Next word");
  await sees(page, "Pick a letter");
});

pageTest("a challenge link hides its word, and opens it", { page: "motus.html", ...phone, served: true }, async (page) => {
  await press(page, "Challenge");
  await page.getByLabel("The word to find").fill("a");
  await press(page, "Make the link");
  await sees(page, "give 2 to 20 letters");
  await page.getByLabel("The word to find").fill("Anticonstitutionnel");
  await press(page, "Make the link");
  await press(page, "Keep this word anyway");
  const link = await page.getByLabel("The link", { exact: true }).inputValue();
  assert(link.startsWith(`${page.url()}#play/challenge/`));
  assert.doesNotMatch(link + Buffer.from(link.split("/").at(-1)?.slice(1) ?? "", "base64url").toString(), /anti/i);
  await page.getByLabel("A link that you received").fill(`Try this: ${link}.`);
  await press(page, "Open");
  await sees(page, "The word starts with A");
  await checkAccessibility(page);
  await guess(page, "anticonstitutionnel");
  await eventually(() => playedWords(page), ["ANTICONSTITUTIONNEL"]);

  await page.goto(link.slice(0, -3));
  await sees(page, "This challenge link is cut or altered");
});

void test("a link of version 1 opens, and no cut one does", () => {
  const code = "1NbrYZllGWWww_T1ZP0mweXO6H5a0rt9o3vY1";
  const round = { game: "motus", target: "BANANE", moves: [], variant: "motus", tries: 6, hard: "off" };
  assert.deepEqual(roundOf(code), round);
  for (let end = 0; end < code.length; ++end) assert.equal(roundOf(code.slice(0, end)), undefined);
  assert.equal(roundOf(codeOf({ game: "simple", target: "Été", moves: [], carry: true }))?.target, "Été");
});
