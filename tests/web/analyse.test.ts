// The Analyse view of motus.html.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Frame, Page } from "playwright-core";
import { chooseList, fillForm, runAnalysis, shownReport } from "./analysis_form.ts";
import { board, evaluate, folder, lookUp, save } from "./evaluation.ts";
import { checkAccessibility, desktop, pageTest, phone, root } from "./harness.ts";

const view = { page: "motus.html#analyse", ...desktop };
const words = join(root, "tests/solve/stored/words.txt");
const listCase = (name: string): string => join(root, "tests/words/list_cases", name);

/** All that a report is drawn from: every figure, claim and tree. */
const dataOf = async (report: Frame): Promise<unknown> => JSON.parse(await report.locator("#data").textContent() ?? "");

function commandsReport(args: string[]): string {
  const file = join(folder, "expected.html");
  evaluate([...args, "--html", file]);
  return readFileSync(file, "utf8");
}

/** But for the last bits of a sum of logarithms, which differ between C libraries. */
const rounded = (json: string): unknown =>
  JSON.parse(json, (_, value: unknown) => (typeof value === "number" ? Number(value.toPrecision(12)) : value));

async function checkSameAsCommand(report: Frame, args: string[]): Promise<void> {
  const expected = /id="data">(.*)<\/script>/.exec(commandsReport(args))?.[1] ?? "";
  assert.deepEqual(rounded(JSON.stringify(await dataOf(report))), rounded(expected), args.join(" "));
}

async function downloaded(page: Page, button: string): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button }).click();
  return readFileSync(await (await download).path(), "utf8");
}

