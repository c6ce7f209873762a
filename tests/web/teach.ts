// What the tests of motus-teach.html share.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, parse } from "node:path";
import type { TestContext } from "node:test";
import type { Page } from "playwright-core";
import { command, desktop, root, sharingPage } from "./harness.ts";

/** On a loaded machine, Python alone can take a minute to start. */
export const opening = {
  page: "motus-teach.html",
  ...desktop,
  prepare: (page: Page): Promise<void> => {
    page.setDefaultTimeout(300_000);
    return Promise.resolve();
  },
};

/** Until the page has taken in what `give` gives it. */
export async function takenIn(page: Page, give: () => Promise<unknown>): Promise<void> {
  await page.locator("#tab-class").click();
  await page.locator("#class-card").evaluate((card) => card.setAttribute("data-old", ""));
  await give();
  await page.locator("#class-card:not([data-old])").waitFor();
}

export async function erase(page: Page): Promise<void> {
  page.once("dialog", (dialog) => void dialog.accept());
  await takenIn(page, () => page.locator("#erase").click());
  await page.getByText("Drop the class’s zip").waitFor();
}

/** Starting Python takes longer than grading a small class, so a file's tests share a page, which they find erased. */
export const teachTest = sharingPage(opening, async (page) => {
  await erase(page);
  await page.locator("details").evaluateAll((all) => {
    for (const one of all) one.removeAttribute("open");
  });
});

export const samples = join(root, "tests/teach/submissions");
export const sample = (path: string): string => readFileSync(join(samples, path), "utf8");

/** A folder with these files, which is removed after the test. */
export function folderOf(context: TestContext, files: Record<string, string | Buffer> = {}): string {
  const scratch = mkdtempSync(join(tmpdir(), "motus-"));
  context.after(() => rmSync(scratch, { recursive: true }));
  const folder = join(scratch, "class");
  mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** A subfolder for each sample of the game, made as the samples' README says. */
export function writeSamples(game: string, folder: string, kinds = ["correct", "changes", "cases", "independent"]): void {
  const plain = readFileSync(join(samples, game, "correct/plain.py"));
  for (const kind of kinds) {
    const from = kind === "correct" || kind === "changes" ? join(samples, game, kind) : join(samples, kind, game);
    for (const name of readdirSync(from)) {
      const own = join(folder, parse(name).name);
      if (statSync(join(from, name)).isDirectory()) {
        cpSync(join(from, name), own, { recursive: true });
        continue;
      }
      const text = readFileSync(join(from, name));
      mkdirSync(own);
      const parts = kind !== "changes" ? [text] : name.startsWith("top_") ? [text, plain] : [plain, text];
      writeFileSync(join(own, "eleve.py"), Buffer.concat(parts));
    }
  }
}

export async function choose(page: Page, button: string, paths: string | string[]): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator(`#${button}`).click()]);
  await chooser.setFiles(paths);
}

/** As the system does it, which alone gives the page real folders. */
export async function drop(page: Page, selector: string, files: string[]): Promise<void> {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y } = (await page.locator(selector).boundingBox()) ?? { x: 0, y: 0 };
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: x + 8, y: y + 8, data: { items: [], files, dragOperationsMask: 1 } });
  }
}

/** Until the class of this name is open, and every row has its mark. */
export async function graded(page: Page, name = "class"): Promise<void> {
  await page.locator(".drop", { hasText: name === "class" ? /class ?: / : name }).waitFor();
  await page.locator("#download-workbook:enabled").waitFor({ timeout: 1_800_000 });
}

export async function downloaded(page: Page, button: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(`#${button}`).click()]);
  return readFileSync(await download.path());
}

/** The samples do no harm without the sandbox, which some machines lack. */
export const grade = (...args: string[]): string => command("motus-teach", ["grade", "--no-sandbox", ...args]);

interface Marked {
  points: number | null;
  status: string;
}

/** A line for each pupil: the name, the total, the status, and the points of each function. */
export function commandMarks(...args: string[]): string[] {
  const { submissions } = JSON.parse(grade(...args, "--format", "json")) as {
    submissions: (Marked & { pupil: string; functions: Record<string, Marked> })[];
  };
  return submissions.map(({ pupil, points, status, functions }) => [
    pupil,
    points,
    status.replace("check", "to check").replace("_", " "),
    ...Object.values(functions).map((mark) => (mark.status === "check" ? "? to check" : mark.points)),
  ].join("|"));
}

export function pageMarks(page: Page): Promise<string[]> {
  return page.locator("tbody tr").evaluateAll((rows) =>
    rows.map((row) => [...row.querySelectorAll("th, .total, .status, .mark")].map((cell) => cell.textContent).join("|")));
}

export async function openPupil(page: Page, name: string): Promise<void> {
  await page.locator("#tab-class").click();
  await page.getByRole("link", { name, exact: true }).click();
  await page.getByRole("heading", { name, exact: true }).waitFor();
}

export const shows = (page: Page, selector: string, text: string | RegExp): Promise<void> =>
  page.locator(selector, { hasText: text }).waitFor();
