#!/usr/bin/env python3
"""Prints docs/results.md: the optimal strategy of each class, beside entropy's.

Usage: results.py MOTUS_EVAL
"""

import json
import subprocess
import sys
from typing import Any

LENGTHS = range(5, 11)
TRIES = 6
SECONDS_FOR_A_CLASS = 600
PARTS: dict[str, list[str]] = {"Common targets": [], "Every accepted word": ["--all-targets"]}

Report = dict[str, Any]

INTRODUCTION = f"""# Optimal strategies for French Motus

For each length and first letter of the built-in lists: the strategy with the least total of guesses
that always wins within {TRIES} tries, beside `entropy`. Where several openers reach that total, one
is shown. `./dev results` makes this page. A row comes from these commands, with `--all-targets` for
the second part:

```sh
motus-eval --length 6 --first-letter B --strategy optimal --time-limit {SECONDS_FOR_A_CLASS}
motus-eval --length 6 --first-letter B
```

Where no strategy always wins within {TRIES} tries, the row comes from `--fewest-tries`.
"""

HEADER = """| Letter | Targets | Opener | Total | Mean | Worst | Entropy | Mean | Worst | Proof |
|---|--:|---|--:|--:|--:|---|--:|--:|---|"""


def evaluate(program: str, *options: str) -> Report:
    done = subprocess.run(
        [program, "--format", "json", *options], stdout=subprocess.PIPE, check=False
    )
    if done.returncode not in (0, 1):
        sys.exit(f"results.py: {program} {' '.join(options)} failed")
    report: Report = json.loads(done.stdout)
    return report


def prove(program: str, options: list[str]) -> Report:
    search = [*options, "--strategy", "optimal", "--time-limit", str(SECONDS_FOR_A_CLASS)]
    report = evaluate(program, *search)
    return evaluate(program, *search, "--fewest-tries") if "error" in report else report


def proof_of(best: Report) -> str:
    proof = "proven" if best["proven"] else f"at least {best['lower_bound']}"
    return proof if best["tries"] == TRIES else f"{proof}; needs {best['tries']} tries"


def row(cells: list[object]) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def print_length(program: str, options: list[str]) -> None:
    entropy = evaluate(program, *options)
    print(HEADER)
    reports = []
    for greedy in entropy["classes"]:
        best = prove(program, [*options, "--first-letter", greedy["first_letter"]])
        reports.append(best)
        print(row([
            greedy["first_letter"], best["targets"],
            best["classes"][0]["opener"], best["total_guesses"], f"{best['mean']:.4f}",
            best["worst"],
            greedy["opener"], f"{greedy['mean']:.4f}", greedy["worst"],
            proof_of(best),
        ]), flush=True)
    total = sum(best["total_guesses"] for best in reports)
    proven = sum(best["proven"] for best in reports)
    print(row([
        "All", entropy["targets"],
        "", total, f"{total / entropy['targets']:.4f}", max(best["worst"] for best in reports),
        "", f"{entropy['mean']:.4f}", entropy["worst"],
        f"{proven} of {len(reports)} proven",
    ]))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(INTRODUCTION, end="")
    for title, options in PARTS.items():
        print(f"\n## {title}")
        for length in LENGTHS:
            print(f"\n### {length} letters\n")
            print_length(sys.argv[1], [*options, "--length", str(length)])


if __name__ == "__main__":
    main()
