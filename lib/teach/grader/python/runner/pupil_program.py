"""Loads a pupil's program with its helper modules, or copies a notebook's definitions."""
from __future__ import annotations

import ast
import copy
import importlib.machinery
import os
import re
import sys
from types import CodeType, FunctionType, ModuleType
from typing import Any, Callable, Iterator

from pupil_console import Console, Stop
from pupil_draw import Draw
from pupil_keyboard import PLAYER_NAME
from pupil_source import DEFINITIONS, PUPIL_FILE, Source, Statement, place_of
from pupil_world import Patches, decoded

PAST_LIMITS = ("time", "memory", "flood")


def place_raised(error: BaseException) -> str:
    """The innermost line of the pupil's code. The module traceback is slow to load."""
    place, step = "", error.__traceback__
    while step:
        file = step.tb_frame.f_code.co_filename
        if file.startswith(PUPIL_FILE):
            place = place_of(file[len(PUPIL_FILE):], step.tb_lineno)
        step = step.tb_next
    return place


def describe_error(error: BaseException) -> dict[str, Any]:
    """Where it was raised, and the name, library or file that was lacking."""
    text = f"{type(error).__name__}: {error}"[:200].encode("utf-8", "replace").decode()
    details = {"error": text, "line": place_raised(error)}
    unknown = re.search(r"(?:name|has no attribute) '(\w+)'", text)
    if unknown and isinstance(error, (NameError, AttributeError, ImportError)):
        details["name"] = unknown.group(1)
    for cause in (error, error.__context__):
        if isinstance(cause, ModuleNotFoundError):
            details["library"] = str(cause.name).partition(".")[0]
        elif isinstance(cause, FileNotFoundError):
            details["file"] = str(cause.filename)[-100:]
    return details


def names_used(code: CodeType) -> set[str]:
    inner = [names_used(part) for part in code.co_consts if isinstance(part, CodeType)]
    return set(code.co_names).union(*inner)


def as_pupil_code(code: CodeType) -> CodeType:
    parts = tuple(as_pupil_code(part) if isinstance(part, CodeType) else part
                  for part in code.co_consts)
    return code.replace(co_filename=PUPIL_FILE, co_consts=parts)


def with_word(code: CodeType, old: str, new: str) -> CodeType:
    """The same code, with another secret in place of the one that is written in it."""
    spelt = new.upper() if old.isupper() else new.lower()
    return code.replace(co_consts=tuple(
        with_word(part, old, new) if isinstance(part, CodeType) else spelt if part == old else part
        for part in code.co_consts))


def is_pupil_function(value: object) -> bool:
    return isinstance(value, FunctionType) and value.__code__.co_filename.startswith(PUPIL_FILE)


def function_facts(function: FunctionType, written: dict[str, Any]) -> dict[str, Any]:
    code = function.__code__
    parameters = code.co_varnames[:code.co_argcount]
    return dict(written, uses=sorted(names_used(code)), parameters=parameters,
                required=len(parameters) - len(function.__defaults__ or ()),
                file=code.co_filename[len(PUPIL_FILE):])


def name_player(statement: Statement, names: dict[str, Any]) -> None:
    """A variable that a question was to set most often holds the player's name."""
    for name in statement.binds if isinstance(statement.node, ast.Assign) else []:
        names.setdefault(name, PLAYER_NAME)


