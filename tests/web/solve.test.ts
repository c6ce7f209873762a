import assert from "node:assert/strict";
import { checkAccessibility, command, pageTest, phone } from "./harness.ts";
import { challenge, eventually, go, guess, motusSolve, press, sees, stored, suggestions } from "./player.ts";

const expected = (...args: string[]): string[] => motusSolve(...args).suggestions.map(({ word }) => word);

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
  assert.match(await page.locator("dialog").innerText(), new RegExp(`Best: (?!${best})`));
});

pageTest("a slip is named, in words that suit the page", { page: "motus.html#solve", ...phone, served: true }, async (page) => {
  await press(page, "Tusmo");
  for (const [typed, text] of [
    ["<i>x</i>", '"<i>x</i>" is not a word'], ["bon", "no target of 3 letters"], ["bravos", "Tap the tiles"],
    ["bonjour", "BONJOUR has 7 letters and this game has 6"], ["cheval", "CHEVAL does not start with B"],
    ["bravos", "tries to go"],
  ] as const) {
    await page.getByLabel("A word that you played").fill(typed);
    await page.keyboard.press("Enter");
    await sees(page, text);
    assert.doesNotMatch(await page.locator("#main").innerText(), / --/);
  }
  await page.getByRole("button", { name: "Row 2, letter 2" }).click();
  await sees(page, "No listed word fits after row 2");
  await press(page, "Undo");
  await sees(page, "5 tries to go");
  await press(page, "New game");
  await sees(page, "Choose the length and the first letter");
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
  const printed = command("motus-solve", ["--review", "bravos", "bateau", "banane", share]).replace(/\s+/g, " ");
  const shown = await page.locator("dialog :is(.headline, li p)").allTextContents();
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
  await page.getByLabel("Letters").selectOption("10");
  await press(page, "Cancel");
  await sees(page, "Cancelled.");
  await press(page, "Try again");
  await page.getByRole("progressbar").waitFor();
  await page.getByLabel("A word that you played").fill("tarie");
  await page.keyboard.press("Enter");
  await eventually(() => suggestions(page), expected("--for", "lemot", "TARIE=00000"));
});
