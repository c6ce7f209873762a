"""Runs the key on cases, and records the calls that its functions make to each other."""
from __future__ import annotations

import ast
import functools
import re
from contextlib import suppress
from types import FunctionType
from typing import Any, Iterable

from judge import Record
from judge_facts import Prose
from judge_pupil import TOLD
from judge_trial import SCRIPT
from pupil_console import Stop
from pupil_draw import as_word
from pupil_program import is_pupil_function
from pupil_runner import Runner
from pupil_scene import OBJECT
from pupil_source import definitions_in, names_read, pupil_frames
from pupil_stand_ins import in_order

MOST_WORDS = 40  # Of a list that is passed.
MOST_CALLS = 250  # To one function, in one case.
MOST_PEGS = 10  # Each has a digit for its code.
A_SECRET = re.compile(r"[A-Za-z0-9]{3,20}")


class KeyProblem(Exception):
    """Its arguments are the code of an error, and the values that follow the key's name."""


def is_word_list(value: object) -> bool:
    return isinstance(value, (list, tuple, set, frozenset)) and len(value) > 2 and all(
        isinstance(item, str) for item in value) and 2 * sum(
        len(item) > 2 and item.strip().isalpha() for item in value) > len(value)


def is_name_list(value: Any) -> bool:
    """Such as the colours of a Mastermind, or its secret."""
    return type(value) in (list, tuple) and 1 < len(value) <= MOST_PEGS and all(
        isinstance(item, str) and len(item) > 1 and item.isalpha() for item in value)


def cut_down(value: Any, kept: list[Any], most: int) -> Any:
    """A long list of words, less most of those that are not in `kept`."""
    if not isinstance(value, (list, tuple, set, frozenset)) or len(value) <= most or (
            not is_word_list(value)):
        return value
    words = sorted(value) if isinstance(value, (set, frozenset)) else value
    wanted = {word.upper() for word in kept if isinstance(word, str)}
    return type(value)(word for at, word in enumerate(words) if at < most or word.upper() in wanted)


def source_of(value: Any) -> str:
    """Its literal, the same on every machine. Raises ValueError if it has none."""
    if value is None or type(value) in (bool, int, float, str):
        return repr(value)
    if type(value) is dict:
        return "{%s}" % ", ".join(f"{source_of(key)}: {source_of(value[key])}" for key in value)
    if type(value) not in (list, tuple, set, frozenset):
        raise ValueError()
    items = [source_of(item) for item in value]
    if type(value) is list:
        return "[%s]" % ", ".join(items)
    if type(value) is tuple:
        return "(%s)" % (", ".join(items) + "," * (len(items) == 1))
    return "{%s}" % ", ".join(sorted(items)) if items else "set()"


def as_argument(value: Any) -> Any:
    """As a case holds it: see `from_json`."""
    if type(value) is list:
        return [as_argument(item) for item in value]
    return value if type(value) in (str, int, bool) else {"python": source_of(value)}


def argument_text(argument: Any) -> str:
    if isinstance(argument, list):
        return "[%s]" % ", ".join(map(argument_text, argument))
    return str(argument["python"]) if isinstance(argument, dict) else repr(argument)


def call_text(name: str, arguments: list[Any]) -> str:
    owner, _, method = name.partition(".")
    start = name if not method else f"{OBJECT} = {owner}" if method == "__init__" else (
        f"{OBJECT}.{method}")
    return name if name == SCRIPT else f"{start}({', '.join(map(argument_text, arguments))})"


def names_in(node: ast.AST) -> set[str]:
    """Those of variables and of attributes."""
    return {getattr(part, "id", "") or getattr(part, "attr", "") for part in ast.walk(node)} - {""}


def typed_turns(lines: list[str], refused: range = range(0)) -> list[Record]:
    return [{"typed": line, "topic": "", "refused": at in refused} for at, line in enumerate(lines)]


