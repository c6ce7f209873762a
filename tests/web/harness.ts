// Drives the built pages in Chromium. A test fails on any request, any breach of the page's
// Content-Security-Policy and any uncaught error.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join, resolve } from "node:path";
import { after, test, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium, type Browser, type BrowserContextOptions, type Frame, type Page } from "playwright-core";

/** npm runs the tests in tools/web. */
export const root = resolve("../..");

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const desktop = { viewport: { width: 1280, height: 800 } };

export interface Opening extends BrowserContextOptions {
  /** A file of build-web, perhaps with a fragment: "motus.html#solve". */
  page: string;
  /** From a static server on the loopback, and not as a file. */
  served?: boolean;
  /** The test tries what the page's policy must refuse. A request that goes out still fails it. */
  breachesPolicy?: boolean;
  /** Runs before the page opens. */
  prepare?: (page: Page) => Promise<unknown>;
}

let browser: Promise<Browser> | undefined;
after(async () => (await browser)?.close());

function launch(): Promise<Browser> {
  // The first is the same engine without a browser's own interface, which is built anew for each test.
  const executablePath = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  assert(executablePath, "Chromium is not on the PATH; run ./dev browser");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

async function serve(file: string, faults: string[]): Promise<Server> {
  const server = createServer((request, response) => {
    if (request.url !== "/page.html") faults.push(`the server was asked for ${request.url ?? ""}`);
    response.setHeader("Content-Type", "text/html").end(readFileSync(file));
  });
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  return server;
}

type Body = (page: Page, context: TestContext) => Promise<void>;

/** In English unless `locale` says otherwise, with storage of its own. Closing its context ends it all. */
async function open({ page: name, served, breachesPolicy, prepare, ...options }: Opening, faults: string[]): Promise<Page> {
  const [fileName = "", fragment] = name.split("#");
  const file = resolve(root, "build-web", fileName);
  const session = await (await (browser ??= launch())).newContext({ locale: "en-GB", ...options });
  session.setDefaultTimeout(20_000);
  const server = served ? await serve(file, faults) : undefined;
  session.on("close", () => server?.close().closeAllConnections());
  const address = server ? `http://127.0.0.1:${(server.address() as AddressInfo).port}/page.html` : pathToFileURL(file).href;

  const isOutside = (url: string): boolean => !/^(blob|data):/.test(url) && url.split("#")[0] !== address;
  await session.route((url) => isOutside(url.href), (route) => route.abort());
  session.on("request", (request) => {
    if (isOutside(request.url())) faults.push(`request for ${request.url()}`);
  });
  session.on("weberror", (error) => faults.push(String(error.error().stack).slice(0, 2000)));
  session.on("console", (message) => {
    if (!breachesPolicy && /Content.Security.Policy/i.test(message.text())) faults.push(message.text().slice(0, 2000));
  });

  const page = await session.newPage();
  await prepare?.(page);
  await page.goto(fragment === undefined ? address : `${address}#${fragment}`);
  return page;
}

/** A test of one page. */
export function pageTest(title: string, opening: Opening, body: Body): void {
  void test(title, async (context) => {
    const faults: string[] = [];
    const page = await open(opening, faults);
    context.after(() => page.context().close());
    try {
      await body(page, context);
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}

/** Gives a `pageTest` whose tests pass one page on, with `reset` between them. One that fails passes nothing on. */
export function sharingPage(opening: Opening, reset: (page: Page) => Promise<void>): (title: string, body: Body) => void {
  const faults: string[] = [];
  let passedOn: Page | undefined;
  return (title, body) => void test(title, async (context) => {
    const used = passedOn;
    passedOn = undefined;
    const page = used ?? await open(opening, faults);
    try {
      if (used) await reset(page);
      await body(page, context);
      passedOn = page;
    } finally {
      if (!passedOn) await page.context().close();
      assert.deepEqual(faults.splice(0), []);
    }
  });
}

/** axe-core finds nothing, and the page does not scroll sideways. */
export async function checkAccessibility(page: Page | Frame): Promise<void> {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const finite = document.getAnimations().filter((a) => a.effect?.getTiming().iterations !== Infinity);
    await Promise.allSettled(finite.map((animation) => animation.finished));
    const results = await (globalThis as unknown as { axe: typeof axe }).axe.run({ iframes: false, preload: false });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 200)}: ${node.failureSummary ?? ""}`));
  });
  assert.deepEqual(violations, []);
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert(excess <= 0, `the page is ${excess} px too wide`);
}

/** What one of the native programs prints, in English unless the arguments say otherwise. */
export function command(
  program: string,
  args: string[],
  { input = "", env = {} }: { input?: string; env?: Record<string, string> } = {},
): string {
  const run = spawnSync(resolve(root, "build/bin", program), args, {
    input,
    env: { ...process.env, LC_ALL: "C.UTF-8", ...env },
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 600_000,
  });
  if (run.error) throw run.error;
  return run.stdout;
}
