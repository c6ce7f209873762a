// The page gives the command's marks: on every sample submission if MOTUS_ALL_SAMPLES is set, which
// takes minutes, and otherwise on one in eight, and one key.
import assert from "node:assert/strict";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { command, root } from "./harness.ts";
import { choose, commandMarks, downloaded, drop, erase, folderOf, graded, pageMarks, samples, shows, teachTest, writeSamples } from "./teach.ts";

const takesAll = process.env.MOTUS_ALL_SAMPLES !== undefined;

async function compare(page: Page, folder: string, name: string, ...options: string[]): Promise<void> {
  await choose(page, "folder", folder);
  await graded(page, name);
  const expected = commandMarks(folder, ...options);
  assert(expected.length > 0);
  assert.deepEqual(await pageMarks(page), expected);
  if (takesAll) console.log(`${expected.length} marks agree`);
}

for (const game of ["motus", "simple", "pendu"]) {
  teachTest(`marks the samples of ${game} as the command does`, async (page, context) => {
    const folder = folderOf(context);
    writeSamples(game, folder);
    for (const [index, name] of readdirSync(folder).entries()) {
      if (!takesAll && index % 8 !== 1) rmSync(join(folder, name), { recursive: true });
    }
    await page.locator("#game").selectOption(game);
    await compare(page, folder, "class", "--game", game);
  });
}

teachTest("reads a key, and marks its class, as the command does", async (page, context) => {
  const file = join(folderOf(context), "corrige.toml");
  await page.locator("#edit").click();
  for (const name of takesAll ? readdirSync(join(samples, "keys")) : ["fichier_et_couleurs"]) {
    const folder = join(samples, "keys", name);
    const own = readdirSync(folder).filter((one) => /\.(py|txt)$/.test(one));
    await choose(page, "key", own.map((one) => join(folder, one)));
    await page.locator("#game option:checked", { hasText: "corrige.toml" }).waitFor({ state: "attached" });
    const expected = command("motus-teach", ["assignment", "--no-sandbox", "--key", join(folder, "corrige.py")]);
    assert.equal(String(await downloaded(page, "download-assignment")), expected, name);
    writeFileSync(file, expected);
    await compare(page, join(folder, "class"), "class", "--assignment", file);
    await erase(page);
  }
});

teachTest("takes a notebook as key, its points in a form, and one ruling for all who behave alike", async (page, context) => {
  const right = 'def trous(mot, lettres):\n    return "".join(c if c in lettres else "_" for c in mot)\n';
  const spaced = right.replace('""', '" "');
  const notebook = JSON.stringify({ cells: [{ cell_type: "code", source: right }], nbformat: 4 });
  await choose(page, "key", join(folderOf(context, { "corrige.ipynb": notebook }), "corrige.ipynb"));
  await page.locator("#game option:checked", { hasText: "corrige.toml" }).waitFor({ state: "attached" });
  await page.locator("#worth").click();
  await page.locator("#worth-0").fill("4");
  await page.locator("#apply-points").click();
  await choose(page, "folder", folderOf(context, { "a.py": spaced, "b.py": spaced.replaceAll("lettres", "vues"), "c.py": right }));
  await graded(page);
  assert.deepEqual(await pageMarks(page), ["a|0|to check|? to check", "b|0|to check|? to check", "c|4|graded|4"]);
  await page.locator("#behaviour-0").fill("3");
  await page.locator("#behaviour-0-give").click();
  await shows(page, "tbody tr:nth-child(2) .twenty", "15");
  assert.deepEqual(await pageMarks(page), ["a|3|graded|3* given by you", "b|3|graded|3* given by you", "c|4|graded|4"]);
  await page.locator("#behaviour-0-undo").click();
  await shows(page, "tbody tr:first-child .status", "to check");
  assert.match(String(await downloaded(page, "download-skeleton")), /def trous\(mot, lettres\):/);
});

teachTest("takes a dropped key with the folder that it imports from", async (page, context) => {
  await page.locator("#worth").waitFor();
  await drop(page, "#assignment-card", [folderOf(context, {
    "corrige.py": "from jeu.outils import SIGNE\ndef cache(mot):\n    return SIGNE * len(mot)\n",
    "jeu/outils.py": 'SIGNE = "_"\n',
  })]);
  await shows(page, "#assignment-card code", /^cache$/);
});

const shared = join(process.env.MOTUS_SHARED ?? join(root, "../shared"), "cases/teach");
if (takesAll && existsSync(shared)) {
  teachTest("marks the shared cases as the command does", async (page) => {
    for (const name of readdirSync(shared)) {
      const game = name === "moodle" ? "motus" : name;
      await page.locator("#game").selectOption(game);
      await compare(page, join(shared, name), name, "--game", game);
      await erase(page);
    }
  });
} else {
  void test.skip("the shared cases need MOTUS_ALL_SAMPLES, and a folder shared beside the checkout");
}