class Bench(Runner):
    def open_key(self) -> None:
        """Raises `KeyProblem` for a key that does not load."""
        self.is_recording = self.is_looking = False
        self.calls: dict[str, list[Record]] = {}  # Those of the last case.
        self.held: dict[str, str] = {}  # The words in its variables, at the last question.
        self.lists: dict[str, list[str]] = {}  # The short lists of names there, by their text.
        self.notes: list[list[str]] = []
        self.draws_at_start: int | None = None
        self.stories: dict[int, tuple[object, list[str]]] = {}  # How each object came to be.
        loaded = self.load({"skip": [], "facts": True})
        if loaded["outcome"] != "returned":
            raise KeyProblem("key.does_not_run")
        self.facts: Record = loaded["facts"]
        for syntax in self.facts["syntax"]:
            raise KeyProblem("key.syntax", syntax["line"], syntax["error"])
        for incident in loaded["incidents"]:
            if "library" in incident:
                raise KeyProblem("key.library", incident["line"], incident["library"])
        for part in (part for source in self.program.sources() for one in source.statements
                     for part in ast.walk(one.node) if "raw_input" in source.reads):
            if isinstance(part, ast.Call) and getattr(part.func, "id", "") == "raw_input":
                raise KeyProblem("key.syntax", str(part.lineno), "raw_input, Python 2")
        self.prose = Prose(self.facts["prose"])
        known = {**self.facts["functions"], **self.facts["methods"]}
        self.nodes = {name: node for source in self.program.sources()
                      for statement in source.statements
                      for name, node in definitions_in(statement.node).items() if name in known}
        self.functions: dict[str, Record] = {name: known[name] for name in self.nodes}
        self.uses = {name: self.used_by(self.functions[name]["uses"]) for name in self.functions}
        self.script = [statement.node for statement in self.program.source.statements
                       if not definitions_in(statement.node)]
        self.uses[SCRIPT] = self.used_by(name for node in self.script for name in names_in(node))

    def used_by(self, names: Iterable[str]) -> set[str]:
        """Those names, and all that the functions and classes among them use."""
        pending, used = list(names), set()
        while pending:
            name = pending.pop()
            if name not in used:
                used.add(name)
                pending += self.functions.get(name, {}).get("uses", [])
                pending += [method for method in self.functions
                            if method.endswith("." + name) or method == name + ".__init__"]
        return used

    def text_of(self, file: str) -> str:
        return str(self.files[file or "eleve.py"], "utf-8-sig", "replace")

    def code_of(self, name: str) -> list[ast.AST]:
        """A function with the constants that it names, or what the script runs."""
        if name == SCRIPT:
            return [node for node in self.script
                    if isinstance(node, (ast.While, ast.For, ast.If, ast.Assign))]
        return [self.nodes[name], *(
            one.node for source in self.program.sources() for one in source.statements
            if isinstance(one.node, (ast.Assign, ast.AnnAssign)) and not names_read([one.node]) - {
                "str", "int"} and set(one.binds) & set(self.functions[name]["uses"]))]

    def parameters(self, name: str) -> list[str]:
        """Those that a caller gives."""
        own = self.functions.get(name, {"parameters": (), "required": 0})
        is_bound = "." in name and not any(getattr(one, "id", "") == "staticmethod"
                                           for one in self.nodes[name].decorator_list)
        return list(own["parameters"][is_bound:own["required"]])

    def remark(self, *note: str) -> None:
        if list(note[:2]) not in [other[:2] for other in self.notes]:
            self.notes.append(list(note))

    def play(self, name: str, case: Record, role: str, **more: object) -> Record:
        self.draws_at_start = None
        told = {key: case[key] for key in (*TOLD, "turns", "fixed_word", "words") if key in case}
        seen = self.call({**told, "function": "" if name == SCRIPT else name, "role": role, **more})
        drew_later = self.draws_at_start is not None and self.draw.count > self.draws_at_start
        return {"said": [""], "value": None, **seen, "drew_later": drew_later}

    def record(self, name: str, case: Record, role: str) -> tuple[Record, dict[str, list[Record]]]:
        self.is_recording, self.calls, self.stories = True, {}, {}
        seen = self.play(name, {**case, "fresh": True}, role)
        self.is_recording = False
        return seen, self.calls

    def before_question(self) -> None:
        super().before_question()
        if not self.console.keyboard.has_moved():
            self.draws_at_start = self.draw.count
        if not self.is_looking:
            return
        self.held = {}
        frames = list(pupil_frames())
        for scope in [frame.f_locals for frame in frames] + [frame.f_globals for frame in frames]:
            for name, value in list(scope.items()):
                is_object = type(value).__name__ + ".__init__" in self.functions
                for label, inner in (vars(value) if is_object else {name: value}).items():
                    word = as_word(inner)
                    if label.startswith("__") or not isinstance(word, str):
                        continue
                    if is_name_list(inner):
                        self.lists[word] = list(inner)
                    if word in self.lists or A_SECRET.fullmatch(word):
                        self.held.setdefault(label, word)

    def place_stand_ins(self, request: Record) -> None:
        self.draws_at_start = None  # What its loading drew does not count.
        for name in self.functions if self.is_recording else []:
            owner, _, method = name.partition(".")
            function = vars(self.program.find(owner)).get(method) if method else (
                self.program.find(name))
            if is_pupil_function(function):
                self.program.replace(name, self.spy(name, function))

    def spy(self, name: str, function: FunctionType) -> object:
        @functools.wraps(function)
        def spied(*values: Any, **named: Any) -> object:
            if len(self.calls.get(name, [])) >= MOST_CALLS:
                return function(*values, **named)
            call = self.call_record(name, function, in_order(function, values, named))
            answered = len(self.console.answers)
            story = self.stories.setdefault(id(values[0]),
                                            (values[0], []))[1] if "." in name else []
            told = len(story)
            try:
                result = function(*values, **named)
            except (SystemExit, Stop):
                if call is not None and self.console.stopped in ("", "exited"):
                    call.update(typed=self.console.answers[answered:], result="exit")
                raise
            typed = self.console.answers[answered:]
            if call is not None:
                call.update(typed=typed, result=repr(result)[:200])
                if "." in name and not typed:  # It stands for the calls that it made itself.
                    method = name.partition(".")[2]  # The object's class may only inherit it.
                    story[told:] = [call_text(f"{type(values[0]).__name__}.{method}",
                                              call["arguments"])]
            return result
        return spied

    def call_record(self, name: str, function: FunctionType,
                    values: tuple[Any, ...]) -> Record | None:
        """Nothing if a case could not write the call again."""
        objects = [value for value in values if id(value) in self.stories][:1]
        story = self.stories[id(objects[0])][1] if objects else []
        if name.endswith(".__init__"):
            objects, story = [], []
        elif ("." in name or objects) and not (story and story[0].startswith(OBJECT + " = ")):
            return None
        kept = [*values, self.draw.secret]
        try:
            arguments = [{"python": OBJECT} if objects and value is objects[0]
                         else as_argument(cut_down(value, kept, MOST_WORDS))
                         for value in values["." in name:]]
        except (ValueError, RecursionError):
            return None
        call = {"arguments": arguments, "story": list(story),
                "globals": self.variables(name, function.__globals__)}
        self.calls.setdefault(name, []).append(call)
        return call

    def variables(self, name: str, scope: dict[str, Any]) -> dict[str, str]:
        """The small global variables that a function may use, each as its literal."""
        found = {}
        for variable in sorted(self.uses[name] & scope.keys()):
            value = scope[variable]
            with suppress(ValueError, RecursionError):
                if not callable(value) and (not hasattr(value, "__len__") or len(value) <= 60):
                    found[variable] = source_of(value)
        return found
