// What motus-teach.html shows of one pupil.
import assert from "node:assert/strict";
import { pageTest } from "./harness.ts";
import { drop, folderOf, graded, openPupil, opening, sample, shows } from "./teach.ts";

const plain = sample("motus/correct/plain.py");

pageTest("opens a sheet with the pupil's name, and says that a PDF cannot be shown", opening, async (page, context) => {
  await drop(page, ".drop", [folderOf(context, { "Zoé Martin/jeu.py": plain, "Zoé Martin/rapport.pdf": "%PDF-1.7\n\0" })]);
  await graded(page);
  await openPupil(page, "Zoé Martin");
  await shows(page, "#sheet", /^Zoé Martin : 17 \/ 17/);
  await page.locator("#file").selectOption({ label: "rapport.pdf" });
  await page.getByText("This file cannot be shown here").waitFor();
  assert.equal(await page.locator(".code").count(), 0);
});
