"""Runs a pupil's functions on request and reports what they did. It is told no right answer.

Requests and replies are lines of JSON. A reply starts with a marker, so that nothing the pupil's
code prints can pass for one.
"""
from __future__ import annotations

import ast
import copy
import itertools
import json
import os
import re
import site
import sys
import traceback
import unicodedata
from typing import Any, Callable

from pupil_console import PLAYER_NAME, Console
from pupil_source import DEFINITIONS, PUPIL_FILE, Source, names_bound
from pupil_world import Draw, Folder, remove_distractions

SCORE_FILE = "HighScore.txt"
PAST_LIMITS = ("time", "memory", "flood")


def plain(value: object, depth: int = 0) -> Any:
    """`value` as JSON. An object of the pupil's own, which could equal anything, is named only."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return value[:2000].encode("utf-8", "replace").decode()
    if isinstance(value, (int, float)) and abs(value) < 1e15:
        return int(value) if value == int(value) else float(value)
    if isinstance(value, (list, tuple)) and depth < 2:
        return [plain(item, depth + 1) for item in value[:30]]
    return {"type": type(value).__name__[:50], "text": plain(repr(value))}


def describe_error(error: BaseException) -> dict[str, Any]:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__)
             if frame.f_code.co_filename == PUPIL_FILE]
    return {"error": plain(f"{type(error).__name__}: {error}"[:200]),
            "line": lines[-1] if lines else 0}


class StandIn:
    """A right function that is called as the pupil's was: with their keywords and extra values."""

    def __init__(self, name: str, text: str, own: Any) -> None:
        scope: dict[str, Any] = {}
        exec("from __future__ import annotations\n" + text, scope)
        self.right = scope[name]
        self.parameters = getattr(own, "__code__", self.right.__code__).co_varnames

    def __call__(self, *values: object, **named: object) -> object:
        values += tuple(named[name] for name in self.parameters if name in named)
        return self.right(*values[:self.right.__code__.co_argcount])


