import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { checkAccessibility, command, pageTest, phone } from "./harness.ts";
import { challenge, eventually, go, guess, motusSolve, press, sees, stored, suggestions } from "./player.ts";

const expected = (...args: string[]): string[] => motusSolve(...args).suggestions.map(({ word }) => word);

async function addRow(page: Page, word: string): Promise<void> {
  await page.getByLabel("A word that you played").fill(word);
  await press(page, "Add");
  await sees(page, `Colour ${word.toUpperCase()} as the game did`);
}

for (const colorScheme of ["light", "dark"] as const) {
  pageTest(`a game of SUTOM by touch, in the ${colorScheme} theme`, { page: "motus.html#solve", ...phone, colorScheme }, async (page) => {
    await press(page, "SUTOM");
    await page.getByLabel("Letters").selectOption("12");
    await page.getByLabel("First letter").selectOption("C");
    await eventually(() => suggestions(page), expected("--for", "sutom", "C12"));
    await checkAccessibility(page);

    await page.getByLabel("A word that you played").fill(" bravos ");
    await press(page, "Add");
    await page.getByRole("button", { name: "Row 1, letter 3: A, absent" }).tap();
    await page.getByRole("button", { name: "Row 1, letter 3: A, misplaced" }).waitFor();
    const row = ["--for", "sutom", "BRAVOS=201000"];
    const [best = "", second = ""] = expected(...row);
    await eventually(() => suggestions(page), expected(...row));
    await checkAccessibility(page);

    await press(page, `The game refused ${best}`);
    await eventually(() => suggestions(page), expected(...row, "--exclude", best));
    await page.getByRole("button", { name: `Play ${second}` }).first().tap();
    await page.getByRole("button", { name: "Row 2, letter 2" }).waitFor();
    await page.locator("#refuse-row").dblclick();
    await sees(page, "Words that the game refused (2)");
    await page.reload();
    await eventually(() => suggestions(page), expected(...row, "--exclude", `${best},${second}`));
    await page.getByText("Words that the game refused").click();
    await press(page, `Allow ${best} again`);
    await eventually(() => suggestions(page), expected(...row, "--exclude", second));
  });
}

pageTest("no word is certain, and other words are suggested on request", { page: "motus.html#solve", ...phone }, async (page) => {
  await press(page, "Wordle");
  await eventually(() => suggestions(page), expected("--for", "wordle"));
  assert.doesNotMatch(await page.locator(".advice").innerText(), /score|bits|estimates/i);
  await page.getByText("The figures, and what they mean").click();
  await sees(page, "Score: the tries to expect");
  await sees(page, "The means and the risks are estimates");
  await page.getByLabel("Words to suggest").selectOption("all");
  await eventually(() => suggestions(page), expected("--for", "wordle", "--vocabulary", "all"));
  await page.getByLabel("Words to suggest").selectOption("common");

  await press(page, "Le Mot");
  await page.getByLabel("A word that you played").fill("graal");
  await press(page, "Add");
  for (const place of [2, 3, 4, 5]) {
    for (const look of ["absent", "misplaced"]) await page.getByRole("button", { name: new RegExp(`^Row 1, letter ${place}: ., ${look}`) }).tap();
  }
  await sees(page, "1 word left");
  await eventually(() => suggestions(page), ["KRAAL"]);
  assert.doesNotMatch(await page.locator(".suggestions").innerText(), /100/);
});

pageTest("a word that the game refused is left out of the review", { page: "motus.html#solve", ...phone }, async (page) => {
  await press(page, "SUTOM");
  await page.getByLabel("First letter").selectOption("B");
  const [best = ""] = expected("--for", "sutom", "B");
  await press(page, `The game refused ${best}`);
  await page.getByLabel("A word that you played").fill("bravos");
  await press(page, "Add");
  await page.locator("#review-rows").click();
  await sees(page, "Judged as a game of SUTOM");
  assert.match(await page.locator("dialog").textContent() ?? "", new RegExp(`Best: (?!${best})`));
});

