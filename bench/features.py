"""Times each feature through each interface, on three sizes of input, and prints a table.

Usage, from the checkout's root: features.py [NAME], where NAME picks rows. `./dev bench features`
builds what it needs first.
"""

import collections
import functools
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

BIN = Path("build/bin").resolve()
PAGE_CALL = "node_modules/.motus/call.mjs"
PUPILS = Path("tests/teach/submissions/independent/motus").resolve()
QUICK_SECONDS = 0.5  # A quicker job is run three times.

IN_PYTHON = """
import json, sys, time, motus
call, operands, keywords = json.load(sys.stdin)
start = time.perf_counter()
result = getattr(motus, call.removesuffix(".to_html"))(*operands, **keywords)
if call.endswith(".to_html"):
    result.to_html()
print(time.perf_counter() - start)
"""

Options = dict[str, Any]


@dataclass
class Job:
    """One piece of work, as each interface that has it is asked for it."""

    command: list[str]
    python: tuple[str, list[Any], Options] | None = None
    page: list[tuple[str, Options]] = field(default_factory=list)  # The calls, in order.
    typed: str = ""
    verdicts: int = 0  # Of every guess against every target.


def flags(options: Options) -> list[str]:
    return [f"--{name}" + ("" if value is True else f"={value}") for name, value in options.items()]


def keywords(options: Options) -> Options:
    named = {"game" if name == "for" else name.replace("-", "_"): value
             for name, value in options.items()}
    return {**named, "threads": 1}


@functools.cache
def words(*options: str) -> list[str]:
    return subprocess.check_output([BIN / "motus-teach", "words", *options], text=True).split()


def verdicts_in(options: Options) -> int:
    def classes(*which: str) -> collections.Counter[tuple[int, str]]:
        return collections.Counter(
            (len(word), "" if "for" in options else word[0]) for word in words(*which)
            if options["length"] in ("all", len(word)))

    guesses = classes("--all-targets")
    targets = guesses if "for" in options or "all-targets" in options else classes()
    return sum(count * guesses[key] for key, count in targets.items())


# One class under Wordle rules, of 2,240, 7,463 and 63,496 words.
def one_class(size: int) -> Options:
    return {"for": "lemot", "length": (4, 5, 10)[size]}


# The classes of Motus: 2,240, 30,480 and some 333,000 words, or 465, 1,015 and 10,053 targets.
def every_word(size: int) -> Options:
    return {"all-targets": True, "length": (4, 7, "all")[size]}


def common_words(size: int) -> Options:
    return {"length": (4, 5, "all")[size]}


def game_of(size: int) -> list[str]:
    """Two guesses, then the target."""
    return random.Random(size).sample(words(f"--length={one_class(size)['length']}"), 3)


def solving(call: str, options: Options, operands: list[str], *more: str) -> Job:
    return Job(["motus-solve", "--threads=1", *more, *flags(options), *operands],
               (call, operands, keywords(options)))


def suggest(size: int) -> Job:
    job = solving("advise", one_class(size), [])
    job.page = [("advise", {"options": one_class(size)})]
    job.verdicts = verdicts_in(one_class(size))
    return job


def review(size: int) -> Job:
    moves = game_of(size)
    options = {"for": "lemot", "target": moves[-1]}
    job = solving("review", options, moves, "--review")
    job.page = [("review_game", {"options": options, "operands": moves})]
    job.verdicts = verdicts_in(one_class(size))
    return job


def hint(size: int) -> Job:
    target = game_of(size)[-1]
    saved = {"variant": "wordle", "hard": "off", "target": target, "moves": []}
    return Job(["motus-play", "--rules=wordle", f"--target={target}"],
               page=[("hint", {"round": saved})], typed="?hint\n")


def boards(size: int) -> Job:
    job = solving("advise_boards", one_class(size), [], "--boards=4")
    job.python = ("advise_boards", [4], keywords(one_class(size)))
    job.verdicts = verdicts_in(one_class(size))
    return job


def evaluation(classes: Callable[[int], Options], more: Options, size: int) -> Job:
    options = {**classes(size), **more}
    return Job(["motus-eval", "--threads=1", *flags(options)], ("evaluate", [], keywords(options)),
               [] if more.get("strategy") == "random" else [("analyse", {"options": options})],
               verdicts=verdicts_in(options))


def secrets(size: int) -> Job:
    path = Path(f"secrets-{size}.txt").resolve()
    count = (200, 2000, 20000)[size]
    drawn = random.Random(size).sample(words("--all-targets", "--length=9"), count)
    path.write_text("\n".join(drawn))
    options = {"for": "sutom", "secrets": str(path)}
    return Job(["motus-eval", "--threads=1", *flags(options)], ("evaluate", [], keywords(options)))


def hangman(size: int) -> Job:
    return Job(["motus-eval", "--threads=1", "--game=pendu", *flags(every_word(size))],
               ("evaluate_hangman", [], keywords(every_word(size))))


