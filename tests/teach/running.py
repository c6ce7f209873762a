"""Runs motus-teach, which $MOTUS_TEACH names, for the tests that are written in Python."""
import json
import os
import subprocess
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent / "submissions"


def teach(*arguments, code=0):
    done = subprocess.run([os.environ["MOTUS_TEACH"], *arguments, "--lang=en"], encoding="utf-8",
                          capture_output=True, stdin=subprocess.DEVNULL)
    assert done.returncode == code, done.stderr
    return done


def graded(folder, *options):
    """These classes are small, and each thread would start a judge of its own."""
    done = teach("grade", folder, *options, "--no-sandbox", "--format=json", "--threads=1")
    return {report["file"]: report for report in json.loads(done.stdout)["submissions"]}


def written(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
