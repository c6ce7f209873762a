// The same requests, good and bad, through the commands, the Python module and the page's WebAssembly.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import type { Options } from "../../tools/web/motus/request.ts";
import { root } from "./harness.ts";
import { loadLibrary } from "./library.ts";

type Task = "advise" | "evaluate";
/** The last is the code of the error, if one is due. */
type Case = [task: Task, options: Options, operands: string[], code?: string];

const cases: Case[] = [
  ["advise", {}, ["BRAVOS=B.a..."]],
  ["advise", { for: "sutom", exclude: ["BANANE"], top: 3 }, ["BRAVOS=B.a..."]],
  ["advise", { for: "wordle", "ultra-hard": true }, ["CRANE=01002"]],
  ["advise", {}, ["..O.."]],
  ["advise", { has: "E", lacks: "R", strategy: "minimax" }, ["B6"]],
  ["advise", { vocabulary: "all" }, ["E8"]],
  ["advise", { vocabulary: "comon" }, ["B"], "vocabulary.unknown"],
  ["advise", { hard: true, "ultra-hard": true }, ["B"], "option.conflict"],
  ["advise", { for: "wordle", rules: "motus" }, [], "option.other_rules"],
  ["advise", { for: "scrabble" }, [], "option.bad_choice"],
  ["advise", { top: -1 }, ["B"], "option.bad_integer"],
  ["advise", { "time-limit": 5 }, ["B"], "option.needs_value"],
  ["advise", { column: "mot" }, ["B"], "option.needs"],
  ["evaluate", { length: "5-6", "first-letter": "Z" }, []],
  ["evaluate", { for: "sutom", "first-letter": "K", hard: true }, []],
  ["evaluate", { "first-letter": "J", compare: "entropy,optimal", "time-limit": 1000 }, []],
  ["evaluate", { compare: "BRAVOS,BANANE+BOUCLE" }, []],
  ["evaluate", { "first-letter": "J", "rank-openers": 2, strategy: "optimal" }, []],
  ["evaluate", { length: "6-5" }, [], "eval.bad_length"],
  ["evaluate", { for: "wordle", "first-letter": "A" }, [], "option.needs_value"],
  ["evaluate", { compare: "entropy,minimax", strategy: "minimax" }, [], "option.conflict"],
  ["evaluate", { compare: "entropy,BRAVOS" }, [], "compare.mixed"],
  ["evaluate", { strategy: "optimal", "fewest-tries": true, tries: 4 }, [], "option.conflict"],
  ["evaluate", { strategy: "optimal", shard: "1/2" }, [], "option.needs"],
];

/** The words left and the suggestions, or the mean. */
function gist({ remaining, suggestions, mean }: { remaining?: number; suggestions?: { word: string }[]; mean?: number }): string {
  return mean?.toFixed(4) ?? `${remaining ?? ""} ${suggestions?.map(({ word }) => word).join() ?? ""}`;
}

function byCommand([task, options, operands]: Case): { status: number | null; stdout: string; stderr: string } {
  const flags = Object.entries(options).flatMap(([name, value]) => (value === true ? [`--${name}`] : [`--${name}=${String(value)}`]));
  const program = join(root, "build/bin", task === "advise" ? "motus-solve" : "motus-eval");
  return spawnSync(program, [...flags, "--format", "json", "--lang", "en", ...operands], { encoding: "utf8" });
}

const inPython = `
import json, sys, motus
for task, options, operands, *_ in json.load(sys.stdin):
    keywords = {"game" if name == "for" else name.replace("-", "_"): value for name, value in options.items()}
    try:
        print(json.dumps(getattr(motus, task)(*operands, **keywords)._fields))
    except motus.InputError as error:
        print(json.dumps({"code": error.code}))`;

void test("a request means the same in every front end", async (context) => {
  const library = await loadLibrary();
  const env = { ...process.env, PYTHONPATH: join(root, "build/python") };
  const python = execFileSync("/usr/bin/python3", ["-c", inPython], { input: JSON.stringify(cases), env, encoding: "utf8" }).split("\n");
  for (const [index, one] of cases.entries()) {
    const [task, options, operands, code] = one;
    await context.test(JSON.stringify(one), async () => {
      const command = byCommand(one);
      const module = JSON.parse(python[index] ?? "") as object;
      const page = task === "advise"
        ? library.call<object>("advise", { options, operands })
        : library.call("analyse", { options }).then(() => library.call<object>("analysisReport", {}));
      if (code === undefined) {
        const expected = gist(JSON.parse(command.stdout) as object);
        assert.match(expected, /^\d+(\.\d+| [A-Z,]+)$/);
        assert.deepEqual([gist(module), gist(await page)], [expected, expected]);
        return;
      }
      await assert.rejects(page, { code });
      assert.deepEqual(module, { code });
      assert.equal(command.status, 2);
      assert.match(command.stderr, new RegExp(`${Object.keys(options).join("|")}|BRAVOS`));
    });
  }
});