class Runner:
    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nowhere, descriptor)
        self.console, self.folder, self.draw = Console(), Folder(), Draw()
        self.names: dict[str, Any] = {}

    def send(self, reply: object, dumps: Callable[[object], str] = json.dumps) -> None:
        self.replies.write(f"\n{self.marker}{dumps(reply)}\n".encode())
        self.replies.flush()

    def receive(self) -> Any:
        line = self.requests.readline()
        if not line:
            os._exit(0)
        return json.loads(line)

    def serve(self) -> None:
        self.start(self.receive())
        while True:
            request = self.receive()
            self.send(self.load(request) if "skip" in request else self.call(request))

    def start(self, request: dict[str, Any]) -> None:
        self.marker: str = request["marker"]
        self.seconds: float = request["seconds"]
        self.files = {name: text.encode() for name, text in request["files"].items()}
        self.files["eleve.py"] = request["source"].encode()
        if sys.platform == "linux":
            import resource
            for name, limit in request["limits"].items():
                kind = getattr(resource, name)
                ceiling = resource.getrlimit(kind)[1]
                resource.setrlimit(kind, (limit if ceiling < 0 else min(limit, ceiling),) * 2)
        sys.path += request["packages"]
        sys.argv = ["eleve.py"]
        site.setquit()
        remove_distractions(request["source"])
        self.source = Source(request["source"])
        self.console.compared_strings = self.source.compared_strings
        unaccented = unicodedata.normalize("NFD", self.source.strings).encode("ascii", "ignore")
        self.own_words = set(re.findall("[A-Z]+", unaccented.decode().upper()))
        self.send(self.source.facts)

    def load(self, request: dict[str, Any]) -> dict[str, Any]:
        """Runs the file as its author does, but a statement that asks or fails is left there."""
        self.draw.secret, self.draw.owns_words = request["secret"], request["owns_words"]
        files = {**self.files, **{name: text.encode() for name, text in request["files"].items()}}
        self.folder.reset(files)
        self.draw.seed(0)
        self.console.next_answer, self.console.answers_extras = lambda: None, False
        self.console.menu = None
        self.names = {"__name__": "__main__", "_keep_stopping_": self.console.keep_stopping,
                      "__file__": os.path.join(self.folder.path, "eleve.py"),
                      "_offer_words_": self.draw.offer_words}
        skip: list[int] = request["skip"]
        incidents, unanswered, functions = [], [], {}
        for index, (node, code, guarded) in enumerate(self.source.statements):
            is_definition = isinstance(node, DEFINITIONS)
            wary = len(skip) >= 2 and index > skip[1]
            if index in skip or (wary and not is_definition and not isinstance(node, ast.Assign)):
                continue
            if not isinstance(node, ast.FunctionDef):
                self.send({"statement": index, "line": node.lineno})
            seconds = self.seconds * (4 if is_definition else 1)  # Some libraries load slowly.
            outcome, value = self.console.run(lambda: exec(code, self.names), seconds)
            if outcome in PAST_LIMITS:
                return {"outcome": outcome}
            if outcome == "returned" and isinstance(node, ast.FunctionDef):
                functions[node.name] = self.names[node.name]
            elif outcome != "returned":
                unanswered += names_bound(node) if outcome == "starved" else []
                details = describe_error(value) if outcome == "raised" else {}
                incidents.append({**details, "outcome": outcome, "line": node.lineno,
                                  "guarded": guarded})
        for name in unanswered:  # Most often the player's name, which the functions then print.
            self.names.setdefault(name, PLAYER_NAME)
        for name, function in functions.items():  # As after `partie = partie(mot)`.
            if not callable(self.names.get(name)):
                self.names[name] = function
        return {"outcome": "returned", "incidents": incidents[:10]}

    def next_answer(self) -> str | None:
        self.send({"asks": True})
        answer: str | None = self.receive()
        return answer

    def fake_rounds(self, scores: list[int]) -> None:
        """main() is judged on what follows the rounds, so these are over at once."""
        remaining = itertools.cycle(scores)

        def une_manche(*_: object, **__: object) -> int:
            self.console.menu = None
            return next(remaining)
        self.names["une_manche"] = une_manche
        self.console.expect_a_menu()

    def run_top_level(self) -> None:
        for statement in self.source.statements:
            if not isinstance(statement.node, DEFINITIONS):
                exec(statement.code, self.names)

    def find(self, name: str) -> Any:
        function: Any = self.names.get(name)
        if name == "main" and "une_manche" in self.source.facts["top_level_reads"]:
            return function or self.run_top_level
        code = getattr(function, "__code__", None)
        if name == "main" and code and code.co_argcount > len(function.__defaults__ or ()):
            return self.run_top_level  # Only the pupil's own call knows what to pass.
        return function

    def call(self, request: dict[str, Any]) -> dict[str, Any]:
        function = self.find(request["function"])
        if not callable(function):
            line = self.source.facts["broken"].get(request["function"], 0)
            return {"outcome": "unparsed" if line else "missing", "line": line}
        for name, text in request["stand_ins"].items():
            if not isinstance(self.names.get(name), StandIn):
                self.names[name] = StandIn(name, text, self.names.get(name))
        self.folder.repair()
        self.draw.seed(0)
        self.console.next_answer, self.console.answers_extras = self.next_answer, True
        self.console.asks_yes_or_no = request["function"] == "main"
        self.draw.used = False
        if request["function"] == "une_manche":
            self.names["choisir_mot"] = self.draw.give_secret
        if request["rounds"]:
            self.fake_rounds(request["rounds"])
        arguments = copy.deepcopy(request["arguments"])

        def draw_many() -> object:
            draws = [plain(function(*arguments)) for _ in range(request["draws"])]
            return list({repr(word): word for word in draws}.values())
        outcome, value = self.console.run(
            draw_many if request["draws"] else lambda: plain(function(*arguments)), self.seconds)
        seen = {"outcome": outcome, "arguments": plain(arguments),
                "said": [part.decode("utf-8", "replace") for part in self.console.said],
                "source_has_secret": self.draw.secret.upper() in self.own_words,
                "drew": self.draw.used,
                "scores": self.folder.read(SCORE_FILE)}
        return {**seen, **(describe_error(value) if outcome == "raised" else {"value": value})}