class Program:
    """It is also the importer of the pupil's helper modules, so that they get the same hooks."""

    def __init__(self, text: str, files: dict[str, bytes], console: Console, draw: Draw) -> None:
        self.source, self.files, self.console, self.draw = Source(text), files, console, draw
        self.helpers: dict[str, Source] = {}
        self.modules: list[ModuleType] = []
        self.names: dict[str, Any] = {}
        self.incidents: list[dict[str, Any]] = []
        self.home = os.getcwd()
        self.fixed_word = ""  # A secret that is written in the code, and gives way to the case's.
        self.learn(self.source)

    def learn(self, source: Source) -> None:
        self.console.keyboard.compared_strings += source.compared_strings
        self.console.keyboard.labels += sorted(source.labels)
        self.draw.labels |= source.labels

    def hooks(self, file: str) -> dict[str, Any]:
        return {"_keep_stopping_": self.console.keep_stopping,
                "_offer_words_": self.draw.offer_words, "__file__": os.path.join(self.home, file)}

    def run(self, statement: Statement, names: dict[str, Any]) -> None:
        if self.fixed_word:
            statement = statement._replace(
                code=with_word(statement.code, self.fixed_word, self.draw.secret))
        statement.run(names)

    def find_spec(self, name: str, *_: object) -> importlib.machinery.ModuleSpec | None:
        loader: Any = self
        is_helper = name.replace(".", "/") + ".py" in self.files
        return importlib.machinery.ModuleSpec(name, loader) if is_helper else None

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = module.__name__.replace(".", "/") + ".py"
        if file not in self.helpers:
            self.helpers[file] = Source(decoded(self.files[file]), file)
            self.learn(self.helpers[file])
        self.modules.append(module)
        vars(module).update(self.hooks(file))
        for statement in self.helpers[file].statements:
            try:
                if not statement.guarded:
                    self.run(statement, vars(module))
            except Stop:
                if self.console.stopped != "starved":
                    raise
                self.console.stopped = ""
                self.note(statement, "starved", None, file)
                name_player(statement, vars(module))
            except (Exception, SystemExit) as error:
                self.note(statement, "raised", error, file)

    def note(self, statement: Statement, outcome: str, error: Any, file: str = "") -> None:
        self.incidents.append({**(describe_error(error) if error else {}), "outcome": outcome,
                               "line": place_of(file, statement.node.lineno),
                               "guarded": statement.guarded, "binds": statement.binds,
                               "question": "".join(self.console.keyboard.asked[-1:])})

    def forget_modules(self) -> None:
        for module in self.modules:
            sys.modules.pop(module.__name__, None)
        self.modules = []

    def load(self, skip: list[int], seconds: float, notify: Callable[[object], None]) -> str:
        """Runs the file as its author does, but a statement that asks or fails is left there."""
        self.forget_modules()
        self.names, self.incidents = {"__name__": "__main__", **self.hooks("eleve.py")}, []
        functions: dict[str, FunctionType] = {}
        for index, statement in enumerate(self.source.statements):
            node = statement.node
            is_definition = isinstance(node, DEFINITIONS)
            wary = len(skip) >= 2 and index > skip[1]
            if index in skip or (wary and not is_definition and not isinstance(node, ast.Assign)):
                continue
            if not isinstance(node, ast.FunctionDef):
                notify({"statement": index, "line": node.lineno})
            had_drawn = self.draw.used
            self.console.keyboard.sets_a_variable = isinstance(node, ast.Assign)
            outcome, value = self.console.run(  # Some libraries load slowly.
                lambda: self.run(statement, self.names), seconds * (4 if is_definition else 1))
            if outcome in PAST_LIMITS:
                return outcome
            if outcome != "returned":
                self.draw.used = had_drawn  # A game that started and was left counts for nothing.
                self.note(statement, outcome, value)
            elif is_definition:
                functions.update(self.functions())
            if outcome == "starved":
                name_player(statement, self.names)
        for name, function in functions.items():  # As after `partie = partie(mot)`.
            if not callable(self.names.get(name, function)):
                self.names[name] = function
        return "returned"

    def copy_notebook(self, notebook: dict[str, Any], patches: Patches) -> None:
        """Each game starts from the notebook's variables, and leaves them as they were."""
        self.names = {"__name__": "__main__"}
        for name, value in list(notebook.items()):
            if isinstance(value, FunctionType) and value.__globals__ is notebook:
                twin = FunctionType(as_pupil_code(value.__code__), self.names, name,
                                    value.__defaults__, value.__closure__)
                twin.__kwdefaults__ = value.__kwdefaults__
                self.names[name] = twin
                self.console.keyboard.compared_strings += [
                    (value.__code__.co_firstlineno, word) for part in value.__code__.co_consts
                    for word in (part if isinstance(part, (tuple, frozenset)) else [part])
                    if isinstance(word, str)]
            elif type(value) in (list, dict, set, tuple) and not name.startswith("_"):
                try:
                    self.names[name] = self.draw.offer_words(copy.deepcopy(value))
                except (TypeError, copy.Error):
                    self.names[name] = value
            elif not name.startswith("__"):
                self.names[name] = patches.replacement(value)

    def run_top_level(self) -> None:
        for statement in self.source.statements:
            if not isinstance(statement.node, DEFINITIONS):
                self.run(statement, self.names)

    def scopes(self) -> list[dict[str, Any]]:
        return [self.names] + [vars(module) for module in self.modules]

    def find(self, name: str) -> Any:
        """A function, a class, or as "Class.name" a method."""
        owner, _, method = name.partition(".")
        found = next((scope[owner] for scope in self.scopes() if callable(scope.get(owner))), None)
        return getattr(found, method, None) if method and found else found

    def replace(self, name: str, function: object) -> None:
        owner, _, method = name.partition(".")
        if method and isinstance(self.find(owner), type):
            setattr(self.find(owner), method, function)
        for scope in [] if method else self.scopes():
            if callable(scope.get(name)) or scope is self.names and name not in scope:
                scope[name] = function

    def functions(self) -> Iterator[tuple[str, FunctionType]]:
        for scope in reversed(self.scopes()):
            yield from ((name, value) for name, value in list(scope.items())
                        if is_pupil_function(value))

    def sources(self) -> list[Source]:
        return [*self.helpers.values(), self.source]

    def facts(self) -> dict[str, Any]:
        """What the judge needs to know of the program that was just loaded."""
        sources = self.sources()
        written = {name: facts for source in sources for name, facts in source.functions.items()}
        functions = {name: function_facts(function, written.get(name, {}))
                     for name, function in self.functions()}
        methods = {}
        for name in (name for name in written if "." in name):
            method = self.find(name)
            method = getattr(method, "fget", getattr(method, "__func__", method))
            if is_pupil_function(method):
                methods[name] = function_facts(method, written[name])
        top_level = [names_used(statement.code) for statement in self.source.statements
                     if not isinstance(statement.node, ast.FunctionDef)]
        return {"functions": functions, "top_level": sorted(set().union(*top_level)),
                "methods": methods,
                "prose": [piece for source in sources for piece in source.prose],
                "words": list(dict.fromkeys(text for source in sources for text in source.strings
                                            if re.fullmatch(r"[^\W_]{3,20}", text)))[:200],
                "reads": sorted(set().union(*(source.reads for source in sources))),
                "header": self.source.header, "incidents": self.incidents[:20],
                "strings": " ".join(" ".join(source.strings) for source in sources)[:100000].encode(
                    "utf-8", "replace").decode(),
                "syntax": [error for source in sources for error in source.syntax],
                "python": "%d.%d" % sys.version_info[:2]}
