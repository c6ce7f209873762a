// motus.html against the commands, on a broad sample.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { command, desktop, pageTest } from "./harness.ts";
import {
  challenge, eventually, giveUp, go, guess, motusPlay, motusSolve, press, sees, spokenRows, storageKey,
} from "./player.ts";

let state = 1;
function pick<Item>(items: readonly Item[]): Item {
  state = (state * 48271) % 2147483647;
  return items[state % items.length] as Item;
}

const lengths = [4, 5, 6, 7, 8, 9, 10, 11, 12];
const firstLetters = Array.from("ABCDEFGILMOPRSTV");

function tilesOf(word: string, target: string): string {
  const letters = command("motus-teach", ["verdict", word, target]).trim();
  return letters.replace(/[A-Z]/g, "2").replace(/[a-z]/g, "1").replaceAll(".", "0");
}

/** As if another tab had saved it. */
async function save(page: Page, parts: object): Promise<void> {
  await page.evaluate(([key, text]) => {
    localStorage.setItem(key, text);
    dispatchEvent(new StorageEvent("storage", { key }));
  }, [storageKey, JSON.stringify({ format: "motus-web", version: 1, ...parts })] as const);
}

pageTest("Solve has the count, suggestions and chances of motus-solve", { page: "motus.html#solve", ...desktop }, async (page, context) => {
  let compared = 0;
  for (const game of ["sutom", "tusmo", "lemot", "wordle", "motus"]) {
    await page.locator(`#game-${game}`).click();
    const isWordle = game === "lemot" || game === "wordle";
    for (const [turn, length] of (isWordle ? [5, 5, 4, 5, 6] : lengths).entries()) {
      const position = { length, first: isWordle ? "" : pick(firstLetters), hard: isWordle && turn % 2 === 1, refused: [] as string[] };
      const rows: { word: string; tiles: string }[] = [];
      const args = (): string[] => [
        ...(game === "motus" ? [] : ["--for", game]),
        ...(position.hard ? ["--hard"] : []),
        ...(position.refused.length > 0 ? ["--exclude", position.refused.join()] : []),
        "--length", String(length), ...(isWordle ? [] : [position.first]),
        ...rows.map(({ word, tiles }) => `${word}=${tiles}`),
      ];
      const { candidates } = motusSolve(...args());
      const target = pick(candidates);
      // Wordle's openers take a second or so, so one will do.
      if (isWordle && turn > 0) {
        const word = pick(candidates);
        rows.push({ word, tiles: tilesOf(word, target) });
      }
      while (rows.length < 3 && rows.at(-1)?.word !== target) {
        const advice = motusSolve(...args());
        const table = [...command("motus-solve", args()).matchAll(/^ *\d+ +([A-Z]+)(?: +\S+){3} +(\S+)/gm)];
        assert.equal(table.length, advice.suggestions.length);
        await save(page, { solve: { [game]: { ...position, rows } } });
        await eventually(
          () => page.evaluate(() => [
            /^\d+/.exec(document.querySelector(".advice .headline")?.textContent ?? "")?.[0],
            ...Array.from(document.querySelectorAll<HTMLTableRowElement>(".suggestions tbody tr"), ({ cells }) =>
              `${cells[0]?.textContent ?? ""} ${cells[1]?.textContent ?? ""}`),
          ]),
          [String(advice.remaining), ...table.map(([, word = "", chance = ""]) => `${word} ${chance === "-" ? "no" : chance}`)],
        );
        ++compared;
        const { word } = pick(advice.suggestions);
        if (turn % 3 === 0 && position.refused.length === 0 && word !== target) position.refused.push(word);
        else rows.push({ word, tiles: tilesOf(word, target) });
      }
    }
  }
  assert(compared > 70);
  context.diagnostic(`${compared} positions`);
});

pageTest("the daily words are those of motus-play", {
  page: "motus.html",
  ...desktop,
  prepare: (page) => page.clock.setFixedTime("2033-01-01T12:00:00"),
}, async (page) => {
  for (let days = 0; days < 40; ++days) {
    const date = new Date(Date.UTC(2026, 0, 1 + 61 * days)).toISOString().slice(0, 10);
    const line = /You lost! The word was [A-Z]{6}/.exec(motusPlay(["--daily", "--date", date], ["?giveup"]))?.[0];
    assert(line);
    await go(page, `play/daily/${date}`);
    await giveUp(page);
    await sees(page, line);
  }
});

pageTest("verdicts, hints, counts and explanations are those of motus-play", { page: "motus.html", ...desktop }, async (page) => {
  const games = [
    ...lengths.map((length) => ({ variant: "motus" as const, rules: [], mask: [`${pick(firstLetters)}${length}`] })),
    { variant: "wordle" as const, rules: ["--rules", "wordle"], mask: [] },
    { variant: "english" as const, rules: ["--for", "wordle"], mask: [] },
  ];
  for (const { variant, rules, mask } of games) {
    const { candidates } = motusSolve(...rules, ...mask, "--prior", "uniform");
    const target = pick(candidates);
    const words = [...new Set(Array.from({ length: 5 }, () => pick(candidates)))].filter((word) => word !== target);
    const [opener = "", ...others] = words;
    const printed = motusPlay([...rules, "--target", target, "--screen-reader"], [opener, "?count", "?hint", "?why", ...others]);
    const linesOf = (pattern: RegExp): string[] => [...printed.matchAll(pattern)].map(([, line = ""]) => line);

    await go(page, challenge(target, { variant }));
    await eventually(() => spokenRows(page), []);
    await guess(page, opener);
    await eventually(async () => (await spokenRows(page)).length, 1);
    for (const [name, pattern] of [["Words left", /^(.* still possible\.)$/gm], ["Hint", /^(Hint: .*)$/gm]] as const) {
      await press(page, name);
      await eventually(() => page.locator(".message [role=status]").allTextContents(), linesOf(pattern));
    }
    await press(page, "Explain");
    assert.deepEqual(await page.locator("dialog li p").allTextContents(), linesOf(/^(\d+\. [A-Z] is .*)$/gm));
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
    await guess(page, ...others);
    await eventually(() => spokenRows(page), linesOf(/^Try \d of 6\. (.*)$/gm));
  }
});

pageTest("each level draws the words of motus-play for the same seed", { page: "motus.html#play/rounds", ...desktop }, async (page) => {
  for (const [level, tries] of [["easy", 8], ["normal", 6], ["difficult", 5], ["expert", 4]] as const) {
    const printed = motusPlay(["--level", level, "--seed", "42"], ["?giveup", "y", "?giveup", "n", "n"]);
    const lines = printed.match(/You lost! The word was [A-Z]+/g) ?? [];
    assert.equal(lines.length, 2);
    await save(page, { games: { [`rounds/motus/${level}`]: { series: { seed: 42, number: 1, total: 0 } } } });
    await page.locator("#options").click();
    await page.getByLabel("Level").selectOption(level);
    await page.keyboard.press("Escape");
    await eventually(() => page.locator("#board .tiles").count(), tries);
    for (const line of lines) {
      await giveUp(page);
      await sees(page, line);
      await press(page, "Next word");
    }
    await sees(page, "Round 3 · 0 points");
  }
});
