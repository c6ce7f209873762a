// motus-teach.html on 35 files, from the opening of the page to the last mark.
// Usage: ./dev web-bench teach
import assert from "node:assert/strict";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pageTest } from "../tests/web/harness.ts";
import { choose, commandMarks, folderOf, graded, opening, pageMarks, writeSamples } from "../tests/web/teach.ts";

const SIZE = 35;

const classes = {
  "teach, whole programs": ["independent", "cases", "correct"],
  "teach, one change each": ["changes"],
};

for (const [name, kinds] of Object.entries(classes).filter(([title]) => title.includes(process.argv[2] ?? ""))) {
  pageTest(name, opening, async (page, context) => {
    const folder = folderOf(context);
    writeSamples("motus", folder, kinds);
    for (const extra of readdirSync(folder).sort().slice(SIZE)) rmSync(join(folder, extra), { recursive: true });
    await choose(page, "folder", folder);
    await graded(page);
    const seconds = await page.evaluate(() => performance.now() / 1000);
    const marks = await pageMarks(page);
    assert.equal(marks.length, SIZE);
    assert.deepEqual(marks, commandMarks(folder));
    console.log(`${name}: ${SIZE} files in ${seconds.toFixed(1)} s`);
  });
}
