// The report of motus-eval --html.
import assert from "node:assert/strict";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { board, evaluate, folder, lookUp, save, type Evaluation } from "./evaluation.ts";
import { checkAccessibility, command, desktop, pageTest, phone, type Opening } from "./harness.ts";

let reports = 0;

/** `args` is split at its spaces if it is a string. */
function reportTest(
  title: string,
  args: string | string[],
  body: (page: Page, report: Evaluation) => Promise<void>,
  options: Partial<Opening> = desktop,
): void {
  const file = join(folder, `report${++reports}.html`);
  let report: Evaluation;
  const prepare = (): Promise<unknown> =>
    Promise.resolve((report = evaluate([...(typeof args === "string" ? args.split(" ") : args), "--html", file])));
  pageTest(title, { page: file, prepare, ...options }, (page) => body(page, report));
}

const textOf = async (page: Page, selector: string): Promise<string> =>
  (await page.locator(selector).allTextContents()).join("|");
const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
const branch = (page: Page, index: number) => page.locator("#branches button").nth(index);

/** The second branch is the largest, since the first may be the win. */
const goDeep = (page: Page): Promise<void> => branch(page, 1).click();

async function tabTo(page: Page, selector: string): Promise<void> {
  for (let presses = 0; presses < 100; ++presses) {
    await page.keyboard.press("Tab");
    if (await page.evaluate((wanted) => document.activeElement?.matches(wanted), selector)) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

const fourLetters = "--length 4";
const umpy = ["--rules", "wordle", "--targets", save("targets", "bumpy\ndumpy\njumpy\n"),
  "--guesses", save("guesses", "jibed\ncrane\n")];

reportTest("shows the command's figures, paths and verdicts", "--first-letter B", async (page, report) => {
  assert.equal(await textOf(page, "#figures div:nth-child(3) dd"), String(report.total_guesses));
  assert.equal(await textOf(page, "#histogram li:nth-child(2) .count"), String(report.histogram[2]));
  assert((await textOf(page, "#families .chip")).includes(report.hardest[0]?.target ?? "none"));
  const games = command("motus-eval", ["--first-letter", "B", "--format", "csv"]).trim().split("\n");
  for (const game of games.filter((_, line) => line % 5 === 1)) {
    const [target = "", , path = ""] = game.split(",");
    const guesses = path.split(" ");
    const pairs = guesses.map((guess) => `${guess} ${target}\n`).join("");
    const verdicts = command("motus-teach", ["verdict"], { input: pairs }).trim().split("\n")
      .map((verdict) => verdict.replace(/[A-Z]/g, "2").replace(/[a-z]/g, "1").replaceAll(".", "0"));
    await lookUp(page, target);
    assert.deepEqual(await board(page), guesses.map((guess, i) => `${guess}=${verdicts[i] ?? ""}`));
  }
});

reportTest("keeps the game when a word is empty or unknown, and says why", fourLetters, async (page) => {
  await goDeep(page);
  const before = await board(page);
  await lookUp(page, "  ");
  assert.match(await textOf(page, "#lookup-problem"), /^Type a word first, such as [A-Z]{4}\.$/);
  await lookUp(page, "xxxx");
  assert.equal(await textOf(page, "#lookup-problem"), "“xxxx” is not among the targets of this report.");
  assert.equal(before.length, 2);
  assert.deepEqual(await board(page), before);
  await goDeep(page);
  assert.equal(await textOf(page, "#lookup-problem"), "");
});

reportTest("empties the word's field when the branch changes", fourLetters, async (page) => {
  await lookUp(page, "cave");
  assert.equal(await page.inputValue("#word"), "CAVE");
  await page.locator("#board button").first().click();
  assert.equal(await page.inputValue("#word"), "");
});

for (const [device, options] of Object.entries({ desktop, phone })) {
  reportTest(`plays one verdict for a double click or a held key, on a ${device}`, fourLetters, async (page) => {
    const next = /→ ([A-Z]+)/.exec(await branch(page, 1).innerText())?.[1] ?? "none";
    await branch(page, 1).dblclick();
    assert.equal((await board(page)).length, 2);
    assert((await textOf(page, "#status")).startsWith(`Play ${next} (`));

    await press(page, "Restart");
    await branch(page, 1).focus();
    for (let repeats = 0; repeats < 3; ++repeats) await page.keyboard.down("Enter");
    assert.equal((await board(page)).length, 2);
  }, options);
}

reportTest("goes back, and restarts", fourLetters, async (page, report) => {
  const start = await board(page);
  assert.equal(await page.getAttribute("#back", "aria-disabled"), "true");
  await lookUp(page, report.hardest[0]?.target ?? "");
  const rows = (await board(page)).length;
  await press(page, "Back");
  assert.equal((await board(page)).length, rows - 1);
  await page.locator("#back").dblclick();
  assert.equal((await board(page)).length, rows - 3);
  await press(page, "Restart");
  assert.deepEqual(await board(page), start);
});

reportTest("keeps its position in the address", fourLetters, async (page) => {
  const shown = async (): Promise<string[]> => [await textOf(page, "#class :checked"), ...await board(page)];
  const start = await shown();
  await page.selectOption("#class", "R, 4 letters");
  const root = await shown();
  await goDeep(page);
  const deep = await shown();
  assert.match(page.url(), /#length=4&letter=R&verdicts=2[012]{3}$/);
  await page.reload();
  assert.deepEqual(await shown(), deep);
  assert(await page.evaluate(() => scrollY > 0));

  await page.goto("about:blank");
  await page.goBack();
  assert.deepEqual(await shown(), deep);
  for (const earlier of [root, start]) {
    await page.goBack();
    await page.waitForFunction((rows) => document.querySelectorAll("#board li").length === rows, earlier.length - 1);
    await page.locator("#status", { hasText: earlier[1]?.slice(0, 4) }).waitFor();
    assert.deepEqual(await shown(), earlier);
  }
});

reportTest("says when a link is to no position of its own", fourLetters, async (page) => {
  const address = page.url();
  for (const fragment of ["length=9&letter=R", "length=4&letter=R&verdicts=0000", "length=4&letter=R&verdicts=2x-%"]) {
    await page.goto(`${address}#${fragment}`);
    await page.reload();
    assert.match(await textOf(page, "#lookup-problem"), /^This link is to a position that is not in this report/);
    assert.equal((await board(page)).length, 1);
  }
});

reportTest("takes the reader's colours, and lists thousands of verdicts by pages",
  "--length 10 --first-letter R --all-targets", async (page) => {
    assert.match(await textOf(page, "#branches-title"), /\(\d,\d{3}\)$/);
    await page.locator("#more").click();
    assert.equal(await page.locator("#branches li").count(), 80);

    await branch(page, 70).click();
    const played = await board(page);
    const verdict = played[0]?.split("=")[1] ?? "";
    await press(page, "Restart");
    assert.match((await board(page)).join(), /=2_{9}$/);
    for (let i = 1; i < verdict.length; ++i) {
      await page.locator("#board button").nth(i).click({ clickCount: Number(verdict[i]) || 3 });
    }
    await press(page, "Play these colours");
    assert.deepEqual(await board(page), played);

    await press(page, "Restart");
    await tabTo(page, "#board button");
    await page.keyboard.type("2222222221\n");
    assert.match(await textOf(page, "#colours-problem"), /^No listed word gives these colours/);
    assert.match((await board(page)).join(), /^[A-Z]+=2222222221$/);
    await page.locator("#board button").first().focus();
    await page.keyboard.type(`${verdict}\n`);
    assert.deepEqual(await board(page), played);
  });

const comparison = (page: Page, cells: number[]): Promise<string[]> =>
  page.locator("#comparison tr").evaluateAll(
    (rows, wanted) => rows.map((row) => wanted.flatMap((i) => row.children[i]?.textContent ?? []).join(" ")), cells);

reportTest("lists a comparison by rank, with gaps, and ties by their worst case", [...umpy, "--compare", "crane,bumpy,jibed"],
  async (page) => {
    assert.deepEqual(await comparison(page, [0, 1, 3, 4]),
      ["Place Opener Total Gap", "1 JIBED 6 –", "1 BUMPY 6 tie", "3 CRANE 9 +3"]);
    assert.match(await textOf(page, "#comparison-note"), /about JIBED\.$/);
  });

reportTest("calls no tie a win", [...umpy, "--compare", "entropy,optimal"], async (page) => {
  assert.equal(await textOf(page, "h1"), "Wordle, 5 letters, tied for best: entropy, optimal");
  assert.equal(await textOf(page, ".leader th"), "entropy|optimal");
});

reportTest("lists the entrants that were left out",
  [...umpy, "--compare", "crane,jibed", "--strategy", "optimal", "--tries", "2"], async (page) => {
    assert.deepEqual((await comparison(page, [0, 1, 2])).slice(1), ["1 JIBED 2.0000", "– CRANE cannot always win"]);
    await checkAccessibility(page);
  });

reportTest("gives ranked openers their class", "--length 4 --rank-openers 2", async (page) => {
  const rows = await comparison(page, [0, 1]);
  assert.match(rows.slice(4, 7).join("|"), /^B, 4 letters \(\d+ words\)\|1 B[A-Z]{3}\|[12] B[A-Z]{3}$/);
  await checkAccessibility(page);
});

reportTest("counts and lists the words that tie with the hardest", "--length 6", async (page, report) => {
  const least = report.hardest.at(-1)?.guesses ?? 0;
  const all = command("motus-eval", ["--format", "csv"]).split("\n").map((line) => line.split(","))
    .filter(([, guesses]) => Number(guesses) >= least).map(([target]) => target);
  assert.equal(await textOf(page, "#ties"), `${all.length - 10} more words take ${least} guesses.`);
  while (await page.isVisible("#more-hardest")) await page.click("#more-hardest");
  assert.deepEqual((await page.locator("#hardest strong").allTextContents()).sort(), all.sort());
  assert.equal(await textOf(page, "#ties"), "");
});

for (const colorScheme of ["light", "dark"] as const) {
  reportTest(`makes the hardest cell the strongest, in the ${colorScheme} theme`, fourLetters, async (page) => {
    const cells = await page.locator("#heat button").evaluateAll((buttons) => {
      const brightness = (node: Element): number => (getComputedStyle(node).backgroundColor.match(/\d+/g) ?? [])
        .reduce((sum, channel) => sum + Number(channel), 0);
      return buttons.map((button) => ({
        mean: Number(button.textContent),
        strength: Math.abs(brightness(button) - brightness(button.closest("section") ?? button)),
      }));
    });
    const strengths = cells.sort((a, b) => a.mean - b.mean).map((cell) => cell.strength);
    assert.equal(strengths.at(-1), Math.max(...strengths));
    assert((strengths.at(-1) ?? 0) > 3 * (strengths[0] ?? 0));
  }, { colorScheme });

  for (const rules of ["motus", "wordle"]) {
    reportTest(`is accessible on a phone, under ${rules} rules in the ${colorScheme} theme`,
      `--length 4-5 --tries 4 --compare minimax,entropy --rules ${rules} --lang fr`, async (page) => {
        await goDeep(page);
        await lookUp(page, "");
        await checkAccessibility(page);
        assert.match(await page.locator("#hardest button").first().innerText(), /✗/);
        assert.match(await page.locator("#board .tiles").first().ariaSnapshot(), /img "[A-Z] (bien placée|absente)/);
      }, { ...phone, colorScheme });
  }
}

reportTest("has Wordle's colours, and a game for each of its cells", "--rules wordle", async (page, report) => {
  for (const [index, { first_letter, worst }] of report.first_letters.slice(0, 5).entries()) {
    await page.locator("#heat button").nth(index).click();
    assert.match(await textOf(page, "#status"), new RegExp(`^${first_letter}[A-Z]{4}, found in ${worst} guesses$`));
  }
  const [red = 0, green = 0] = await page.locator("#board .placed").first()
    .evaluate((tile) => getComputedStyle(tile).backgroundColor.match(/\d+/g)?.map(Number) ?? []);
  assert(green > 2 * red);
});

reportTest("works by keyboard, and folds what is typed", "--length 4-5 --lang fr", async (page) => {
  await tabTo(page, "#heat button");
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.equal(await textOf(page, "#class :checked"), "B, 5 lettres");
  await tabTo(page, "#branches li:nth-child(2) button");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.match(await textOf(page, "#status"), /^B[A-Z]{4}, trouvé en \d essais$/);
  await tabTo(page, "#restart");
  await page.keyboard.press("Enter");
  assert.match(await textOf(page, "#status"), /^Jouer B/);
  for (const [typed, word] of [[" cœur", "COEUR"], ["École", "ECOLE"], ["e\u0301cole", "ECOLE"]] as const) {
    await lookUp(page, typed);
    assert.equal((await board(page)).at(-1), `${word}=22222`);
  }
}, phone);

/** Each list's first letters are in the alphabet's order. `typed` maps what is typed to its word. */
const alphabets: { name: string; words: string; letters: string; typed: Record<string, string> }[] = [
  { name: "sv", words: "askar zebra åskor åskar äskar öskar idéer", letters: "AIZÅÄÖ",
    typed: { "åskar": "ÅSKAR", "a\u0308skar": "ÄSKAR", "askar": "ASKAR", "Idéer": "IDEER" } },
  { name: "tr", words: "kırık kirik ılıca iliğe çiçek dilek", letters: "ÇDIİK",
    typed: { "kırık": "KIRIK", "kirik": "KİRİK", "KIRIK": "KIRIK", "İliğe": "İLİĞE" } },
  { name: "de", words: "maßen massen äpfel birne", letters: "ÄBM", typed: { "maßen": "MAẞEN", "massen": "MASSEN" } },
  { name: "el", words: "λόγος άλογο ώριμο", letters: "ΑΛΩ", typed: { "λόγος": "ΛΟΓΟΣ", "Άλογο": "ΑΛΟΓΟ" } },
  { name: "auto", words: "+1+2=3 +2+1=3 &1?2!3 4*2=08 (é)(e)", letters: "&(+4",
    typed: { "+2+1=3": "+2+1=3", "&1?2!3": "&1?2!3", "(é)(e)": "(É)(E)" } },
];

for (const { name, words, letters, typed } of alphabets) {
  const list = save(`${name}.txt`, words.replaceAll(" ", "\n"));
  reportTest(`finds, sorts and links to words in the alphabet ${name}`,
    ["--alphabet", name, "--dict", list, "--length", "all"], async (page) => {
      assert.equal((await page.locator("#heat thead th").allTextContents()).slice(1).join(""), letters);
      for (const [text, word] of Object.entries(typed)) {
        await lookUp(page, text);
        const rows = await board(page);
        assert.equal(rows.at(-1), `${word}=${"2".repeat(word.length)}`);
        await page.reload();
        assert.deepEqual(await board(page), rows);
      }
    });
}

reportTest("tells a family's dots from its blanks",
  ["--alphabet", "auto", "--dict", save("dots.txt", "1.5+1\n1.5+2\n1.5+3\n"), "--length", "5"], async (page) => {
    assert.equal(await textOf(page, "#families .tiles"), "1.5+?");
  });

const oddName = "<img src=x onerror=alert(1)><!--<script>{{data}}$&{0}";
const oddList = ["--rules", "wordle", "--length", "all", "--dict",
  save(oddName, "anticonstitutionnels\nanticonstitutionnelx\nbumpy\ndumpy\n")];
const oddTree = join(folder, "tree");
evaluate([...oddList, "--tree", oddTree]);

reportTest("keeps names as text, and fits 20 letters on a phone", [...oddList, "--verify", oddTree], async (page) => {
  assert.equal(await textOf(page, "#sources"), `Targets: ${oddName}. Guesses: ${oddName}. Tree: tree.`);
  assert.equal(await textOf(page, "#heat button"), "1.00|2.00|1.50");
  await page.selectOption("#class", "20 letters");
  await checkAccessibility(page);
  await lookUp(page, "anticonstitutionnelx");
  assert.equal(await textOf(page, "#status"), "ANTICONSTITUTIONNELX, found in 2 guesses");
  await lookUp(page, oddName);
  assert((await textOf(page, "#lookup-problem")).startsWith(`“${oddName}” is not among`));
  await checkAccessibility(page);
  assert.equal(await page.locator("img").count(), 0);
}, phone);
