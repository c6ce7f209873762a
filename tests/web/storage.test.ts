// Whatever a player has saved opens whole, and is never lost.
import assert from "node:assert/strict";
import type { Saved } from "../../tools/web/motus/saved.ts";
import { checkAccessibility, desktop, pageTest, phone } from "./harness.ts";
import { eventually, go, guess, playedWords, press, sees, stored } from "./player.ts";
import { banane, checkSampleIsOpen, checkStreakAndTotal, exported, lastDay, sample, secondSample, streakSample, withStored } from "./saved_games.ts";

pageTest("version 1 opens whole", { page: "motus.html", ...desktop, prepare: withStored(sample) }, async (page) => {
  await press(page, "Settings");
  assert.deepEqual(await exported(page), { ...JSON.parse(sample), version: 2, results: {} });
  await checkSampleIsOpen(page);
});

pageTest("version 2 opens whole", { page: "motus.html#play/daily/7", ...desktop, prepare: withStored(secondSample) }, async (page) => {
  await eventually(() => playedWords(page), ["PARTAGE"]);
  await go(page, "play/rounds");
  await press(page, "Statistics");
  await eventually(() => page.locator("dialog dd").allTextContents(), ["5", "80%", "0", "2"]);
  await press(page, "Close");
  await press(page, "Settings");
  assert.deepEqual(await exported(page), JSON.parse(secondSample));
});

pageTest("a streak and a total of version 1 open whole", {
  page: "motus.html", ...desktop, prepare: withStored(streakSample, lastDay),
}, async (page) => {
  await checkStreakAndTotal(page);
  assert.equal(await stored(page), streakSample);
});

for (const answer of ["grants", "refuses", "fails", "is missing"]) {
  pageTest(`lasting storage is asked for at the first move, and the game goes on if it ${answer}`, {
    page: banane, ...desktop,
    prepare: (page) => page.addInitScript((how) => {
      const persist = (): Promise<boolean> => (how === "fails" ? Promise.reject(new TypeError(how)) : Promise.resolve(how === "grants"));
      const get = (): unknown => {
        sessionStorage.setItem("asked", `${sessionStorage.getItem("asked") ?? ""}!`);
        return how === "is missing" ? undefined : { persist: () => (sessionStorage.setItem("persist", how), persist()) };
      };
      Object.defineProperty(navigator, "storage", { get });
    }, answer),
  }, async (page) => {
    const calls = (): Promise<unknown> => page.evaluate(() => ["asked", "persist"].map((key) => sessionStorage.getItem(key)));
    await sees(page, "The word starts with B");
    assert.deepEqual(await calls(), [null, null]);
    await guess(page, "bravos", "bateau");
    await eventually(() => playedWords(page), ["BRAVOS", "BATEAU"]);
    assert.deepEqual(await calls(), ["!", answer === "is missing" ? null : answer]);
  });
}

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

const newer = sample.replace('"version": 1', '"version": 3');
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
