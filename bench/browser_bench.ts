// Evaluations in motus.html beside motus-eval on one thread. Usage: ./dev web-bench [NAME]
// Both also write the report. The times are CPU times, which a busy machine blurs less than the
// clock: that of the page's workers, read from Linux's /proc, and that of the whole process.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { fillForm, runAnalysis } from "../tests/web/analysis_form.ts";
import { folder } from "../tests/web/evaluation.ts";
import { command, desktop, pageTest, root } from "../tests/web/harness.ts";
import "./phone_bench.ts";
import { renderers } from "./renderers.ts";
import "./teach_page_bench.ts";

const jobs = [
  "--length all",
  "--for wordle",
  "--length 8 --all-targets",
  "--length all --strategy lookahead",
  "--length all --strategy optimal",
  "--length 7 --first-letter B --all-targets --strategy optimal",
];

/** The command's own choice, then those of the narrower kernels that this CPU has. */
const kernels = [[], ["--simd", "avx2"], ["--simd", "sse4"]]
  .filter((option) => command("motus-eval", ["--length", "4", ...option]) !== "");

function nativeSeconds(args: string[], total: string): number {
  const program = [join(root, "build/bin/motus-eval"), ...args, "--threads", "1", "--html", join(folder, "report.html")];
  return Math.min(...[1, 2, 3].map(() => {
    const run = spawnSync("bash", ["-c", 'time "$@" 2>/dev/null', "bash", ...program],
      { encoding: "utf8", env: { ...process.env, LC_ALL: "C.UTF-8", TIMEFORMAT: "%U %S" } });
    assert.match(run.stdout, new RegExp(`^Total guesses +${total}$`, "m"));
    return run.stderr.split(" ").reduce((sum, seconds) => sum + Number(seconds), 0);
  }));
}

async function workerSeconds(page: Page): Promise<number> {
  let nanoseconds = 0;
  for (const id of await renderers(page)) {
    for (const thread of readdirSync(`/proc/${id}/task`)) {
      const read = (name: string): string => readFileSync(`/proc/${id}/task/${thread}/${name}`, "utf8");
      if (read("comm").startsWith("DedicatedWorker")) nanoseconds += parseInt(read("schedstat"));
    }
  }
  return nanoseconds / 1e9;
}

for (const job of jobs.filter((options) => options.includes(process.argv[2] ?? ""))) {
  pageTest(job, { page: "motus.html#analyse", ...desktop }, async (page) => {
    const button = await fillForm(page, job.split(" "));
    const times: number[] = [];
    let total = "";
    for (let run = 0; run < 3; ++run) {
      const before = await workerSeconds(page);
      const report = await runAnalysis(page, button);
      times.push(await workerSeconds(page) - before);
      total = await report.locator("#figures div", { hasText: "Total guesses" }).locator("dd").innerText();
    }
    const least = Math.min(...times);
    const ratios = kernels.map((option) => {
      const seconds = nativeSeconds([...job.split(" "), ...option], total.replaceAll(",", ""));
      return `${option[1] ?? "native"} ${seconds.toFixed(3)} s (x${(least / seconds).toFixed(2)})`;
    });
    console.log(`${job}: page ${least.toFixed(3)} s (${times[0]?.toFixed(3) ?? ""} s at first), ${ratios.join(", ")}`);
  });
}

// By the clock, from the start of the navigation to the daily word's keyboard, each in a new session.
for (let run = 0; run < 5 && "opening".includes(process.argv[2] ?? ""); ++run) {
  const prepare = (page: Page): Promise<unknown> => page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".keyboard")) performance.mark("playable");
    }).observe(document, { childList: true, subtree: true });
  });
  pageTest("opening", { page: "motus.html", ...desktop, prepare }, async (page) => {
    await page.locator(".keyboard").waitFor();
    const time = await page.evaluate(() => performance.getEntriesByName("playable")[0]?.startTime ?? NaN);
    console.log(`opening: ${(time / 1000).toFixed(2)} s`);
  });
}

// The openers, which are the slowest suggestions. Each choice of a game asks for advice afresh.
for (const game of ["wordle", "lemot"].filter((name) => `advice ${name}`.includes(process.argv[2] ?? ""))) {
  pageTest(`advice ${game}`, { page: "motus.html#solve", ...desktop }, async (page) => {
    const times: number[] = [];
    for (let run = 0; run < 3; ++run) {
      await page.locator("#game-sutom").click();
      await page.locator(".suggestions").waitFor({ state: "detached" });
      const before = await workerSeconds(page);
      await page.locator(`#game-${game}`).click();
      await page.locator(".suggestions").waitFor();
      times.push(await workerSeconds(page) - before);
    }
    console.log(`advice ${game}: ${times.map((seconds) => seconds.toFixed(2)).join(", ")} s`);
  });
}
