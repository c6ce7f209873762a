// The pages keep to what the oldest browsers of the manual have.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktop, pageTest, root } from "./harness.ts";
import { challenge, guess, sees } from "./player.ts";

const textOf = (path: string): string => readFileSync(join(root, path), "utf8");

void test("the manual names the browsers that the pages are built for", () => {
  const targets = [...textOf("tools/web/build/bundle.ts").matchAll(/"(chrome|firefox|safari)([\d.]+)"/g)];
  assert.equal(targets.length, 3);
  for (const manual of ["docs/browser.md", "docs/joueurs.md"]) {
    for (const [, name = "", version = ""] of targets) assert.match(textOf(manual), new RegExp(`${name}\\D{1,12}${version}`, "i"));
  }
});

void test("no script or style needs Firefox 119 or 121", () => {
  const sources = ["tools/web/motus", "tools/web/shared", "tools/web/teach", "lib/report/page"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)));
  assert.deepEqual(sources.filter((path) => /\.(ts|js|css)$/.test(path) && /:has\(|\baria[A-Z]/.test(textOf(path))), []);
});

pageTest("the question before leaving is put as Chrome 111 needs it", {
  page: `motus.html#${challenge("BANANE")}`, ...desktop,
  prepare: (page) => page.addInitScript(() => Object.defineProperty(Storage.prototype, "setItem", { value: undefined })),
}, async (page) => {
  await guess(page, "bravos");
  await sees(page, "export your games before you leave");
  const returned = await page.evaluate(() => {
    const answer = { returnValue: "" };
    const event = Object.defineProperty(new Event("beforeunload", { cancelable: true }), "returnValue", {
      set: (value: string) => (answer.returnValue = value),
    });
    dispatchEvent(event);
    return answer.returnValue;
  });
  assert(returned);
});
