"""Runs a pupil's functions on request and reports what they did. It is told no right answer."""
from __future__ import annotations

import ast
import builtins
import getpass
import itertools
import json
import os
import sys
import warnings
from typing import Any, Callable

from pupil_console import Console
from pupil_draw import Draw
from pupil_libraries import Inert, replace_libraries
from pupil_program import PAST_LIMITS, Program, describe_error
from pupil_scene import Scene, plain
from pupil_stand_ins import StandIn, key_stand_in
from pupil_world import Folder, Patches, decoded, leave, remove_distractions


def unannounced(statement: object) -> None:
    pass


class Runner:
    """Works in the current folder. With `notebook`, its functions are run in place of a file's."""

    def __init__(self, start: dict[str, Any], notify: Callable[[Any], None],
                 has_own_process: bool = True, notebook: dict[str, Any] | None = None) -> None:
        self.notify, self.notebook = notify, notebook
        self.seconds: float = start["seconds"]
        self.files = {name: text.encode("latin-1") for name, text in start["files"].items()}
        self.files["eleve.py"] = start["source"].encode()
        self.word_file: str = start["word_file"]
        text = "".join(decoded(self.files[name]) for name in self.files if name.endswith(".py"))
        self.patches = Patches()
        self.console = Console(has_own_process)
        self.folder, self.draw = Folder(self.patches), Draw(self.patches)
        self.program = Program(start["source"], self.files, self.console, self.draw)
        self.patches.set(builtins, input=self.console.input)
        self.patches.set(getpass, getpass=self.console.input)
        self.patches.set(sys, path=[*sys.path, *start["packages"], self.folder.path],
                         meta_path=[self.program, *sys.meta_path])
        remove_distractions(self.patches, text)
        if not has_own_process:
            self.patches.set(os, _exit=leave, abort=leave)
        replace_libraries(self.patches, text, start["has_key"])
        self.console.before_question = self.before_question
        self.draw.on_secret = self.end_before_next_game
        self.holds_secret = self.restarted = False
        self.next_secret = ""
        self.skip: list[int] = []
        self.lent: list[str] = start.get("lent", [])
        self.keys: dict[str, Program] = {}  # By their text.
        self.has_key_stand_ins = False

    def close(self) -> None:
        self.folder.close_files()
        self.program.forget_modules()
        self.patches.undo()

    def handle(self, request: dict[str, Any]) -> dict[str, Any]:
        """`spent` is in calls' limits."""
        started = self.console.clock()
        reply = self.load(request, self.notify) if "skip" in request else self.call_each(request)
        return {**reply, "spent": (self.console.clock() - started) / self.seconds}

    def load(self, request: dict[str, Any],
             notify: Callable[[Any], None] = unannounced) -> dict[str, Any]:
        draw = self.draw
        draw.impose(request)
        draw.guesses, self.skip = request.get("words", []), request.get("skip", self.skip)
        self.program.fixed_word, self.has_key_stand_ins = request.get("fixed_word", ""), False
        draw.owns_words, draw.is_bold = request.get("owns_words", False), request.get("bold", False)
        draw.used = Inert.awaits_events = False
        files = {name: data if name.endswith(".py") else draw.offer_file(data)
                 for name, data in self.files.items()}
        files.update({name: text.encode() for name, text in request.get("files", {}).items()})
        self.folder.spare_list = self.word_file if self.word_file in files else ""
        self.folder.reset(files)
        draw.seed(request.get("seed", 0))
        self.console.keyboard.prepare({key: request[key] for key in request
                                       if key in ("extras", "menu", "length", "tries")})
        if self.notebook is not None:
            self.program.copy_notebook(self.notebook, self.patches)
        else:
            outcome = self.program.load(self.skip, self.seconds, notify)
            if outcome in PAST_LIMITS:
                return {"outcome": outcome}
        return {"outcome": "returned", "incidents": self.program.incidents[:20],
                "facts": {**self.program.facts(), "lent": self.lent}
                if request.get("facts") else None}

    def before_question(self) -> None:
        # Once the secret has been typed, any program holds it.
        if not self.holds_secret and not any(map(self.draw.is_secret, self.console.answers)):
            self.holds_secret = self.draw.is_held()
        if self.next_secret and len(self.console.said) > 1 and self.console.keyboard.request.get(
                "replay_at") == len(self.console.keyboard.turns):
            self.draw.secret = self.next_secret

    def end_before_next_game(self) -> None:
        """A program that draws its secret again has finished a game, though it may never stop."""
        keyboard = self.console.keyboard
        if keyboard.has_moved() and not ("replay_at" in keyboard.request and keyboard.turns):
            self.draw.count -= 1  # That draw is not this game's.
            self.restarted = not keyboard.has_added_answer
            self.console.stop("exited")

    def fake_rounds(self, name: str, scores: list[int]) -> None:
        """A session is judged on what follows its rounds, so these are over at once."""
        remaining = itertools.cycle(scores)

        def play(*_: object, **__: object) -> int:
            self.console.keyboard.before_a_round = False
            return next(remaining)
        self.program.replace(name, play)

    def evaluate(self, code: str) -> object:
        """The value of the last line of an example."""
        body, names = ast.parse(code).body, self.program.names
        last = body[-1].value if isinstance(body[-1], ast.Expr) else None
        exec(compile(ast.Module(body[:-1] if last else body, []), "<example>", "exec"), names)
        return eval(compile(ast.Expression(last), "<example>", "eval"), names) if last else None

    def place_stand_ins(self, request: dict[str, Any]) -> None:
        had_drawn = self.draw.used
        for task in [] if self.has_key_stand_ins else request.get("stand_ins", []):
            if "source" in task:
                if task["source"] not in self.keys:
                    self.keys[task["source"]] = Program(task["source"], {}, self.console, self.draw)
                self.console.keyboard.prepare({})
                self.keys[task["source"]].load([], self.seconds, unannounced)
                self.has_key_stand_ins, self.draw.used = True, had_drawn
            for name in task["names"]:
                own = self.program.find(name)
                if "source" in task:
                    function = self.keys[task["source"]].find(task["function"])
                    self.program.replace(name, key_stand_in(function, own))
                elif not isinstance(own, StandIn):
                    self.program.replace(name, StandIn(task, own, self.console.keyboard))

    def call_each(self, request: dict[str, Any]) -> dict[str, Any]:
        """Stops early after a limit, or once the time of one call is spent."""
        if request["role"] in ("call", "game") and os._exit is not leave:
            self.patches.set(os, _exit=leave)  # A game may end that way.
        if not request["calls"][0].get("fresh"):
            self.place_stand_ins(request)
        for name in request.get("choosers", []):
            self.program.replace(name, self.draw.give_secret)
        self.folder.repair()  # Code can also damage a file without opening it.
        seen: list[dict[str, Any]] = []
        deadline = self.console.clock() + self.seconds / 2
        for call in request["calls"]:
            seen.append(self.call({**request, **call}))
            if seen[-1]["outcome"] in PAST_LIMITS or self.console.clock() > deadline:
                break
        return {"outcome": "returned", "seen": seen}

    def call(self, request: dict[str, Any]) -> dict[str, Any]:
        if request.get("fresh"):
            loaded = self.load(request)
            if loaded["outcome"] != "returned":
                return loaded
            if not request["function"]:  # The script must not find what its loading wrote.
                self.folder.reset(self.folder.files)
            self.place_stand_ins(request)
        name = request["function"]
        function = self.program.find(name) if name else self.program.run_top_level
        if function is None:
            return {"outcome": "missing"}
        keyboard = self.console.keyboard
        if self.folder.was_used or request.get("fresh"):
            self.folder.repair()
        self.draw.impose(request)
        self.next_secret = request.get("next_secret", "")
        self.holds_secret = self.restarted = False
        keyboard.prepare(request)
        if request.get("rounds"):
            self.fake_rounds(request["round"], request["rounds"])
        scene = Scene(self.program, self.folder, request)

        def act() -> object:
            if "code" in request:
                return plain(self.evaluate(request["code"]))
            call = scene.prepare(function)
            if not request.get("draws"):
                return plain(call())
            self.draw.seed(0)
            drawn: dict[str, Any] = {}
            late = self.console.clock() + self.seconds / 2  # It may read a long list each time.
            for count in range(request["draws"]):
                word = plain(call())
                drawn[repr(word)] = word
                if count > 2 and self.console.clock() > late:
                    break
            return list(drawn.values())
        outcome, value = self.console.run(act, self.seconds)
        seen = {"outcome": outcome, "arguments": plain(scene.arguments),
                "said": [part.decode("utf-8", "replace") for part in self.console.said],
                "asked": keyboard.asked[:60], "menus": keyboard.menus[:20],
                "exhausted": keyboard.asked[-1:] != [] and keyboard.asked[-1] in keyboard.menus,
                "replayed": keyboard.replayed, "window": Inert.awaits_events,
                "drew": self.draw.used, "holds_secret": self.holds_secret,
                "restarted": self.restarted}
        if request.get("role") == "call":
            seen.update(scene.aftermath())
        if request.get("score_file"):
            seen["scores"] = self.folder.read(request["score_file"])
        if isinstance(value, BaseException):
            return {**seen, "value": None, **describe_error(value)}
        return {**seen, "value": value}


