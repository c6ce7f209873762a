// A decision belongs to one pupil, in one class, for one assignment.
import assert from "node:assert/strict";
import { join } from "node:path";
import type { TestContext } from "node:test";
import type { Page } from "playwright-core";
import { checkAccessibility, pageTest, phone, root } from "./harness.ts";
import { choose, downloaded, drop, folderOf, graded, openPupil, opening, pageMarks, shows, takenIn, teachTest } from "./teach.ts";

const score = (note: string): string => `# ${note}\ndef calcule_score(n, v):\n    return 100 * (7 - n) if v else 0\n`;
const own = (name: string, number: number, end: string): string => `${name}_${number}_assignsubmission_file${end}`;

/** Each row is a number, a name and a group. */
const worksheet = (context: TestContext, name: string, ...rows: string[]): string => join(folderOf(context, {
  [name]: ["Identifiant,Nom complet,Groupe,Note,Note maximale,Feedback par commentaires", ...rows.map((row) => `Participant${row},,20,`)].join("\n"),
}), name);

/** Until the page has taken in what it was last given, and graded it. */
async function settled(page: Page, give: () => Promise<unknown>): Promise<void> {
  await takenIn(page, give);
  await page.locator("#download-workbook:enabled").waitFor();
}

const give = (page: Page, ...files: string[]): Promise<void> => settled(page, () => drop(page, ".drop", files));

async function comment(page: Page, name: string, text: string): Promise<void> {
  await openPupil(page, name);
  await page.locator("#comment").fill(text);
  await shows(page, "#sheet", text);
}

async function comments(page: Page): Promise<string> {
  await page.locator("#tab-class").click();
  await page.locator("tbody").waitFor();
  const found = [];
  for (const name of await page.locator("tbody th").allTextContents()) {
    await openPupil(page, name);
    found.push(`${name}=${await page.locator("#comment").inputValue()}`);
  }
  await page.locator("#tab-class").click();
  await page.locator("tbody").waitFor();
  return found.join();
}

teachTest("keeps a decision from a namesake and from the next assignment, and brings it back", async (page, context) => {
  const sheet = worksheet(context, "a.csv", "1,A,", "2,B,", "3,Absent,");
  const first = { [own("A", 1, "/m.py")]: score("A"), [own("B", 2, "/m.pdf")]: "%PDF 1" };
  await give(page, folderOf(context, first));
  await give(page, sheet);
  for (const name of ["A", "B", "Absent"]) await comment(page, name, `pour ${name}`);

  // The same names and numbers, with other work.
  await give(page, folderOf(context, { [own("A", 1, "/m.py")]: score("other"), [own("B", 2, "/m.pdf")]: "%PDF 2" }));
  assert.equal(await comments(page), "A=,B=,Absent=");
  assert.doesNotMatch(String(await downloaded(page, "download-worksheet")), /pour /);
  await shows(page, "#other-classes", "class (motus): 3 decisions");

  await give(page, folderOf(context, { [own("A", 1, "_m.py")]: score("A"), [own("B", 2, "_m.pdf")]: "%PDF 1" }));
  assert.equal(await comments(page), "A=pour A,B=pour B,Absent=pour Absent");
  await settled(page, () => page.locator("#game").selectOption("pendu"));
  assert.equal(await comments(page), "A=,B=,Absent=");
  await settled(page, () => page.locator("#game").selectOption("motus"));
  await page.reload();
  assert.equal(await comments(page), "A=pour A,B=pour B,Absent=pour Absent");
});

teachTest("gives a group's decision to each member, and a member's to that member", async (page, context) => {
  await give(page, folderOf(context, { [own("Duo", 7, "/m.py")]: score("") }));
  await comment(page, "Duo", "groupe");
  await give(page, worksheet(context, "two.csv", "2,B,Duo", "3,C,Duo"));
  assert.equal(await comments(page), "B=groupe,C=groupe");
  await comment(page, "B", "pour B");
  await give(page, worksheet(context, "three.csv", "1,A,Duo", "3,C,Duo", "2,B,Duo"));
  assert.equal(await comments(page), "A=groupe,C=groupe,B=pour B");
  assert.equal(await page.locator("#set-aside").count(), 0);
});

pageTest("adds late work to the class, and names the points that it sets aside", { ...opening, ...phone }, async (page, context) => {
  await give(page, folderOf(context, { "a.py": score("a"), "b.py": score("b") }));
  await comment(page, "a", "<b>pour a</b>");
  await comment(page, "b", "pour b");
  const late = folderOf(context, { "c.py": score("c"), "a.py": score("a again"), "d/m.py": score("d") });
  for (const name of ["c.py", "d", "a.py"]) await give(page, join(late, name));
  await page.reload();
  assert.equal(await comments(page), "a=,b=pour b,c=,d=");
  assert.match((await pageMarks(page))[0] ?? "", /^a\|1\|to check/);
  await shows(page, "#set-aside", /a a\.py.*<b>pour a<\/b>/);
  await checkAccessibility(page);
  await downloaded(page, "download-workbook");
  await shows(page, "#download-notes", "set aside, and not in it: a.");
  await settled(page, () => page.getByRole("button", { name: "Give", exact: true }).click());
  assert.equal(await comments(page), "a=<b>pour a</b>,b=pour b,c=,d=");
  assert.equal(await page.locator("#set-aside").count(), 0);
});

