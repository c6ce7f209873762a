"""What takes the place of a failed function while its caller is judged again.

It is never sent to a process in which that function is judged itself. That of a role looks its
answers up in a table of the calls that the cases lead to, so the handed-out tests hold no solution.
The other kind is the key's own function, and those tests do without it.
"""
from __future__ import annotations

import ast
import copy
from typing import Any

from pupil_keyboard import Keyboard

NOT_LOOKED_UP = ("words", "tries", "file", "used")
LETTER_LISTS = ("letters", "found", "missed")


def from_json(value: Any) -> Any:
    """JSON has no tuple or set: those come as {"python": their literal}."""
    if isinstance(value, dict):
        return set() if value["python"] == "set()" else ast.literal_eval(value["python"])
    return [from_json(item) for item in value] if isinstance(value, list) else value


def flat(value: object) -> str:
    if isinstance(value, (list, tuple, set, frozenset)):
        return "".join(flat(item) for item in value)
    return str(value).replace(" ", "")


def in_order(own: Any, values: tuple[Any, ...], named: dict[str, Any]) -> tuple[Any, ...]:
    """The arguments of a call to `own`, without their keywords."""
    names = getattr(getattr(own, "__code__", None), "co_varnames", named)
    return values + tuple(named[name] for name in names if name in named)


def key_stand_in(function: Any, own: Any) -> Any:
    def stand_in(*values: Any, **named: Any) -> object:
        return function(*in_order(own, values, named))
    return stand_in if callable(function) else function


class StandIn:
    """It is called as the pupil's function was: with their keywords and extra values."""

    def __init__(self, task: dict[str, Any], own: Any, keyboard: Keyboard) -> None:
        self.task, self.own, self.keyboard = task, own, keyboard
        self.table: dict[str, dict[str, Any]] = {}
        for row in task["table"]:
            key = self.key(from_json(row["arguments"]))
            self.table[key] = row
            self.table.setdefault(key.upper(), row)

    def key(self, values: Any) -> str:
        return "/".join("".join(sorted(set(flat(value))))
                        if kind in LETTER_LISTS or self.task["role"] == "contains" else flat(value)
                        for kind, value in zip(self.task["parameters"], values)
                        if kind not in NOT_LOOKED_UP or self.task["role"] == "score")

    def __call__(self, *values: Any, **named: Any) -> object:
        ordered = in_order(self.own, values, named)
        given = dict(zip(self.task["parameters"], ordered))
        if self.task["role"] in ("ask", "load", "save_score", "best_scores"):
            return getattr(self, self.task["role"])(given)
        row = self.table.get(self.key(ordered)) or self.table.get(self.key(ordered).upper())
        if row is None:
            return self.own(*values, **named)
        for line in row.get("prints", []):
            print(line)
        if "changed" in row:
            given["mask"][:] = row["changed"]
        return from_json(copy.deepcopy(row.get("returns")))

    def ask(self, given: dict[str, Any]) -> str:
        while True:
            typed = input(f"{given.get('first_letter', '')} Proposition : ")
            if self.keyboard.last_turn.get("refused") not in self.task["checks"]:
                spelt = {"upper": typed.upper(), "lower": typed.lower()}
                return spelt.get(self.task["case"], typed)
            print("Saisie refusée")

    def load(self, given: dict[str, Any]) -> list[str]:
        words = given.get("words")
        if words is None:
            with open(given.get("file", self.task["word_file"]), encoding="utf-8-sig") as file:
                words = file.read().split()
        return [word.upper() if self.task["case"] == "upper" else word.lower() for word in words
                if len(word) == (given.get("length", self.task["length"]) or len(word))]

    def save_score(self, given: dict[str, Any]) -> None:
        with open(self.task["score_file"], "a+", encoding="utf-8") as file:
            file.seek(0)
            lines = file.readlines() + [f"{given['name']} / {given['score']}\n"]
            file.truncate(0)
            file.writelines(sorted(lines, key=lambda line: -int(line.rpartition(" / ")[2])))

    def best_scores(self, given: dict[str, Any]) -> str:
        with open(self.task["score_file"], encoding="utf-8") as file:
            best = "".join(file.readlines()[:10])
        print(best)
        return best