def limit_resources(limits: dict[str, int]) -> None:
    if sys.platform == "linux":
        import resource
        for name, limit in limits.items():
            kind = getattr(resource, name)
            ceiling = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (limit if ceiling < 0 else min(limit, ceiling),) * 2)


def serve_runner(make: Callable[..., Runner] = Runner) -> None:
    """Requests and replies are lines of JSON. A reply starts with a marker, so that nothing the
    pupil's code prints can pass for one."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    start = json.loads(requests.readline())

    def send(reply: object, dumps: Callable[[object], str] = json.dumps) -> None:
        replies.write(f"\n{start['marker']}{dumps(reply)}\n".encode())
        replies.flush()
    limits = start["limits"]
    limit_resources({name: limits[name] for name in limits if name != "RLIMIT_NPROC"})
    warnings.simplefilter("ignore")
    runner = make(start, send)
    limit_resources(limits)  # That on processes would have refused the console its thread.
    send({"outcome": "returned"})
    for line in requests:
        send(runner.handle(json.loads(line)))
    os._exit(0)


def serve_runner_in_page(start: str, send: Callable[[str], None], clock: Callable[[], float],
                         make: Callable[..., Runner] = Runner) -> Callable[[str], None]:
    """The same in a worker of the teachers' page, which sets the limits and has the clock."""
    loads, dumps = json.loads, json.dumps  # Whatever the pupil's code does to the module.
    warnings.simplefilter("ignore")
    runner = make(loads(start), lambda notice: send(dumps(notice)))
    runner.console.clock = clock
    return lambda request: send(dumps(runner.handle(loads(request))))
