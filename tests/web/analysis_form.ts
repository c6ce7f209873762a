// Fills in the Analyse view as motus-eval's options say, for its tests and its benchmark.
import assert from "node:assert/strict";
import type { Frame, Page } from "playwright-core";

export async function chooseList(page: Page, path: string, role = "targets"): Promise<void> {
  const list = page.locator(`[data-list=${role}]`);
  const chooser = page.waitForEvent("filechooser");
  await list.getByRole("button").click();
  await (await chooser).setFiles(path);
  await list.locator(".error, .words-read:has-text(':')").waitFor();
}

/** Gives the button that starts it. The view must be as it opens. */
export async function fillForm(page: Page, args: string[]): Promise<string> {
  let button = "#evaluate";
  await page.click("#more-options");
  const choose = (id: string, value: string): Promise<unknown> => page.selectOption(`#${id}`, { value });
  const rest = [...args];
  const next = (): string => rest.shift() ?? "";
  const steps: Record<string, () => Promise<unknown>> = {
    "--rules": () => choose("analysed-game", `rules-${next()}`),
    "--for": () => choose("analysed-game", next()),
    "--dict": () => chooseList(page, next()),
    "--targets": async () => {
      await chooseList(page, next());
      await choose("guess-source", "builtInToo");
    },
    "--guesses": async () => {
      await choose("guess-source", "otherFile");
      await chooseList(page, next(), "guesses");
    },
    "--alphabet": () => choose("alphabet", next()),
    "--length": () => choose("analysed-length", next().replace("all", "0")),
    "--first-letter": () => choose("analysed-letter", next()),
    "--strategy": async () => {
      const name = next();
      if (name === "optimal") button = "#prove";
      else await choose("strategy", name);
    },
    "--opener": () => page.fill("#openers", next()),
    "--compare": async () => {
      const names = next();
      await choose("task", names.startsWith("entropy") ? "strategies" : "openers");
      if (names.endsWith("optimal")) button = "#prove";
      if (!names.startsWith("entropy")) await page.fill("#openers", names.replace(/\+(?=[A-Z])/g, " "));
    },
    "--rank-openers": async () => {
      await choose("task", "ranking");
      await page.fill("#ranked", next());
    },
    "--tries": () => page.fill("#tries", next()),
    "--time-limit": () => page.fill("#seconds", next()),
    "--hard": () => choose("hard-mode", "hard"),
    "--ultra-hard": () => choose("hard-mode", "ultra-hard"),
    "--vocabulary": () => choose("vocabulary", next()),
    "--all-targets": () => page.check("#all-targets"),
    "--prior": () => page.setChecked("#weighted", next() === "frequency"),
  };
  while (rest.length > 0) await (steps[next()] ?? assert.fail(`no field for one of ${args.join(" ")}`))();
  return button;
}

export async function shownReport(page: Page): Promise<Frame> {
  const frame = await (await page.waitForSelector("iframe.ready", { timeout: 120_000 })).contentFrame();
  assert(frame);
  return frame;
}

/** Presses the button, and waits for the report that it brings. */
export async function runAnalysis(page: Page, button = "#evaluate"): Promise<Frame> {
  const earlier = await page.$("iframe");
  await page.click(button);
  await earlier?.waitForElementState("hidden", { timeout: 120_000 });
  await page.locator("iframe.ready, .state .error:not(:empty)").waitFor({ timeout: 120_000 });
  assert.equal(await page.textContent(".state .error"), "");
  return shownReport(page);
}
