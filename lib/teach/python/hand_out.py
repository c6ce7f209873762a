"""The command line and the pytest entry of the file that `motus-teach tests` hands out."""
from __future__ import annotations

import codecs
import io
import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
from typing import Any

from judge import Record, find_fault
from pupil_runner import PAST_LIMITS, Runner

SUITE: Record = {}  # The cases and the messages, which follow this code in the file.
WORD_FILE = "liste_francais_modifiee.txt"
REPLY_MARKER = "motus-reply:"
CALL_SECONDS = 2.0
SILENCE_SECONDS = 20.0


def say(key: str, *values: object) -> str:
    return str(SUITE["messages"][key]).format(*values)


def read_text(path: str) -> str:
    with open(path, "rb") as file:
        data = file.read()
    try:
        is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


class Worker:
    """This same file in another process and another folder, where it runs the pupil's code."""

    def __init__(self, path: str) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        self.process = subprocess.Popen(
            [sys.executable, "-B", "-X", "utf8", os.path.abspath(__file__), "--worker"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=self.scratch.name)
        self.replies: queue.Queue[Record] = queue.Queue()
        threading.Thread(target=self.listen, daemon=True).start()
        home = os.path.dirname(os.path.abspath(path))
        words = os.path.join(home, WORD_FILE)
        files = {WORD_FILE: read_text(words) if os.path.isfile(words) else SUITE["words"]}
        self.facts = self.ask({
            "marker": REPLY_MARKER, "seconds": CALL_SECONDS, "source": read_text(path),
            "files": files, "limits": {"RLIMIT_AS": 1 << 30}, "packages": [home]})

    def listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as lines:
            for line in lines:
                if line.startswith(REPLY_MARKER.encode()):
                    self.replies.put(json.loads(line[len(REPLY_MARKER):]))
        self.replies.put({"outcome": "crashed"})

    def receive(self) -> Record:
        try:
            return self.replies.get(timeout=SILENCE_SECONDS)
        except queue.Empty:
            return {"outcome": "time"}

    def ask(self, request: object) -> Record:
        assert self.process.stdin
        try:
            self.process.stdin.write(json.dumps(request).encode() + b"\n")
            self.process.stdin.flush()
        except OSError:
            return {"outcome": "crashed"}
        return self.receive()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        assert self.process.stdin
        for release in (self.process.stdin.close, self.scratch.cleanup):
            try:
                release()
            except OSError:
                pass


class Pupil:
    """Starts the worker again when the pupil's code ends it or goes past a limit."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.skip: list[int] = []
        self.worker = Worker(path)
        self.facts = self.worker.facts

    def restart(self) -> None:
        self.worker.close()
        self.worker = Worker(self.path)

    def load(self, case: Record) -> Record:
        while True:
            reply = self.worker.ask({**case["load"], "skip": self.skip})
            statement = None
            while "statement" in reply:
                statement, reply = reply["statement"], self.worker.receive()
            if reply["outcome"] == "returned" or statement is None or len(self.skip) >= 5:
                return reply
            self.skip.append(statement)
            self.restart()

    def run(self, case: Record, fresh: bool) -> Record:
        reply = self.load(case) if fresh else {"outcome": "returned"}
        if reply["outcome"] == "returned":
            answers = (turn["typed"] for turn in case["turns"])
            request = {key: case[key] for key in ("function", "arguments", "draws", "rounds")}
            reply = self.worker.ask({**request, "stand_ins": {}})
            while "asks" in reply:
                reply = self.worker.ask(next(answers, None))
        if reply["outcome"] in PAST_LIMITS + ("crashed",):
            self.restart()
        return reply

    def attempted(self, function: str) -> bool:
        """The end of main() is optional: it is tested once something calls sauve_score."""
        readers = [facts["reads"] for facts in self.facts.get("functions", {}).values()]
        readers.append(self.facts.get("top_level_reads", []))
        return function != "main" or any("sauve_score" in names for names in readers)

    def failure(self, function: str) -> str:
        """What the first case that fails has to say, or nothing."""
        cases = [case for case in SUITE["cases"] if case["function"] == function]
        for case in cases:
            fault = find_fault(case, self.run(case, case["fresh"] or case is cases[0]))
            if fault:
                lines = [case["call"], say(fault["kind"], fault["detail"])]
                lines += [say(part, fault[part]) for part in ("expected", "got") if fault[part]]
                return "\n    ".join(lines)
        return ""

    def syntax_failure(self) -> str:
        line = self.facts.get("syntax_line")
        return say("syntax", line, self.facts["syntax_error"]) if line else ""


def find_pupil_file() -> str:
    """$MOTUS_ELEVE, or else eleve.py or the only other Python file beside this one."""
    home, own_name = os.path.split(os.path.abspath(__file__))
    names = [name for name in os.listdir(home) if name.endswith(".py")
             and name not in (own_name, "conftest.py")]
    name = names[0] if len(names) == 1 else "eleve.py"
    return os.environ.get("MOTUS_ELEVE") or os.path.join(home, name)


def assert_passes(function: str) -> None:
    __tracebackhide__ = True  # noqa: F841 (read by pytest)
    path = find_pupil_file()
    if not os.path.isfile(path):
        raise AssertionError(say("no_file", path))
    pupil = Pupil(path)
    try:
        failure = pupil.syntax_failure() or pupil.attempted(function) and pupil.failure(function)
    finally:
        pupil.worker.close()
    if failure:
        raise AssertionError(failure)


def report(pupil: Pupil) -> int:
    if pupil.syntax_failure():
        print(pupil.syntax_failure())
    functions = list(dict.fromkeys(case["function"] for case in SUITE["cases"]))
    tested = passed = 0
    for function in functions:
        if not pupil.attempted(function):
            print(say("optional", function))
            continue
        failure = pupil.failure(function)
        print(say("failed", function) + "\n    " + failure if failure else say("passed", function))
        tested, passed = tested + 1, passed + (not failure)
    print(say("total", passed, tested))
    return 0 if passed == tested and not pupil.syntax_failure() else 1


def run_command(arguments: list[str]) -> Any:
    if arguments == ["--worker"]:
        return Runner().serve()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    path = arguments[0] if arguments else find_pupil_file()
    if len(arguments) > 1 or not os.path.isfile(path):
        print(say("no_file", " ".join(arguments) or path), file=sys.stderr)
        return 2
    pupil = Pupil(path)
    try:
        return report(pupil)
    except KeyboardInterrupt:
        return 130
    finally:
        pupil.worker.close()
