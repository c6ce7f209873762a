#!/usr/bin/env python3
"""Prints docs/results.md: the optimal strategy of each class, beside entropy's.

Usage: results.py MOTUS_EVAL FOLDER

Each report is kept in FOLDER, so that a run that is stopped can go on. Empty it to start afresh.
"""

import functools
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TRIES = 6
SECONDS_FOR_A_CLASS = 600
SECONDS_FOR_EVERY_WORDLE_WORD = 90

CRUDE_WORDS = Path(__file__).parent.parent / "data" / "unfit_words.txt"

Report = dict[str, Any]


@dataclass
class Part:
    title: str
    options: list[str]
    lengths: range
    seconds: int = SECONDS_FOR_A_CLASS


PARTS = [
    Part("SUTOM, weighted", ["--for", "sutom"], range(6, 10)),
    Part("Common targets", [], range(4, 13)),
    Part("Every accepted word", ["--all-targets"], range(4, 13)),
    Part("Wordle rules, common targets", ["--rules", "wordle"], range(5, 6)),
    Part("Wordle rules, every accepted word", ["--rules", "wordle", "--all-targets"], range(5, 6),
         SECONDS_FOR_EVERY_WORDLE_WORD),
]

GRID = ["--for", "sutom", "--length", "6-9", "--grid"]

TITLE = f"""# The best openers in French

## For a game of SUTOM

The common word to start with, for each first letter and length, by
`motus-eval {' '.join(GRID)}`. These are the first suggestions of `motus-solve`,
which are searched and not proven.
"""

INTRODUCTION = """
## Optimal strategies

The least mean number of guesses of a strategy that always wins, on the built-in lists, beside that
of `entropy`. A class is a length and, under Motus rules, a first letter.

| Targets | Letters | Words | Best mean | `entropy` | Proof |
|---|--:|--:|--:|--:|---|"""

METHOD = f"""
`./dev results` makes this page. A row comes from these commands, with its part's options:

```sh
motus-eval --length 6 --first-letter B --strategy optimal --time-limit {SECONDS_FOR_A_CLASS}
motus-eval --length 6 --first-letter B
```

A proof covers the strategies that always win within {TRIES} tries. Where none does, the row comes
from `--fewest-tries`. Where several openers are best, one is shown. With `--for`, each mean is
weighted by how likely the game is to draw each word; that mean is what is proven least, and not
the total.

Only `--all-targets` lets a strategy play every word. The other parts use the
[vocabulary](real-games.md#words-that-people-know) `clean`, which has no crude or obscure word.
Where `--vocabulary all` does better, the column "Any word" gives its total, or its weighted mean.
A crude opener is shown as a dash, and the command gives it."""

HEADER = "| Letter | Targets | Opener | Total | Mean | Worst | Entropy | Mean | Worst | Proof |"
RULE = "|---|--:|---|--:|--:|--:|---|--:|--:|---|"


class Evaluator:
    def __init__(self, program: str, folder: Path) -> None:
        self.program = program
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def evaluate(self, *options: str) -> Report:
        kept = self.folder / "_".join(option.lstrip("-") for option in options)
        if not kept.exists():
            command = [self.program, "--format", "json", *options]
            done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
            if done.returncode not in (0, 1):
                sys.exit(f"results.py: {' '.join(command)} failed")
            kept.write_bytes(done.stdout)
        report: Report = json.loads(kept.read_bytes())
        return report

    def prove(self, options: list[str], seconds: int) -> Report:
        search = [*options, "--strategy", "optimal", "--time-limit", str(seconds)]
        report = self.evaluate(*search)
        return self.evaluate(*search, "--fewest-tries") if "error" in report else report


def mean_of(report: Report) -> str:
    return f"{report.get('weighted_mean', report['mean']):.4f}"


def shown(opener: str) -> str:
    return "-" if opener in crude_words() else opener


@functools.cache
def crude_words() -> frozenset[str]:
    return frozenset(CRUDE_WORDS.read_text(encoding="utf-8").splitlines())


def proof_of(best: Report) -> str:
    if best["proven"]:
        proof = "proven"
    elif "weighted_lower_bound" in best:
        proof = f"within {1 - best['weighted_lower_bound'] / best['weighted_mean']:.2%}"
    else:
        proof = f"not proven; the total is at least {best['lower_bound']}"
    if best["failures"] > 0:
        proof += f"; loses {best['failures']}"
    return proof if best["tries"] == TRIES else f"{proof}; needs {best['tries']} tries"


def gain_of(free: Report, best: Report) -> str:
    """What a strategy that may play any word reaches, if that is better."""
    if "weighted_mean" in best:
        return mean_of(free) if mean_of(free) < mean_of(best) else ""
    return str(free["total_guesses"]) if free["total_guesses"] < best["total_guesses"] else ""


def row(cells: list[object]) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def tabulate(evaluator: Evaluator, part: Part, length: int) -> tuple[str, list[str]]:
    """The row of the summary, and the lines of the length's own table."""
    options = [*part.options, "--length", str(length)]
    entropy = evaluator.evaluate(*options)
    is_weighted = "weighted_mean" in entropy
    is_clean = entropy["vocabulary"] != "all"
    lines = [f"\n### {length} letters\n",
             HEADER + " Any word |" * is_clean, RULE + "--:|" * is_clean]
    reports = []
    for greedy in entropy["classes"]:
        letter = greedy["first_letter"]
        own = [*options, "--first-letter", letter] if letter else options
        best = evaluator.prove(own, part.seconds)
        reports.append(best)
        free = [evaluator.prove([*own, "--any-word"], part.seconds)] if is_clean else []
        lines.append(row([
            letter or "Any", best["targets"],
            shown(best["classes"][0]["opener"]), best["total_guesses"], mean_of(best),
            best["worst"],
            shown(greedy["opener"]), mean_of(evaluator.evaluate(*own) if is_weighted else greedy),
            greedy["worst"], proof_of(best), *(gain_of(one, best) for one in free),
        ]))
    total = sum(best["total_guesses"] for best in reports)
    mean = f"{total / entropy['targets']:.4f}"
    if is_weighted:
        # The classes' shares of the weight are known only to a run of them all.
        mean = mean_of(evaluator.prove(options, part.seconds))
    proven = sum(best["proven"] for best in reports)
    proof = f"{proven} of {len(reports)} classes" if len(reports) > 1 else proof_of(reports[0])
    return row([part.title, length, entropy["targets"], mean, mean_of(entropy), proof]), lines


def grid_of(report: Report) -> list[str]:
    openers = {(cell["first_letter"], cell["length"]): cell["opener"] for cell in report["classes"]}
    letters, lengths = (sorted(set(column)) for column in zip(*openers))
    return [row(["Letter", *lengths]), "|---" * (len(lengths) + 1) + "|"] + [
        row([letter, *(shown(openers.get((letter, length), "-")) for length in lengths)])
        for letter in letters]


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    evaluator = Evaluator(sys.argv[1], Path(sys.argv[2]))
    summary = [TITLE, *grid_of(evaluator.evaluate(*GRID)), INTRODUCTION]
    details = [METHOD]
    for part in PARTS:
        options = f"`{' '.join(part.options)}`" if part.options else "No option"
        details.append(f"\n## {part.title}\n\n{options}, and {part.seconds} seconds a class.")
        for length in part.lengths:
            line, table = tabulate(evaluator, part, length)
            summary.append(line)
            details += table
    print("\n".join(summary + details))


if __name__ == "__main__":
    main()