async function drop(page: Page, selector: string, files: Record<string, string>): Promise<void> {
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(contents)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

const says = (page: Page, text: string | RegExp): Promise<void> => page.locator("#main").getByText(text).waitFor();

async function chooseSetting(page: Page, id: string, value: string): Promise<void> {
  await page.click("#settings");
  await page.selectOption(id, value);
  await page.keyboard.press("Escape");
}

const counts = save("counts.csv", "mot;fréquence\nbalise;2,5\nbanane;40\nbateau;31,5\nbagage;8\nbalade;3\nbâtons;1\n");
const targets = save("targets.txt", "banane\nbateau\nbagage\nbalade\n");

const swedish = save("ord.txt", "åskor\naskor\näskar\nåskar\nåldra\nängel\nöster\nzebra\n");
const greek = save("λέξεις.txt", "λόγος\nλόφος\nλίθος\nάλογο\nώριμο\n");
const sums = save("sums.txt", "54-36=18\n12+34=46\n12+35=47\n9*8-2=70\n56/7+1=9\n");

const samples = [
  "--length all",
  "--length 4 --strategy minimax --tries 3",
  "--length 5 --strategy lookahead --hard",
  "--length 6 --strategy optimal",
  "--length 10 --first-letter R --all-targets",
  "--length 7 --first-letter M --prior frequency --ultra-hard",
  "--rules wordle --length 6",
  "--rules wordle --strategy optimal --opener TARIE",
  "--opener BALISE,BOUCAN",
  "--length 4 --compare entropy,minimax,lookahead,optimal",
  "--compare BALISE+BOUCAN,BRAVOS",
  "--length 4 --first-letter B --rank-openers 3 --strategy optimal",
  "--for sutom --length 7 --first-letter V",
  "--for tusmo --length 6 --first-letter G",
  "--for lemot --length 5",
  "--for wordle --length 5",
].map((options) => options.split(" ")).concat([
  ["--dict", words, "--length", "all", "--strategy", "optimal"],
  ["--dict", counts, "--length", "6", "--prior", "frequency"],
  ["--targets", targets],
  ["--targets", targets, "--guesses", counts],
  ["--dict", swedish, "--alphabet", "sv", "--length", "5", "--first-letter", "Å"],
  ["--dict", greek, "--alphabet", "el", "--opener", "λίθος", "--strategy", "optimal"],
  ["--rules", "wordle", "--dict", sums, "--alphabet", "auto", "--length", "8", "--compare", "54-36=18,56/7+1=9"],
  ["--rules", "wordle", "--targets", swedish, "--guesses", greek, "--alphabet", "auto"],
]);

pageTest("gives the figures and the trees of motus-eval", view, async (page) => {
  for (const args of samples) {
    await checkSameAsCommand(await runAnalysis(page, await fillForm(page, args)), args);
    await page.reload();
  }
});

pageTest("downloads the command's report and tree, in the page's language", { ...view, served: true }, async (page) => {
  const args = ["--first-letter", "B", "--strategy", "optimal"];
  await runAnalysis(page, await fillForm(page, args));
  assert.equal(await downloaded(page, "Download the report"), commandsReport(args));
  evaluate([...args, "--tree", join(folder, "tree.json")]);
  assert.equal(await downloaded(page, "Download the tree"), readFileSync(join(folder, "tree.json"), "utf8"));

  await chooseSetting(page, "#language", "fr");
  await page.frameLocator("iframe").getByText(/^Prouvé : /).waitFor();
  assert.equal(await downloaded(page, "Télécharger le rapport"), commandsReport([...args, "--lang", "fr"]));
  assert.equal(await page.inputValue("#analysed-letter"), "B");
});

pageTest("shows a proof's progress, cancels it, and keeps the best at a time limit", view, async (page) => {
  await page.click(await fillForm(page, ["--rules", "wordle", "--all-targets", "--strategy", "optimal"]));
  await page.locator("#analysis-status", { hasText: "lower bound" }).waitFor();
  assert(await page.isDisabled("#evaluate"));
  await checkAccessibility(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await says(page, "Cancelled.");
  assert(await page.evaluate(() => document.activeElement?.id === "prove"));

  await page.fill("#seconds", "0.2");
  const report = await runAnalysis(page, "#prove");
  assert.match(await report.locator("#proof").innerText(), /^Not proven, because the search was cut short/);
});

pageTest("keeps the last report, its tree and its other language when the next analysis is cancelled", view, async (page) => {
  const args = ["--length", "6", "--first-letter", "B"];
  const report = await runAnalysis(page, await fillForm(page, args));
  await page.selectOption("#analysed-game", "rules-wordle");
  await page.check("#all-targets");
  await page.click("#prove");
  await page.getByRole("button", { name: "Cancel" }).click();
  await says(page, "Cancelled.");

  evaluate([...args, "--tree", join(folder, "kept.json")]);
  assert.equal(await downloaded(page, "Download the tree"), readFileSync(join(folder, "kept.json"), "utf8"));
  await checkSameAsCommand(report, args);
  await chooseSetting(page, "#language", "fr");
  await page.getByRole("button", { name: "Télécharger le rapport" }).waitFor();
  await checkSameAsCommand(await shownReport(page), [...args, "--lang", "fr"]);
});

pageTest("says what is wrong with a request, without the commands' options", view, async (page) => {
  const refusal = async (button: string, text: RegExp): Promise<void> => {
    await page.click(button);
    await page.getByRole("alert").filter({ hasText: text }).waitFor();
    assert.doesNotMatch(await page.locator("#main").innerText(), /--/);
  };
  const report = await dataOf(await runAnalysis(page));
  await page.fill("#openers", "b4lise");
  await refusal("#evaluate", /is not a word\. Use only letters\.$/);
  await page.fill("#openers", "bxxxxx");
  await refusal("#evaluate", /BXXXXX is not an accepted guess/);
  await page.selectOption("#task", "openers");
  await refusal("#evaluate", /two openers or more/);
  await page.fill("#openers", "balise, Balise");
  await refusal("#evaluate", /BALISE.* twice/);
  await page.selectOption("#task", "one");
  await fillForm(page, ["--opener", "", "--tries", "2"]);
  await refusal("#prove", /^No strategy always wins.*Allow more tries/);
  assert.deepEqual(await dataOf(await shownReport(page)), report);

  await page.fill("#tries", "0");
  await page.click("#more-options");
  await page.click("#evaluate");
  assert(await page.isVisible("#tries:invalid:focus"));
});

pageTest("takes a dropped list, and accounts for what it leaves out", view, async (page) => {
  const name = "<img src=x>.txt";
  const text = "Voici mes mots préférés :\r\nbanane\r\nbâteau\r\narc-en-ciel\r\n<b>balade</b>\r\nbagage\r\nBanane\r\n";
  await page.locator("#analysed-game").waitFor();
  await drop(page, "#evaluate", { one: "banane", two: "bateau" });
  await says(page, "Drop one file at a time");
  await drop(page, "#evaluate", { [name]: text });
  await says(page, "3 words: BAGAGE BANANE BATEAU");
  await says(page, `${name}: 3 words, 1 duplicate merged, 2 entries skipped`);
  await says(page, 'line 4: "arc-en-ciel" skipped (hyphen)');
  await checkSameAsCommand(await runAnalysis(page), ["--dict", save(name, text)]);
  assert.equal(await page.locator("img").count(), 0);
  await page.getByRole("button", { name: "Remove" }).click();
  await says(page, /^1,\d{3} words to find$/);
});

pageTest("plays a dropped or pasted list whole, whatever its lengths", view, async (page) => {
  await page.getByText("Or paste words").click();
  await page.getByLabel("Your words").fill("chat\nlapin\ntortue\ncheval");
  await page.getByRole("button", { name: "Use these words" }).click();
  await says(page, "4 words to find");
  await page.selectOption("#analysed-length", "6");
  await drop(page, "#evaluate", { "animals.txt": "chat\ntortue\ngirafes\n" });
  await says(page, "3 words to find");
  await page.selectOption("#analysed-game", "rules-wordle");
  await says(page, "3 words to find");
});

pageTest("drops an error once it is answered, and keeps the case of a file's name", view, async (page) => {
  await page.locator("#analysed-game").waitFor();
  await drop(page, "#evaluate", { "mes paires.csv": "chat,lapin\nchien,tigre\nloup,zebre\n" });
  await says(page, /^mes paires\.csv has several columns/);
  await page.click("#evaluate");
  await says(page, "The list could not be read");
  await page.getByRole("button", { name: "2", exact: true }).click();
  await says(page, "3 words: LAPIN TIGRE ZEBRE");
  assert.equal(await page.locator("#main .error:not(:empty)").count(), 0);

  await page.click("#settings");
  await page.locator("dialog input[type=file]").setInputFiles({ name: "mes notes.txt", mimeType: "text/plain", buffer: Buffer.from("x") });
  await page.locator("dialog .error").getByText(/^mes notes\.txt /).waitFor();
});

pageTest("says what each choice means", view, async (page) => {
  await says(page, "It plays the word whose colours tell the most");
  await page.getByLabel("Strategy").selectOption({ label: "Think ahead" });
  await says(page, "It tries a few good words to the end of the game");
  await page.getByLabel("Question").selectOption({ label: "Which strategy is best?" });
  await says(page, "A strategy is the solver’s way to choose");
});

pageTest("keeps the game of the tree while another tab is open", view, async (page) => {
  const report = await runAnalysis(page, await fillForm(page, ["--first-letter", "B"]));
  await lookUp(report, "banane");
  const game = await board(report);
  await page.click("#tab-play");
  await page.locator(".keyboard").waitFor();
  assert(await page.locator("#evaluate").isHidden());
  await page.click("#tab-analyse");
  assert.deepEqual(await board(await shownReport(page)), game);
});

pageTest("reads a list as people save it, and refuses what is none", view, async (page) => {
  const text = "cœurs\r\nécole\r\nélève\r\n";
  const files = {
    "windows.txt": Buffer.from(text.replace("œ", "\x9C"), "latin1"),
    "unicode.txt": Buffer.from(`\uFEFF${text}`, "utf16le"),
    "mac.txt": text.normalize("NFD").replaceAll("\n", ""),
    "list.txt.gz": gzipSync(text),
  };
  const remove = (): Promise<void> => page.getByRole("button", { name: "Remove" }).click();
  for (const [name, content] of Object.entries(files)) {
    await chooseList(page, save(name, content));
    await says(page, "3 words: ECOLE ELEVE COEURS");
    await remove();
  }
  await chooseList(page, save("empty.txt", ""));
  await says(page, "empty.txt holds no word");
  await remove();
  await chooseList(page, save("book.xlsx", "PK\x03\x04\0\0"));
  await says(page, "save the list as CSV");
  await page.click("#evaluate");
  await says(page, "The list could not be read");
});

pageTest("asks for the alphabet of a list that needs one", { ...view, ...phone }, async (page) => {
  await page.selectOption("#analysed-game", "sutom");
  await chooseList(page, swedish);
  await says(page, /would lose letters\. Name its language with “Alphabet”, or keep every symbol/);
  await page.getByRole("button", { name: "Read it as: Swedish" }).click();
  await says(page, "8 words: ASKOR ZEBRA ÅLDRA ÅSKAR ÅSKOR …");
  assert.equal(await page.inputValue("#analysed-game"), "rules-motus");
  assert.deepEqual(await page.locator("#analysed-letter option").allTextContents(), ["All", "A", "Z", "Å", "Ä", "Ö"]);
  await checkAccessibility(page);

  await drop(page, "#evaluate", { "slova.txt": "кошка\nмышка\n" });
  await says(page, /holds no word in this alphabet.*\. Name its language with “Alphabet”, or keep every symbol/);
  await page.selectOption("#alphabet", "ru");
  await says(page, "2 words: КОШКА МЫШКА");
  await page.getByRole("button", { name: "Remove" }).click();
  await says(page, "1,372 words to find");
});

pageTest("reads the code pages of other languages", view, async (page) => {
  for (const [alphabet, encoding, bytes, word] of [
    ["ru", "windows-1251", [0xEA, 0xEE, 0xF8, 0xEA, 0xE0], "КОШКА"],
    ["ru", "koi8-r", [0xCB, 0xCF, 0xDB, 0xCB, 0xC1], "КОШКА"],
    ["pl", "windows-1250", [0x9C, 0x77, 0x69, 0x61, 0x74], "ŚWIAT"],
    ["tr", "windows-1254", [0x6B, 0xFD, 0x72, 0xFD, 0x6B], "KIRIK"],
    ["el", "windows-1253", [0xEB, 0xFC, 0xE3, 0xEF, 0xF2], "ΛΟΓΟΣ"],
  ] as const) {
    await chooseList(page, save("old.txt", Uint8Array.from(bytes)));
    await page.selectOption("#alphabet", alphabet);
    await says(page, "is not in UTF-8");
    await page.selectOption("#targets-encoding", encoding);
    await says(page, new RegExp(`1 word: ${word}`));
    await page.getByRole("button", { name: "Remove" }).click();
  }
});

pageTest("offers a choice between a file's lists", { ...view, ...phone }, async (page) => {
  const file = listCase("targets_and_guesses.ts");
  await page.selectOption("#analysed-game", "rules-wordle");
  await chooseList(page, file);
  await says(page, "has several columns or lists");
  assert.doesNotMatch(await page.locator("#main").innerText(), /--/);
  await checkAccessibility(page);
  await page.getByRole("button", { name: "answers" }).click();
  await page.selectOption("#guess-source", "otherColumn");
  await page.locator("[data-list=guesses]").getByRole("button", { name: "allowed" }).click();
  await checkSameAsCommand(await runAnalysis(page),
    ["--rules", "wordle", "--length", "all", "--dict", file, "--targets-column", "answers", "--guesses-column", "allowed"]);
  await checkAccessibility(page);
});

pageTest("lets the user answer the reader's questions, and name a column", view, async (page) => {
  await chooseList(page, save("titled.txt", "Animaux\n\nchat\nchien\nlapin\n"));
  await says(page, /"Animaux" on line 1 could be a title or a word/);
  await page.getByRole("button", { name: "A title" }).click();
  await says(page, "3 words: CHAT CHIEN LAPIN");
  await page.getByText("How the file is read").click();
  await page.selectOption("#targets-first-line", "words");
  await says(page, "4 words: CHAT CHIEN LAPIN ANIMAUX");

  await drop(page, "#evaluate", { "table.csv": "mot,lemme\nchats,chat\nchiens,chien\n" });
  await says(page, "2 words: CHATS CHIENS");
  await page.getByText("How the file is read").click();
  await page.fill("#targets-column", "lemme");
  const report = await runAnalysis(page);
  assert.deepEqual((await report.locator("#hardest strong").allTextContents()).sort(), ["CHAT", "CHIEN"]);

  await drop(page, "#evaluate", { "pairs.csv": "chat,lapin\nchien,tigre\nloup,zebre\n" });
  await page.getByRole("button", { name: "2", exact: true }).click();
  await says(page, "3 words: LAPIN TIGRE ZEBRE");

  await drop(page, "#evaluate", { "counts.txt": "chat 1\nloup 8\nours 90\nveau 700\n" });
  await page.getByRole("button", { name: "They are frequencies" }).click();
  await says(page, "4 words: CHAT LOUP OURS VEAU");
  assert.equal(await page.inputValue("#targets-weights-column"), "2");
  await drop(page, "#evaluate", { "plain.txt": "chat\nloup\n" });
  await says(page, "2 words: CHAT LOUP");
  await page.getByText("How the file is read").click();
  await page.fill("#targets-weights-column", "2");
  await page.keyboard.press("Enter");
  await page.locator(".word-list").getByText("has no effect").waitFor();
  await drop(page, "#evaluate", { "marks.txt": "chat;1,234\nloup;7\n" });
  await page.getByRole("button", { name: "Decimal comma" }).click();
  await says(page, "2 words: CHAT LOUP");
  await drop(page, "#evaluate", { "fr.aff": "SFX S Y 1\nSFX S 0 s .\n", "fr.dic": "2\nchat/S\nLyon\n" });
  await says(page, "3 words: CHAT LYON CHATS");
  await says(page, "1 word to find");
});

for (const [colorScheme, locale] of [["light", "fr-FR"], ["dark", "en-GB"]] as const) {
  pageTest(`works by keyboard on a phone, in ${locale} and the ${colorScheme} theme`,
    { ...view, ...phone, colorScheme, locale }, async (page) => {
      await page.locator("#more-options").press("Enter");
      await checkAccessibility(page);
      await page.locator("#openers").press("Enter");
      await page.locator("#report-title:focus").waitFor();
      const report = await shownReport(page);
      assert.match(await page.locator("#announcer").textContent() ?? "", /2[.,]\d{4}/);
      await checkAccessibility(page);
      await checkAccessibility(report);

      const address = page.url();
      await lookUp(report, "banane");
      assert.equal((await board(report)).at(-1), "BANANE=222222");
      assert.equal(page.url(), address);
      await report.waitForFunction(() => Math.abs(document.body.offsetHeight - innerHeight) <= 1);

      const other = colorScheme === "dark" ? "light" : "dark";
      await chooseSetting(page, "#theme", other);
      await report.waitForFunction((theme) => getComputedStyle(document.body).colorScheme === theme, other);
    });
}