pageTest("a slip is named, in words that suit the page", { page: "motus.html#solve", ...phone, served: true }, async (page) => {
  await press(page, "Tusmo");
  for (const [typed, text] of [
    ["<i>x</i>", '"<i>x</i>" is not a word'], ["bon", "no target of 3 letters"], ["bravos", "Tap the tiles"],
    ["bonjour", "BONJOUR has 7 letters and this game has 6"], ["cheval", "CHEVAL does not start with B"],
    ["bravos", "Colour BRAVOS as the game did"],
  ] as const) {
    await page.getByLabel("A word that you played").fill(typed);
    await page.keyboard.press("Enter");
    await sees(page, text);
    assert.doesNotMatch(await page.locator("#main").innerText(), / --/);
  }
  await page.getByRole("button", { name: "Row 2, letter 2" }).click();
  await press(page, "Colours done");
  await sees(page, "No listed word fits after row 2");
  await press(page, "Undo");
  await sees(page, "5 tries to go");
  await press(page, "New game");
  await sees(page, "Choose the length and the first letter");
});

pageTest("a row is judged only once it is coloured, and one tap says that it won", { page: "motus.html#solve", ...phone }, async (page) => {
  await press(page, "SUTOM");
  await addRow(page, "bravos");
  await page.getByRole("button", { name: "Row 1, letter 3" }).tap();
  await sees(page, "5 tries to go");
  // With no A coloured, it contradicts the first row.
  await addRow(page, "banane");
  await page.reload();
  await sees(page, "Colour BANANE as the game did");
  await page.getByRole("button", { name: "Row 2, letter 6" }).tap();
  await sees(page, "No word has these colours so far");
  assert.equal(await page.locator("#main .error:not(:empty)").count(), 0);
  await press(page, "This word won");
  await sees(page, "Found: BANANE, in 2 tries.");
  assert.equal(await page.locator("#word").count(), 0);
});

pageTest("there is no seventh row, and the six can be reviewed", { page: "motus.html#solve", ...phone }, async (page) => {
  await press(page, "Wordle");
  for (const word of ["fuzzy", "buzzy", "muzzy", "puppy", "mummy", "yummy"]) {
    await addRow(page, word);
    await press(page, "Colours done");
  }
  await sees(page, "0 tries to go");
  assert.equal(await page.locator("#word, .advice button.suggestion").count(), 0);
  await page.locator("#review-rows").click();
  await sees(page, "Lost.");
});

pageTest("twelve letters fit a screen of 320 pixels", {
  page: `motus.html#${challenge("COMMANDEMENT")}`, ...phone, viewport: { width: 320, height: 568 }, locale: "fr-FR",
}, async (page) => {
  const checkFit = async (): Promise<void> => {
    const spilling = await page.locator("#main, dialog, dialog .stack, .card, .fitted, .chips").evaluateAll((boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.getAttribute("class")));
    assert.deepEqual(spilling, []);
  };
  await guess(page, "commencement", "commandement");
  await page.locator("#review").click();
  await page.locator("dialog summary").click();
  await checkFit();
  await go(page, "solve");
  await page.locator("#length").selectOption("12");
  await page.locator("#first").selectOption("M");
  await page.locator("#solve-figures").click();
  await checkFit();
  await page.locator("#suggestion-0").click();
  await page.locator("#coloured").waitFor();
  await checkFit();
});

pageTest("a new game can be undone, even after a double click or a reload", { page: "motus.html#solve", ...phone }, async (page) => {
  await press(page, "SUTOM");
  await page.getByLabel("A word that you played").fill("bravos");
  await press(page, "Add");
  await page.getByRole("button", { name: "Row 1, letter 3: A, absent" }).tap();
  const advice = expected("--for", "sutom", "BRAVOS=201000");
  await eventually(() => suggestions(page), advice);
  const before = await stored(page);
  await page.locator("#restart").dblclick();
  await page.getByLabel("Letters").selectOption("8");
  await checkAccessibility(page);
  await page.reload();
  await press(page, "Bring back the last game (BRAVOS)");
  await eventually(() => suggestions(page), advice);
  assert.equal(await stored(page), before);
  await press(page, "Tusmo");
  await sees(page, "Choose the length and the first letter");
  assert.equal(await page.locator("#bring-back").count(), 0);
});

