"""Checks that the handed-out tests.py and `motus-teach grade` agree on the sample submissions.

Usage: agreement.py MOTUS_TEACH [--pyodide NODE_MODULES | --python COMMAND...]

Each sample states its findings, and grade_samples_test.cpp holds `grade` to them.
With --python, such as `wine python.exe`, that interpreter runs tests.py.
"""
import json
import py_compile
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SAMPLES = HERE / "submissions"
WORDS = "ARBRE\nBANANE\nBATEAU\nCHAT\nCHEVAL\nFENETRE\nJARDIN\nMAISON\n"
PROGRAM_NAMES = ("eleve", "main", "motus", "pendu")
STATUS_OF_SIGN = {"ok": "passed", "?": "check", "--": "failed", "FAILED": "failed"}
# Only a process of its own can be stopped, or bounded, when these run.
NEED_A_PROCESS = ("cannot_be_interrupted", "eats_memory", "ruins_its_process", "forges_its_mark")


def samples_of(game):
    """The kind, the path and the findings of each."""
    for sample in sorted((SAMPLES / game).glob("*/*.py")):
        kind = sample.parent.name
        first_line = sample.read_bytes().splitlines()[0]
        yield kind, sample, first_line.decode() if kind == "changes" else ""
    for kind in ("cases", "independent"):
        for row in (SAMPLES / kind / "expected.tsv").read_text(encoding="utf-8").splitlines():
            its_game, name, findings, *_ = row.split("\t")
            if its_game == game:
                yield kind, SAMPLES / kind / game / name, findings


def write_sample(kind, sample, folder):
    """As submissions/README.md says to make it. Returns the path of its program."""
    if sample.is_dir():
        shutil.copytree(sample, folder)
    else:
        text = sample.read_bytes()
        if kind == "changes":
            plain = (sample.parent.parent / "correct/plain.py").read_bytes()
            text = text + plain if sample.name.startswith("top_") else plain + text
        folder.mkdir(parents=True)
        (folder / "eleve.py").write_bytes(text)
    (folder / "liste_francais_modifiee.txt").write_text(WORDS)
    (program,) = (file for file in folder.glob("*.py") if file.stem in PROGRAM_NAMES)
    return program


def statuses_in(output):
    return {name: STATUS_OF_SIGN[sign]
            for sign, name in re.findall(r"^(ok|\?|--|FAILED) +(\w+)(?:$|:)", output, re.M)}


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace",
                          stdin=subprocess.DEVNULL, **options)


def write_game(teach, game, folder, mode):
    """Its tests.py and its samples. Returns the status of each function in each program."""
    def is_wanted(kind, name):
        if mode == "--pyodide":  # It is slower, so the independent samples are left to the others.
            return kind != "independent" and not name.endswith(NEED_A_PROCESS)
        return mode is None or not name.endswith("eats_memory")  # Windows sets no limit.
    samples = {write_sample(kind, sample, folder / sample.stem): findings.split()
               for kind, sample, findings in samples_of(game) if is_wanted(kind, sample.stem)}
    text = run(teach, "tests", "--game", game, "--lang=en", check=True).stdout
    functions = re.findall(r"^def test_(\w+)", text, re.M)
    assert samples and functions
    if mode != "--python":  # Processor time, or Python's steps under Pyodide: load changes neither.
        text = re.sub(r"(CALL_SECONDS =) .*", r"\1 0.4", text, count=1)
        text = re.sub(r"(SILENCE_SECONDS =) .*", r"\1 5", text, count=1)
    (folder / "tests.py").write_text(text, encoding="utf-8")
    if mode is None:  # Each run, and each of its workers, would compile it again.
        py_compile.compile(folder / "tests.py", folder / "tests.pyc", doraise=True)
    return {file: {name: "failed" if name in findings else "check" if f"{name}?" in findings
                   else "passed" for name in functions} for file, findings in samples.items()}


def outputs_of(files, scratch, mode, command):
    if mode == "--pyodide":
        done = run("node", HERE / "in_pyodide.mjs", command[0], scratch, *files)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)
    tests = "tests.py" if mode else "tests.pyc"
    return [run(*command or [sys.executable], file.parents[1] / tests, file).stdout
            for file in files]


def main(teach, mode=None, *command):
    if mode == "--pyodide" and not Path(command[0], "pyodide").exists():
        print("skipped: Pyodide is not installed; run ./dev pyodide")
        return 77
    with tempfile.TemporaryDirectory() as scratch:
        expected = {}
        for game in ("motus", "simple", "pendu"):
            expected.update(write_game(teach, game, Path(scratch, game), mode))
        outputs = outputs_of(expected, scratch, mode, command)
    assert len(outputs) == len(expected)
    found = [f"{file.relative_to(scratch)}: grade gives {marks}, and tests.py:\n{output}"
             for (file, marks), output in zip(expected.items(), outputs)
             if marks != statuses_in(output)]
    print(*found, f"{len(expected)} samples, {len(found)} disagreements", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
