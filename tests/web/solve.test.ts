import assert from "node:assert/strict";
import { checkAccessibility, command, pageTest, phone } from "./harness.ts";

for (const served of [false, true]) {
  const from = served ? "a server" : "a file";
  pageTest(`suggests what motus-solve does, from ${from}`, { page: "motus.html#solve", served, ...phone }, async (page) => {
    await page.getByLabel("Rows").fill("BRAVOS=B.a...");
    await page.keyboard.press("Enter");
    await page.getByRole("listitem").first().waitFor();
    const expected = JSON.parse(command("motus-solve", ["BRAVOS=B.a...", "--format", "json"])) as {
      suggestions: { word: string }[];
    };
    assert.deepEqual(await page.getByRole("listitem").allTextContents(), expected.suggestions.map(({ word }) => word));
    await checkAccessibility(page);
  });
}
