import assert from "node:assert/strict";
import { test } from "node:test";
import { fillIn } from "../../lib/report/page/shared.js";

void test("below two is singular in French, and only one is in English", () => {
  const formsOf = (formByCount: string, ...counts: string[]): string =>
    counts.map((count) => fillIn([["one", "few", "many"], 1, formByCount], ["", count])).join(" ");
  assert.equal(formsOf("001", "0", "1", "1,5", "2", "1000"), "one one one few few");
  assert.equal(formsOf("101", "0", "1", "1.5", "2", "1,001"), "few one few few few");
});

void test("a value stays text", () => {
  assert.equal(fillIn([["{0} {1}"]], ["{1}", "$&"]), "{1} $&");
});