teachTest("leaves no firm zero behind, and keeps the scale", async (page, context) => {
  const doubtful = "def calcule_score(n, v):\n    import absente\n";
  await give(page, folderOf(context, { [own("A", 1, "/m.py")]: doubtful, [own("B", 2, "/m.pdf")]: "", [own("C", 3, "/m.py")]: score("") }));
  await give(page, worksheet(context, "a.csv", "1,A,", "2,B,", "3,C,"));
  const grades = async (): Promise<string[]> => {
    await page.locator("#tab-class").click();
    return String(await downloaded(page, "download-worksheet")).split("\n").slice(1, 4).map((row) => /"(\d+,\d\d)"/.exec(row)?.[1] ?? "");
  };
  await openPupil(page, "A");
  await page.locator("#settled").check();
  await shows(page, "#score", "0 / 20 checked");
  await page.locator("#settled").uncheck();
  await shows(page, "#score", "to check");
  await page.getByLabel("calcule_score").fill("1");
  await page.locator("#settled").check();
  await page.getByLabel("calcule_score").fill("");
  await shows(page, "#score", "to check");
  await page.getByLabel("noms clairs").fill("1");
  await openPupil(page, "B");
  await page.getByLabel("teste_mot").fill("3");
  await shows(page, "#score", "3 / 20");
  await page.getByLabel("teste_mot").fill("");
  await shows(page, "#score", "not graded");
  assert.deepEqual(await grades(), ["", "", "1,00"]);
});

teachTest("keeps an edited assignment while another is chosen", async (page) => {
  await page.locator("#edit").click();
  const text = (await page.locator("#assignment-text").inputValue()).replace("points = 4", "points = 6");
  await page.locator("#assignment-text").fill(text);
  await page.locator("#apply").click();
  await shows(page, "#assignment-card", "19 points");
  await page.locator("#game").press("ArrowUp");
  await shows(page, "#assignment-card", "lettre_presente, ajouter_lettre");
  await page.reload();
  await shows(page, "#assignment-card", "lettre_presente, ajouter_lettre");
  await page.locator("#game").press("ArrowDown");
  await shows(page, "#assignment-card", "19 points");
  assert.equal(await page.locator("#assignment-text").inputValue(), text);
});

pageTest("asks for lasting storage, and offers the work file until it is saved", {
  ...opening,
  served: true,
  async prepare(page) {
    await opening.prepare(page);
    await page.addInitScript("navigator.storage.persist = async () => { globalThis.asked = true; return false; }");
  },
}, async (page, context) => {
  await give(page, folderOf(context, { "a.py": score("") }));
  assert(await page.locator("#unsaved").isHidden());
  await comment(page, "a", "Vu.");
  assert.equal(await page.evaluate("globalThis.asked"), true);
  await page.reload();
  await shows(page, "#sheet", "Vu.");
  assert.match(String(await downloaded(page, "save-now")), /"comment": "Vu\."/);
  await page.locator("#unsaved").waitFor({ state: "hidden" });
  await page.locator("#comment").fill("Revu.");
  await page.locator("#unsaved").waitFor();
});

// The release saved it, with a comment on a pupil of another class, and on each of this one but Second.
teachTest("places the release's decisions only where their pupil is certain", async (page) => {
  await choose(page, "open", join(root, "tests/web/teach-work-1-groups.json"));
  await graded(page);
  assert.equal(await comments(page), "Carnet=pour Carnet,Premier=,Second=,Troisième=pour Troisième,Absent=");
  const aside = await page.locator("#set-aside li > div:first-child").allTextContents();
  assert.deepEqual(aside.map((text) => /^(\S+).*(pour .*)$/.exec(text)?.slice(1).join()).sort(),
    ["Absent,pour Absent", "Trio,pour Premier", "Unknown,pour ailleurs"]);
});

teachTest("opens work saved in version 2", async (page) => {
  await choose(page, "open", join(root, "tests/web/teach-work-2.json"));
  await graded(page);
  assert.equal(await comments(page), "Carnet=pour Carnet,Premier=pour Premier,Second=pour Premier,Troisième=pour Troisième,Absent=,retard=");
  assert.equal(await page.locator("#set-aside li").count(), 2);
});