pageTest("a share text is reviewed as by motus-solve", { page: "motus.html#solve", ...phone }, async (page) => {
  const share = "#SUTOM #1234 3/6\n\n🟥🟦🟡🟦🟦🟦\n🟥🟥🟦🟡🟡🟦\n🟥🟥🟥🟥🟥🟥\n";
  await page.getByText("Review a finished game").click();
  await page.getByLabel("The words that you played").fill("bravos, bateau");
  await press(page, "Review");
  await sees(page, "BRAVOS has no verdict. Paste the share text, or give the answer.");
  await press(page, "Close");
  await page.getByLabel("The text of the game’s Share button").fill(share);
  await press(page, "Review");
  await sees(page, "The share text has 3 rows for 2 words");
  await press(page, "Close");
  await page.getByLabel("The words that you played").fill("bravos, bateau banane");
  await press(page, "Review");
  await sees(page, "Judged as a game of SUTOM");
  assert.doesNotMatch(await page.locator("dialog").innerText(), /bits|proven/i);
  assert.equal(await page.locator("dialog .gauges dd").count(), 9);
  await page.locator("dialog summary").click();
  await sees(page, "Bits: each one halves");
  const printed = command("motus-solve", ["--review", "--details", "bravos", "bateau", "banane", share]).replace(/\s+/g, " ");
  const shown = await page.locator("dialog :is(.headline, li p, details li, details p)").allTextContents();
  assert(shown.length > 9);
  for (const line of shown) assert(printed.includes(line), line);
  await checkAccessibility(page);

  await press(page, "Close");
  await page.getByLabel("The words that you played").fill("");
  await page.getByLabel("The text of the game’s Share button").fill("#SUTOM #1 1/6\n🟥🟥🟥🟥🟥🟥 BANANE");
  await press(page, "Review");
  await sees(page, "Judged as a game of SUTOM");
});

pageTest("an English game is not judged on French words in silence", {
  page: `motus.html#${challenge("KNIFE", { variant: "english" })}`, ...phone, served: true,
  permissions: ["clipboard-read", "clipboard-write"], hasTouch: false,
}, async (page) => {
  await sees(page, "A challenge · English");
  await guess(page, "while", "knife");
  await press(page, "Share");
  await sees(page, "Copied");
  await go(page, "solve");
  await press(page, "Le Mot");
  await page.getByLabel("A word that you played").fill("while");
  await press(page, "Add");
  await press(page, "Colours done");
  await sees(page, "is an English word, and this game is French. For an English game, choose Wordle.");
  await page.getByText("Review a finished game").click();
  await page.getByLabel("The text of the game’s Share button").fill(await page.evaluate(() => navigator.clipboard.readText()));
  await page.getByLabel("The words that you played").fill("while knife");
  await press(page, "Review");
  await sees(page, "Judged as a game of Wordle");
});

/** Keeps a worker busy for ever with advice on 10 letters. A fast machine gives the real one before Cancel shows. */
function stallWorkers(): void {
  const stall = `addEventListener("message", ({ data }) => {
    while (data.name === "advise" && JSON.parse(data.request).options.length === 10);
  });`;
  const addressOf = URL.createObjectURL.bind(URL);
  URL.createObjectURL = (script) => addressOf(new Blob([stall, script as Blob], { type: "text/javascript" }));
}

pageTest("long work can be cancelled, and holds nothing up", {
  page: "motus.html#solve", ...phone, prepare: (page) => page.addInitScript(stallWorkers),
}, async (page) => {
  await press(page, "Le Mot");
  // On a slow machine, this advice would show a Cancel button of its own.
  await eventually(() => suggestions(page), expected("--for", "lemot"));
  await page.getByLabel("Letters").selectOption("10");
  await press(page, "Cancel");
  await sees(page, "Cancelled.");
  await press(page, "Try again");
  await page.getByRole("progressbar").waitFor();
  await page.getByLabel("A word that you played").fill("tarie");
  await page.keyboard.press("Enter");
  await press(page, "Colours done");
  await eventually(() => suggestions(page), expected("--for", "lemot", "TARIE=00000"));
});
