// What a player does by accident in Play, and what the page makes of it.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { pageTest, phone } from "./harness.ts";
import { challenge, eventually, giveUp, go, guess, playedWords, press, sees, stored } from "./player.ts";

async function makeChallenge(page: Page, word: string): Promise<void> {
  await page.getByLabel("The word to find").fill(word);
  await press(page, "Make the link");
}

pageTest("a challenge on a typo, or on a word of no listed length, is made only after a warning", { page: "motus.html", ...phone }, async (page) => {
  await press(page, "Challenge");
  for (const [word, warning] of [["maisno", "MAISNO is not in the game’s list"], ["ordinairement", "there is no list"], ["ami", "For AMI there is no list"]] as const) {
    await makeChallenge(page, word);
    await sees(page, warning);
    assert.equal(await page.locator("#link").count(), 0);
  }
  await press(page, "Keep this word anyway");
  await go(page, (await page.locator("#link").inputValue()).split("#")[1] ?? "");
  await guess(page, "axe", "ami");
  await eventually(() => playedWords(page), ["AXE", "AMI"]);
});

pageTest("a link goes when its word or its game is changed", { page: "motus.html", ...phone }, async (page) => {
  await press(page, "Challenge");
  for (const change of [() => page.getByLabel("The word to find").fill("tortue"), () => page.locator("#challenge-game").selectOption("pendu")]) {
    await makeChallenge(page, "maison");
    await page.locator("#send").waitFor();
    await change();
    assert.equal(await page.locator("#send, #link").count(), 0);
  }
});

pageTest("a challenge in progress is found again", { page: `motus.html#${challenge("BANANE")}`, ...phone }, async (page) => {
  await guess(page, "bravos");
  await eventually(() => playedWords(page), ["BRAVOS"]);
  await go(page, challenge("CHEVAL"));
  await guess(page, "cheval");
  await sees(page, "Well done!");
  await go(page, challenge("TORTUE"));
  await sees(page, "The word starts with T");
  await go(page, "play/rounds");
  await page.reload();
  await press(page, "Challenge");
  await eventually(() => page.locator(".pending a").allTextContents(), ["The word starts with T", "The word starts with B · BRAVOS"]);
  await page.getByRole("link", { name: "BRAVOS" }).tap();
  await eventually(() => playedWords(page), ["BRAVOS"]);
});

/**
 * Taps `first`, and gives what a second tap would hit at the middle of each control of the screen that `next` is on.
 * The page itself looks, as soon as that screen is drawn, so the answer does not depend on the machine's speed.
 */
async function hitBySecondTap(page: Page, first: string, next: string): Promise<string[]> {
  await page.locator(first).waitFor();
  const watch = await page.evaluateHandle((selector) => ({
    hits: new Promise<string[]>((done) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        done([...document.querySelectorAll("#main :is(button, a), dialog button")].flatMap((control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2)?.closest("button, a")?.textContent ?? [];
        }));
      });
      observer.observe(document.body, { childList: true, subtree: true });
    }),
  }), next);
  await page.locator(first).tap();
  return watch.evaluate(({ hits }) => hits);
}

pageTest("a second tap does not skip hangman's result, spend a hint, or open a dialog over the win", {
  page: `motus.html#${challenge("papa", { game: "pendu" })}`, ...phone,
}, async (page) => {
  await page.locator("#key-P").tap();
  assert.deepEqual(await hitBySecondTap(page, "#key-A", ".ending"), []);

  await go(page, challenge("BANANE"));
  await page.keyboard.type("banane");
  assert.deepEqual(await hitBySecondTap(page, "#key-Enter", ".ending"), []);

  await go(page, "play/rounds");
  assert.deepEqual(await hitBySecondTap(page, "#give-up", "dialog"), []);
  assert.deepEqual(await hitBySecondTap(page, "dialog .primary", ".ending"), []);
  assert.deepEqual(await hitBySecondTap(page, "#next", "#hint"), []);
  assert.doesNotMatch(await stored(page), /"hinted":true/);
  await page.locator("#hint").tap();
  await sees(page, "Hint: try");
});

pageTest("a word with another first letter is shown as typed, and refused for that", { page: `motus.html#${challenge("TORTUE")}`, ...phone }, async (page) => {
  await guess(page, "maison");
  await sees(page, "Wrong first letter (T expected)");
  assert.equal(await page.locator(".current").textContent(), "MAISON");
  for (let i = 0; i < 6; ++i) await page.keyboard.press("Backspace");
  await guess(page, "omate");
  await eventually(() => playedWords(page), ["TOMATE"]);
});

pageTest("every game has statistics of its own, which count a round once", { page: "motus.html#play/simple", ...phone }, async (page) => {
  const figures = async (expected: string[], heading: string): Promise<void> => {
    await page.locator(".ending").waitFor();
    await page.reload();
    await press(page, "Statistics");
    await eventually(() => page.locator("dialog dd").allTextContents(), expected);
    await sees(page, heading);
    await press(page, "Close");
  };
  await page.locator("#secret:focus").waitFor();
  await guess(page, "valise");
  await sees(page, "starting with V");
  await guess(page, "valise");
  await figures(["1", "100%", "1", "1"], "Wins by number of tries");
  for (const mode of ["play/rounds", "play/pendu"]) {
    await go(page, mode);
    await giveUp(page);
    await press(page, "Next word");
    await giveUp(page);
    await figures(["2", "0%", "0", "0"], "Wins by number of");
  }
  await go(page, challenge("papa", { game: "pendu" }));
  await page.keyboard.type("pza");
  await figures(["1", "100%", "1", "1"], "Wins by number of misses");
  await press(page, "Statistics");
  await page.getByRole("img", { name: "With 1 miss: 1" }).waitFor();
});
