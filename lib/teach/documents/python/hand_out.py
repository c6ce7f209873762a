"""The command line, and the entries for pytest and notebooks, of the tests that are handed out."""
from __future__ import annotations

import io
import os
import re
import sys
from typing import Any

from hand_out_hosts import OwnInterpreter, Worker, read_start  # First: see hand_out_worker.py.
from judge import Record
from judge_service import Judge

SUITE: Record = {}  # The cases and the messages, which follow this code in the file.
REPORTS: dict[str, Record] = {}


def say(key: str, *values: object) -> str:
    """Fills in a `Template` of motus/catalogue.hpp."""
    forms, counted, form_by_count = SUITE["messages"][key]
    count = int(str(values[counted])) if counted >= 0 else 0
    form = form_by_count[min(count, 100 + count % 100, len(form_by_count) - 1)]
    text = re.sub(r"\{(\d)\}", lambda field: str(values[int(field[1])]), forms[int(form)])
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", text)


def examine(path: str | None, notebook: dict[str, Any] | None = None) -> Record:
    start = read_start(path, SUITE)
    has_processes = sys.platform not in ("emscripten", "wasi") and "__file__" in globals()
    host: Worker | OwnInterpreter = OwnInterpreter(start, notebook)
    if path and has_processes:
        host = Worker(start, os.path.abspath(__file__))
    try:
        judge = Judge(SUITE)
        order = judge.tell({"file": ""})
        while "report" not in order:
            order = judge.tell(host.start() if "start" in order else host.ask(order["ask"]))
        report: Record = order["report"]
        return report
    finally:
        host.close()


def explanation(mark: Record) -> str:
    """Without the known mistake, whose hint would give part of the solution away."""
    lines = [[mark["doubt"]]] if "doubt" in mark else []
    lines += [line for line in mark.get("lines", []) if line != [["feedback.mistake"]]]
    return "\n    ".join("".join(say(*part) for part in line).rstrip() for line in lines)


def is_optional(mark: Record) -> bool:
    return bool(mark.get("fault", {}).get("key") == "fault.no_saving")


def syntax_failures(report: Record) -> list[str]:
    return [say("tests.run.syntax", syntax["line"], syntax["error"]) for syntax in report["syntax"]]


def print_report(report: Record) -> int:
    for line in syntax_failures(report):
        print(line)
    tested = passed = 0
    for task, mark in zip(SUITE["tasks"], report["marks"]):
        if not task["points"]:
            continue
        if is_optional(mark):
            print(say("tests.run.optional", task["function"]))
            continue
        text = explanation(mark)
        key = ("tests.run.check" if "doubt" in mark else "tests.run.failed" if text
               else "tests.run.passed")
        print(say(key, task["function"]) + ("\n    " + text if text else ""))
        tested, passed = tested + 1, passed + (not text)
    print(say("tests.run.total", passed, tested))
    return 0 if passed == tested and not report["syntax"] else 1


def find_pupil_file() -> str:
    """$MOTUS_ELEVE, or else eleve.py or the only other Python file beside this one."""
    home, own_name = os.path.split(os.path.abspath(globals().get("__file__", "tests.py")))
    names = [name for name in os.listdir(home) if name.endswith(".py")
             and name not in (own_name, "conftest.py", *SUITE["files"])]
    name = names[0] if len(names) == 1 else "eleve.py"
    return os.environ.get("MOTUS_ELEVE") or os.path.join(home, name)


def assert_passes(function: str) -> None:
    __tracebackhide__ = True  # noqa: F841 (read by pytest)
    path = find_pupil_file()
    if not os.path.isfile(path):
        raise AssertionError(say("tests.run.no_file", path))
    report = REPORTS[path] = REPORTS.get(path) or examine(path)
    failures = syntax_failures(report) + [
        explanation(mark) for task, mark in zip(SUITE["tasks"], report["marks"])
        if task["function"] == function and not is_optional(mark)]
    if any(failures):
        raise AssertionError("\n".join(failures))


def tester(fichier: str | None = None) -> None:
    """For a notebook: tests the functions that its cells have defined, or else a file."""
    print_report(examine(fichier, None if fichier else sys._getframe(1).f_globals))


setattr(tester, "__test__", False)  # Its name would make pytest take it for a test.


def run_command(arguments: list[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    path = arguments[0] if arguments else find_pupil_file()
    if len(arguments) > 1 or not os.path.isfile(path):
        print(say("tests.run.no_file", " ".join(arguments) or path), file=sys.stderr)
        sys.exit(2)
    try:
        code = print_report(examine(path))
    except KeyboardInterrupt:
        code = 130
    if code:
        sys.exit(code)
