// The teacher's way through the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { checkAccessibility, command, pageTest, phone, root } from "./harness.ts";
import { choose, commandMarks, downloaded, drop, erase, folderOf, grade, graded, openPupil, opening, pageMarks, sample, samples, shows, teachTest } from "./teach.ts";

const savedWork = join(root, "tests/web/teach-work-1.json");
const plain = sample("motus/correct/plain.py");

const worksheet = [
  "Identifiant,Nom complet,Note,Note maximale,La note peut être modifiée,Feedback par commentaires",
  ...["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"].map((letter, n) => `Participant${101 + n},ÉLÈVE ${letter},,20,Oui,`),
].join("\n");

const python = (...args: string[]): string => execFileSync("python3", args, { encoding: "utf8" });

/** The entries of a zip whose names hold `part`, by a reader that is not the page's. */
function unzipped(zip: Buffer, part: string): string {
  const script = "import io, sys, zipfile; z = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read()))\n" +
    "for name in z.namelist(): sys.argv[1] in name and sys.stdout.buffer.write(name.encode() + z.read(name))";
  return execFileSync("python3", ["-c", script, part], { input: zip, encoding: "utf8" });
}

pageTest("takes a Moodle export to the files that go back", { ...opening, served: true }, async (page, context) => {
  const folder = folderOf(context, { "sheet.csv": worksheet });
  const [zip, sheet, book, sheets] = ["export.zip", "sheet.csv", "b.xlsx", "s.zip"].map((name) => join(folder, name)) as [string, string, string, string];
  python("-c", "import shutil, sys; shutil.make_archive(sys.argv[1][:-4], 'zip', sys.argv[2])", zip, join(samples, "moodle"));
  await drop(page, ".drop", [zip, sheet]);
  await graded(page, "export.zip");

  // Before any decision, each is the command's.
  const filled = grade(zip, "--moodle", sheet, "--workbook", book, "--feedback", sheets);
  assert.equal(String(await downloaded(page, "download-worksheet")), filled);
  assert.equal(unzipped(await downloaded(page, "download-workbook"), ""), unzipped(readFileSync(book), ""));
  assert.equal(unzipped(await downloaded(page, "download-sheets"), ""), unzipped(readFileSync(sheets), ""));
  await shows(page, "#download-notes", "Still to check: ÉLÈVE G.");
  await page.locator("#seed").selectOption("3");
  assert.equal(String(await downloaded(page, "download-tests")), command("motus-teach", ["tests", "--seed", "3"]));

  await page.locator("#check").press("Enter");
  await page.locator("#title:focus", { hasText: "ÉLÈVE G" }).waitFor();
  await shows(page, ".code", "def teste_mot");
  await page.getByLabel("Checked: the mark is firm").press("Space");
  await page.getByLabel("noms clairs").fill("2");
  await page.getByText("Not counted: give a number from 0 to 1").waitFor();
  for (const [label, points] of [["noms clairs", "0,5"], ["commentaires", "1"], ["améliorations", "0"]] as const) {
    await page.getByLabel(label).fill(points);
  }
  await page.getByLabel("Comment for the pupil").fill("=1+1 <b>Bien</b>");
  await shows(page, "#score", "18.5 / 20 checked");
  await openPupil(page, "ÉLÈVE E");
  await page.locator("#override").click();
  await page.getByLabel("teste_mot").fill("2.5");
  await shows(page, "#sheet", /teste_mot : 2,5 \/ 4\s+Points donnés par l'enseignant/);
  await openPupil(page, "ÉLÈVE J");
  await page.getByLabel("Give a mark all the same").check();
  await shows(page, "#score", "0 / 20");
  await page.goBack();
  await page.locator("#pupil-9:focus").waitFor();

  // The decisions survive, and nothing is graded again.
  await page.reload();
  await shows(page, "#progress", "10 of 10");
  assert.equal(await page.locator("iframe").count(), 0);
  const rows = String(await downloaded(page, "download-worksheet")).split(/\r?\n/);
  assert.deepEqual(rows.slice(1, 11).map((row) => /"(\d+,\d\d)"/.exec(row)?.[1]),
    ["17,00", "17,00", "17,00", "17,00", "15,50", "17,00", "18,50", "17,00", "17,00", "0,00"]);
  assert.match(rows[7] ?? "", /=1\+1 &#60;b&#62;Bien/);
  assert.match(unzipped(await downloaded(page, "download-sheets"), "ÉLÈVE G"), /noms clairs : 0,5 \/ 1[^]*note : 18,5 \/ 20[^]*=1\+1 <b>Bien<\/b>/);
  const cells = unzipped(await downloaded(page, "download-workbook"), "sheet1.xml");
  assert.match(/<row r='8'.*?<\/row>/s.exec(cells)?.[0] ?? "", /<v>0\.50*<\/v>.*<v>18\.50*<\/v>.*=1\+1 &lt;b&gt;/s);
  assert.match(/<row r='6'.*?<\/row>/s.exec(cells)?.[0] ?? "", /<v>2\.50*<\/v>.*<v>15\.50*<\/v>/s);
});

teachTest("opens a dropped folder, and the archives that pupils make", async (page, context) => {
  const folder = folderOf(context, { "Zoé/.venv/x.py": "", "Zoé/m.py": plain, "damaged.zip": "PK" });
  mkdirSync(join(folder, "Absent"));
  const own = join(folderOf(context, { "été.py": plain }), "été.py");
  for (const kind of ["gz", "bz2", "xz"]) {
    const script = "import sys, tarfile\nwith tarfile.open(sys.argv[1], 'w:' + sys.argv[2]) as tar: tar.add(sys.argv[3], 'été.py')";
    python("-c", script, join(folder, `${kind}.tar.${kind}`), kind, own);
  }
  execFileSync("cmake", ["-E", "tar", "cf", join(folder, "seven.7z"), "--format=7zip", "été.py"], { cwd: join(own, ".."), env: { ...process.env, LC_ALL: "C.UTF-8" } });
  await drop(page, ".drop", [folder]);
  await graded(page);
  const marks = await pageMarks(page);
  assert.deepEqual(marks, commandMarks(folder));
  assert.deepEqual(marks.map((line) => line.split("|")[1]), ["", "17", "", "17", "17", "17", "17"]);
  await openPupil(page, "seven");
  await page.getByText("été.py", { exact: true }).waitFor();
});

teachTest("opens the zips of Windows and macOS, and drops the last class's worksheet", async (page, context) => {
  const folder = folderOf(context, { "sheet.csv": "Identifiant,Nom complet,Note,Note maximale\nParticipant7,Zoé,,20\n" });
  const [windows, mac] = [join(folder, "windows.zip"), join(folder, "mac.zip")];
  // Windows has backslashes and code page 850. macOS has resource files, and unflagged, decomposed accents.
  python("-c", String.raw`
import io, sys, zipfile
def write(path, encoding, names):
    stored = {b"%d" % n * len(name.encode(encoding)): name.encode(encoding) for n, name in enumerate(names, 1)}
    with zipfile.ZipFile(data := io.BytesIO(), "w", 8) as archive:
        for blank in stored: archive.writestr(blank.decode(), sys.argv[3].replace("\n", "\r\n"))
    data = data.getvalue()
    for blank, name in stored.items(): data = data.replace(blank, name)
    open(path, "wb").write(data)
write(sys.argv[1], "cp850", ["Zo\xe9_7_assignsubmission_file\\m.py", "desktop.ini"])
write(sys.argv[2], "utf-8", ["1G/Le\u0301a/m.py", "1G/Noe\u0308l/m.py", "1G/.DS_Store", "__MACOSX/1G/Le\u0301a/._m.py"])
`, windows, mac, plain);
  const totals = async (): Promise<string[]> => (await pageMarks(page)).map((line) => line.normalize().split("|", 2).join());
  await drop(page, ".drop", [windows, join(folder, "sheet.csv")]);
  await graded(page, "windows.zip");
  assert.deepEqual(await totals(), ["Zoé,17"]);
  await drop(page, ".drop", [mac]);
  await graded(page, "mac.zip");
  assert.deepEqual(await totals(), ["Léa,17", "Noël,17"]);
  assert.deepEqual(await pageMarks(page), commandMarks(mac));
  assert(await page.locator("#download-worksheet").isDisabled());

  // A key that misses its card does not replace the class.
  await drop(page, "h1", [join(folderOf(context, { "corrigé.py": "def f(:\n" }), "corrigé.py")]);
  await page.locator("#alerts", { hasText: "corrigé.py, line 1" }).waitFor();
  assert.deepEqual(await totals(), ["Léa,17", "Noël,17"]);
});

teachTest("opens a sheet with the pupil's name, and says that a PDF cannot be shown", async (page, context) => {
  await drop(page, ".drop", [folderOf(context, { "Zoé Martin/jeu.py": plain, "Zoé Martin/rapport.pdf": "%PDF-1.7\n\0" })]);
  await graded(page);
  await openPupil(page, "Zoé Martin");
  await shows(page, "#sheet", /^Zoé Martin : 17 \/ 17/);
  await page.locator("#file").selectOption({ label: "rapport.pdf" });
  await page.getByText("This file cannot be shown here").waitFor();
  assert.equal(await page.locator(".code").count(), 0);
});

teachTest("stops, and resumes", async (page, context) => {
  const endless = `${plain}\ndef calcule_score(essais, gagne):\n    while True: pass\n`;
  await choose(page, "folder", folderOf(context, { "a.py": endless, "b.py": plain }));
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByRole("button", { name: "Resume" }).waitFor();
  assert(await page.locator("#download-workbook").isDisabled());
  assert.equal(await page.locator("iframe").count(), 0);
  await page.keyboard.press("Enter");
  await graded(page);
  assert.deepEqual((await pageMarks(page)).map((line) => line.split("|")[1]), ["16", "17"]);
});

teachTest("asks what the reader asks of the teacher's list", async (page, context) => {
  const given = folderOf(context, { "mots.csv": "allemand;français\nBanane;une banane\nSchiff;un bateau\n" });
  await page.locator("#more").click();
  await choose(page, "words", join(given, "mots.csv"));
  await shows(page, "dialog", "has several columns or lists");
  await checkAccessibility(page);
  await page.getByRole("button", { name: "français", exact: true }).click();
  await shows(page, "#words-label", "mots.csv");
  await page.locator("#tab-reference").click();
  await page.locator("#secret").fill("banane");
  await page.locator("#inputs").fill("bateau");
  await page.locator("form:has(#secret) button").click();
  await shows(page, "#transcript", "B A . e a .");
});

teachTest("uses the teacher's list, starter file and edited assignment", async (page, context) => {
  const given = folderOf(context, { "mots.txt": "banane\r\nbateau\r\n", "depart.py": plain, "vide.py": "x = 1" });
  const edited = `${plain}\ndef charge_mots(adresse_fichier, longueur_mot=6):\n    return [m for m in open(adresse_fichier).read().split() if longueur_mot == len(m)]\n`;
  const folder = folderOf(context, { "a.py": edited });
  await page.locator("#more").click();
  await choose(page, "words", join(given, "mots.txt"));
  await choose(page, "skeleton", join(given, "vide.py"));
  await choose(page, "folder", folder);
  await page.locator("#alerts", { hasText: "The starter file defines no function" }).waitFor();
  await page.getByRole("button", { name: /^Remove The starter/ }).click();
  await page.getByRole("button", { name: /^Choose… The starter/ }).waitFor();
  await choose(page, "skeleton", join(given, "depart.py"));
  await shows(page, "#skeleton-label", "depart.py");
  await graded(page);
  const sheets = join(given, "s.zip");
  grade(folder, "--dict", join(given, "mots.txt"), "--skeleton", join(given, "depart.py"), "--feedback", sheets);
  assert.match(unzipped(readFileSync(sheets), ""), /charge_mots/);
  assert.equal(unzipped(await downloaded(page, "download-sheets"), ""), unzipped(readFileSync(sheets), ""));

  await page.locator("#edit").click();
  const text = await page.locator("#assignment-text").inputValue();
  await page.locator("#assignment-text").fill(`oops = 1\n${text}`);
  await page.locator("#apply").click();
  await shows(page, "#alerts", /motus\.toml, line 1.*oops/);
  assert.equal(await page.locator("#assignment-text").inputValue(), `oops = 1\n${text}`);
  await page.locator("#assignment-text").fill(text.replace("points = 4", "points = 6"));
  await page.locator("#apply").click();
  await shows(page, "#summary", "mean 19.0 out of 19");
});

teachTest("refuses what it cannot use, and keeps the work", async (page, context) => {
  await choose(page, "open", savedWork);
  await graded(page);
  const before = await pageMarks(page);
  const stored = JSON.parse(readFileSync(savedWork, "utf8")) as object;
  const bad = folderOf(context, {
    "a.zip": "not a zip", "a.csv": "a,b\n1,2\n", "key.py": "def f(:\n", "a.json": "{", "b.json": JSON.stringify({ ...stored, version: 3 }),
  });
  for (const [button, name, problem] of [
    ["files", "a.zip", "a.zip cannot be read as an archive"],
    ["worksheet", "a.csv", "a.csv is not a grading worksheet"],
    ["key", "key.py", "key.py, line 1: Python cannot read it"],
    ["open", "a.json", "not work that this page saved"],
    ["open", "b.json", "a newer version"],
  ] as const) {
    await choose(page, button, join(bad, name));
    await shows(page, "#alerts", problem);
    assert.deepEqual(await pageMarks(page), before);
  }
});

teachTest("opens work saved in version 1, saves it, and erases it", async (page, context) => {
  await choose(page, "open", savedWork);
  await graded(page);
  const marks = await pageMarks(page);
  assert.deepEqual(marks.map((line) => line.split("|").slice(0, 3).join()), ["a,2.5,graded", "b,2,checked"]);
  const again = join(folderOf(context), "again.json");
  writeFileSync(again, await downloaded(page, "save"));

  await erase(page);
  await page.reload();
  await page.getByText("Drop the class’s zip").waitFor();
  await drop(page, ".drop", [again]);
  await graded(page);
  assert.deepEqual(await pageMarks(page), marks);
  await openPupil(page, "a");
  await shows(page, "#sheet", "À revoir.");
});

async function warnsOnLeaving(page: Page): Promise<void> {
  await openPupil(page, "a");
  await page.getByLabel("Comment for the pupil").fill("Mieux.");
  await shows(page, "#alerts", "is not keeping your work");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.accept();
}

pageTest("warns before work is lost, where the browser keeps nothing", {
  ...opening,
  async prepare(page) {
    await opening.prepare(page);
    await page.addInitScript("Object.defineProperty(globalThis, 'indexedDB', { value: undefined })");
  },
}, async (page) => {
  await choose(page, "open", savedWork);
  await graded(page);
  await warnsOnLeaving(page);
});

pageTest("does not write over the work of another tab", opening, async (page) => {
  await choose(page, "open", savedWork);
  await graded(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await graded(other);
  await openPupil(other, "a");
  await other.getByLabel("Comment for the pupil").fill("Autre onglet.");
  await shows(other, "#sheet", "Autre onglet.");
  await other.reload();
  await warnsOnLeaving(page);
  await other.reload();
  await shows(other, "#sheet", "Autre onglet.");
});

pageTest("gives the command's verdicts and transcripts", { ...opening, page: "motus-teach.html#reference" }, async (page, context) => {
  await page.getByLabel("Guess", { exact: true }).fill("sémélé");
  await page.getByLabel("Word to find").fill("serre");
  await page.keyboard.press("Enter");
  await page.locator("#verdict .error").waitFor();
  await page.getByLabel("Word to find").fill("serres");
  await page.keyboard.press("Enter");
  await page.locator("#verdict pre").waitFor();
  assert.deepEqual(await page.locator("#verdict :is(pre, li)").allTextContents(),
    command("motus-teach", ["verdict", "--explain", "SEMELE", "SERRES"]).trim().split(/\n */));

  const file = join(folderOf(context), "a.toml");
  // Each game differs from the last, so its name shows that the page has taken it in.
  for (const [game, target, ...inputs] of [["simple", "Valse", "Veste", "Valse"], ["pendu", "feu", "e", "a", "f", "u"], ["motus", "BANANE", "bravos", "bananes", "banane"]] as const) {
    await page.locator("#tab-class").click();
    await page.locator("#game").selectOption(game);
    await page.locator("#tab-reference").click();
    await page.getByText(`the assignment “${game}”`).waitFor();
    await page.getByLabel("Secret word").fill(target);
    await page.getByLabel("What the player types").fill(inputs.join("\n"));
    await page.getByRole("button", { name: "Play the round" }).click();
    writeFileSync(file, command("motus-teach", ["assignment", "--game", game]));
    assert.equal(await page.locator("#transcript pre").textContent(),
      command("motus-teach", ["transcript", "--assignment", file, "--target", target, ...inputs]));
  }
});

pageTest("suits a phone, both themes and both languages, and shows text as text", { ...opening, ...phone, locale: "fr-FR" }, async (page, context) => {
  const markup = "<img src=x onerror=alert(1)>";
  await page.locator("#folder").waitFor();
  await checkAccessibility(page);
  await choose(page, "folder", folderOf(context, {
    [`${markup}.py`]: `${plain}\ndef teste_mot(a, b):\n    return "${markup}"\n`,
    [`${"long".repeat(30)}.py`]: sample("cases/motus/missing_library.py"),
    "photo.png": "",
  }));
  await graded(page);
  for (const [theme, language, word] of [["light", "fr", "à vérifier"], ["dark", "en", "to check"]] as const) {
    await page.locator("#theme").selectOption(theme);
    await page.locator("#language").selectOption(language);
    await page.locator("#tab-class").click();
    await shows(page, ".status", word);
    await page.locator("#edit").click();
    await checkAccessibility(page);
    for (const name of ["long".repeat(30), markup]) {
      await openPupil(page, name);
      await shows(page, "#sheet", name);
      await checkAccessibility(page);
    }
    await shows(page, "#sheet", `'${markup}'`);
    await shows(page, ".code", `return "${markup}"`);
    assert.equal(await page.locator("img").count(), 0);
    await page.locator("#tab-reference").click();
    await page.locator("#secret").waitFor();
    await checkAccessibility(page);
  }
});
