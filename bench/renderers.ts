import assert from "node:assert/strict";
import type { Page } from "playwright-core";

/** The ids of the processes in which Chromium runs its pages and their workers. */
export async function renderers(page: Page): Promise<number[]> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  assert(session);
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
}
