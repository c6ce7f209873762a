// Everyday actions in motus.html, by the clock, on a processor four times as slow.
import type { Page } from "playwright-core";
import { pageTest, phone } from "../tests/web/harness.ts";
import { challenge, guess, press } from "../tests/web/player.ts";
import { renderers } from "./renderers.ts";

const slowdown = 4;

/** Chromium's own throttle spares the workers, so this pauses the page's process. Returns what ends that. */
async function slowDown(page: Page): Promise<() => void> {
  const ids = await renderers(page);
  const signal = (name: NodeJS.Signals): void => {
    for (const id of ids) process.kill(id, name);
  };
  let owed = 0, since = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    owed += (now - since) * (owed > 0 ? -1 : slowdown - 1);
    since = now;
    signal(owed > 0 ? "SIGSTOP" : "SIGCONT");
  }, 2);
  return () => {
    clearInterval(timer);
    signal("SIGCONT");
  };
}

/** From a click on `control`, or the choice of C in it, until `result` is there, by the page's own clock. */
async function time(page: Page, name: string, control: string, result: string, text = ""): Promise<void> {
  const element = await page.locator(control).last().elementHandle();
  const resume = await slowDown(page);
  try {
    const seconds = await element.evaluate((target: HTMLElement, [selector, part]) => new Promise<number>((done) => {
      const start = performance.now();
      new MutationObserver(() => {
        if (document.querySelector(selector)?.textContent.includes(part)) done((performance.now() - start) / 1000);
      }).observe(document, { childList: true, subtree: true });
      if (target instanceof HTMLSelectElement) {
        target.value = "C";
        target.dispatchEvent(new Event("change", { bubbles: true }));
      } else {
        target.click();
      }
    }), [result, text] as const);
    console.log(`phone, ${name}: ${seconds.toFixed(2)} s`);
  } finally {
    resume();
  }
}

const games = [
  ["wordle", "english", "guano", ["raise", "clout", "guano"]],
  ["lemot", "wordle", "pluie", ["tarie", "coule", "pluie"]],
  ["sutom", "motus", "charrette", ["carotides", "chaperons", "charrette"]],
] as const;

// Each test has a new session, so its code is not yet optimised.
for (const [game, variant, target, words] of games.filter(([name]) => `phone ${name}`.includes(process.argv[2] ?? ""))) {
  pageTest(`phone, opener of ${game}`, { page: "motus.html#solve", ...phone }, async (page) => {
    await press(page, "SUTOM");
    await page.locator("#length").selectOption("9");
    await time(page, `opener of ${game}`, game === "sutom" ? "#first" : `#game-${game}`, ".suggestions");
  });
  pageTest(`phone, game of ${game}`, { page: `motus.html#${challenge(target.toUpperCase(), { variant })}`, ...phone }, async (page) => {
    await time(page, `first hint of ${game}`, "#hint", "#main", "Hint: try");
    await guess(page, ...words);
    await time(page, `review of ${game}`, "#review", "dialog .gauges");
  });
}
