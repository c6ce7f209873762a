// Whatever a player has saved opens whole, and is never lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "playwright-core";
import type { Saved } from "../../tools/web/motus/saved.ts";
import { checkAccessibility, desktop, pageTest, phone, root } from "./harness.ts";
import { challenge, eventually, go, guess, playedWords, press, sees, storageKey, stored } from "./player.ts";

const sample = readFileSync(resolve(root, "tests/web/samples/saved-1.json"), "utf8");
const banane = `motus.html#${challenge("BANANE")}`;

const withStored = (text: string) => async (page: Page): Promise<void> => {
  await page.clock.setFixedTime("2026-03-04T12:00:00");
  await page.addInitScript(([key, value]) => {
    if (localStorage.getItem(key) === null) localStorage.setItem(key, value);
  }, [storageKey, text] as const);
};

async function exported(page: Page): Promise<Saved> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return JSON.parse(readFileSync(await download.path(), "utf8")) as Saved;
}

async function importFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  await page.locator("dialog input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await sees(page, name);
}

async function checkSampleIsOpen(page: Page): Promise<void> {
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

pageTest("version 1 opens whole", { page: "motus.html", ...desktop, prepare: withStored(sample) }, async (page) => {
  await press(page, "Settings");
  assert.deepEqual(await exported(page), JSON.parse(sample));
  await checkSampleIsOpen(page);
});

pageTest("an import adds games, however the file was saved", { page: banane, ...desktop, prepare: withStored("") }, async (page) => {
  await guess(page, "bravos");
  await eventually(() => playedWords(page), ["BRAVOS"]);
  await press(page, "Settings");
  const before = await stored(page);
  for (const [name, text, said] of [
    ["empty.json", "", "holds no saved games"],
    ["cut.json", sample.slice(0, 300), "holds no saved games"],
    ["<b>words.txt", "BANANE\nCHEVAL\n", "holds no saved games"],
    ["later.json", sample.replace('"version": 1', '"version": 2'), "from a newer version"],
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
  await importFile(page, "rival.json", Buffer.from(sample.replace("VILAIN", "VOISIN").replace("CRANE", "SLATE")));
  await sees(page, "2 were left out");
  assert.equal(await stored(page), once);
  assert.deepEqual(await playedWords(page), ["BRAVOS"]);
  await checkSampleIsOpen(page);
});

pageTest("motus-play's daily.txt is imported", { page: "motus.html", ...desktop }, async (page) => {
  const file = readFileSync(resolve(root, "tests/play/samples/daily-2.txt"));
  await press(page, "Settings");
  await importFile(page, "daily.txt", file);
  assert.equal((await exported(page)).daily, file.toString());
});

pageTest("two tabs share one game, and a reload keeps it", { page: banane, ...desktop }, async (page) => {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await guess(page, "bravos");
  await eventually(() => playedWords(other), ["BRAVOS"]);
  await guess(other, "bateau");
  await go(other, "play/pendu");
  await other.keyboard.type("w");
  await eventually(async () => (await stored(page)).includes('"moves":["W"]'), true);
  await guess(page, "ballon");
  await eventually(() => playedWords(page), ["BRAVOS", "BATEAU", "BALLON"]);
  await page.reload();
  await eventually(() => playedWords(page), ["BRAVOS", "BATEAU", "BALLON"]);
  assert((await stored(page)).includes('"moves":["W"]'));
});

pageTest("storage that cannot be read is set aside", { page: banane, ...phone, prepare: withStored(sample.slice(0, 200)) }, async (page) => {
  await sees(page, "Some saved data could not be read");
  await guess(page, "bravos");
  await eventually(() => playedWords(page), ["BRAVOS"]);
  await checkAccessibility(page);
  await page.reload();
  await eventually(() => playedWords(page), ["BRAVOS"]);
  assert.equal(await page.locator(".notice").textContent(), "");
  await press(page, "Settings");
  assert.deepEqual((await exported(page)).damaged, [sample.slice(0, 200)]);
});

pageTest("a damaged game costs only itself", {
  page: "motus.html#play/rounds", ...desktop,
  prepare: withStored(sample.replace('"moves": ["BRAVOS"]', '"moves": ["BRAV"]').replace('"moves": ["VILAIN"]', '"moves": 3')),
}, async (page) => {
  await sees(page, "Round 3 · 700 points");
  const saved = await exported(page);
  assert.equal(saved.damaged.filter((text) => /"BRAV"|Valise/.test(text)).length, 2);
  const whole = JSON.parse(sample) as Saved;
  assert.deepEqual([saved.daily, saved.games["pendu/common"], saved.solve], [whole.daily, whole.games["pendu/common"], whole.solve]);
});

const newer = sample.replace('"version": 1', '"version": 2');
pageTest("storage of a newer version is left alone", { page: banane, ...desktop, prepare: withStored(newer) }, async (page) => {
  await sees(page, "from a newer version");
  await guess(page, "bravos", "banane");
  await sees(page, "Well done!");
  assert.equal(await stored(page), newer);
});

for (const methods of [["setItem"], ["getItem", "setItem"]]) {
  pageTest(`the game goes on where ${methods.join(" and ")} throw`, {
    page: banane, ...desktop,
    prepare: (page) => page.addInitScript((names) => {
      const refuse = (): never => {
        throw new DOMException("no storage");
      };
      for (const name of names) Object.defineProperty(Storage.prototype, name, { value: refuse });
    }, methods),
  }, async (page) => {
    await guess(page, "bravos", "bateau");
    await eventually(() => playedWords(page), ["BRAVOS", "BATEAU"]);
    await sees(page, "export your games before you leave");
    const asksBeforeLeaving = (): Promise<boolean> =>
      page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    assert(await asksBeforeLeaving());
    assert.deepEqual(Object.values((await exported(page)).games).map((game) => game.round?.moves), [["BRAVOS", "BATEAU"]]);
    assert(!(await asksBeforeLeaving()));
  });
}