def verify(size: int) -> Job:
    path = str(Path(f"tree-{size}.json").resolve())
    subprocess.run([BIN / "motus-eval", *flags(every_word(size)), f"--tree={path}"], check=True,
                   capture_output=True)
    return Job(["motus-eval", "--threads=1", f"--verify={path}"], ("verify", [path], keywords({})))


def report(size: int) -> Job:
    job = evaluation(every_word, {}, size)
    job.command.append(f"--html={Path('report.html').resolve()}")
    job.python = ("evaluate.to_html", [], keywords(every_word(size)))
    job.page.append(("analysisReport", {}))
    return job


def read_list(size: int) -> Job:
    draw, path = random.Random(size), Path(f"list-{size}.csv").resolve()
    stems = draw.choices(words("--all-targets"), k=(3000, 100000, 1000000)[size])
    path.write_text("mot;fréquence\n" + "".join(
        f"{stem.lower()}{draw.choice('aeèiosé')};{draw.randrange(9999)}\n" for stem in stems))
    return Job(["motus-teach", "words", f"--dict={path}"], ("read_words", [str(path)], {}),
               [("readList", {"options": {}, "name": path.name, "path": str(path)})])


def grade(size: int) -> Job:
    folder, samples = Path(f"class-{size}").resolve(), sorted(PUPILS.glob("*.py"))
    folder.mkdir()
    for pupil in range((2, len(samples), 10 * len(samples))[size]):
        shutil.copy(samples[pupil % len(samples)], folder / f"{pupil}.py")
    return Job(["motus-teach", "grade", "--threads=1", str(folder)])


FEATURES: dict[str, Callable[[int], Job]] = {
    "Suggest": suggest,
    "Review": review,
    "Hint": hint,
    "Four boards": boards,
    "`entropy`": functools.partial(evaluation, every_word, {}),
    "`minimax`": functools.partial(evaluation, every_word, {"strategy": "minimax"}),
    "`lookahead`": functools.partial(evaluation, common_words, {"strategy": "lookahead"}),
    "`optimal`": functools.partial(evaluation, common_words, {"strategy": "optimal"}),
    "`random`": functools.partial(evaluation, common_words, {"strategy": "random"}),
    "Compare": functools.partial(evaluation, every_word, {"compare": "entropy,minimax"}),
    "Rank 5 openers": functools.partial(evaluation, common_words, {"rank-openers": 5}),
    "Secrets": secrets,
    "Hangman": hangman,
    "Verify": verify,
    "Report": report,
    "Read a list": read_list,
    "Grade": grade,
}


def measured(command: list[str], typed: str, tells_its_time: bool,
             folder: Path) -> tuple[float, int]:
    """The seconds, and the peak of memory in MB."""
    with tempfile.NamedTemporaryFile("r") as peak:
        runs: list[float] = []
        while len(runs) < (3 if min(runs, default=0) < QUICK_SECONDS else 1):
            start = time.perf_counter()
            # A child of this process would start from its peak.
            done = subprocess.run(["/usr/bin/time", "-f%M", f"-o{peak.name}", *command], cwd=folder,
                                  input=typed, text=True, capture_output=True, check=False)
            if done.returncode != 0:
                sys.exit(f"{' '.join(command)} failed: {done.stderr}")
            runs.append(float(done.stdout) if tells_its_time else time.perf_counter() - start)
        return min(runs), round(int(peak.read()) * 1024 / 1e6)


def timings(job: Job, root: Path) -> dict[str, tuple[float, int]]:
    command = [str(BIN / job.command[0]), *job.command[1:]]
    found = {"command": measured(command, job.typed, False, root)}
    if job.python:
        found["Python"] = measured([sys.executable, "-c", IN_PYTHON], json.dumps(job.python), True,
                                   root / "build/python")
    if job.page:
        found["page"] = measured(["node", PAGE_CALL], json.dumps(job.page), True,
                                 root / "tools/web")
    return found


def seconds_per_verdict() -> float:
    output = subprocess.run([BIN / "motus-bench", "--filter=verdict/8/", "--format=json"],
                            capture_output=True, check=True).stdout
    return float(min(row["ns_per_verdict"] for row in json.loads(output)["benchmarks"])) / 1e9


def shown(seconds: float) -> str:
    return f"{float(f'{seconds * 1000:.2g}'):,g}"


def main(pattern: str) -> None:
    root, rate = Path.cwd(), seconds_per_verdict()
    print("| Feature | Through | Small | Large | Ten times that | Growth | Peak, MB "
          "| Every verdict |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_DATA_HOME"] = folder
        for name, job_of in FEATURES.items():
            if not re.search(pattern, name, re.IGNORECASE):
                continue
            jobs = [job_of(size) for size in range(3)]
            small, large, largest = (timings(job, root) for job in jobs)
            floor = shown(jobs[-1].verdicts * rate) if jobs[-1].verdicts else ""
            for through, (seconds, peak) in largest.items():
                cells = [name, through, shown(small[through][0]), shown(large[through][0]),
                         shown(seconds), f"{seconds / large[through][0]:.1f}", f"{peak:,}", floor]
                print(f"| {' | '.join(cells)} |", flush=True)
                name = floor = ""


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "")
