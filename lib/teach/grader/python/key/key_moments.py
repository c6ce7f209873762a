"""Makes up calls for a function that the key never calls, from moments of an imagined game."""
from __future__ import annotations

import ast
import itertools
import re
import string
from contextlib import suppress
from typing import Any, Iterator

from judge import Record
from key_bench import Bench, as_argument, is_word_list, typed_turns
from key_words import Words, spelt_like
from pupil_stand_ins import from_json

MOMENTS = 36
MOST_READINGS = 200
# What a parameter may take, the likeliest first. Its name only says what to try first.
KINDS = {
    "secret": r"secret|cible|myst|solution|target|answer|cach|devin|^(mot|word)$",
    "guess": r"propos\w*[^s]$|essai$|guess$|tentative$|saisi|joue$|attempt$|^(mot|word)$",
    "letters": r"lettres|letters|(propos|essay|jou|trouv)\w*s$|guessed",
    "letter": r"^(lettre|letter|l|c|car|caractere|ch|char|signe)$",
    "words": r"mots|liste|dico|lexique|words|vocab|word_?list", "initial": r"prem|init|first",
    "length": r"long|taille|len|size|^n$",
    "number": r"nb|num|essais|tries|coups|tour|vies|lives|max",
    "misses": r"faute|erreur|miss|wrong", "flag": r"gagn|vict|won|win",
    "mask": r"masqu|cours|visible|affich|etat|mask|decouv", "cells": r"masqu|cases|etat|mask",
    "text": r"lettres|letters", "set": r"lettres|letters", "code": r"code|secret|combi|solution",
    "attempt": r"essai|propos|guess", "file": r"fichier|chemin|file|path"}


def shape_of(value: Any) -> str:
    """Empty for an empty value, which has any shape of its type."""
    if isinstance(value, str):
        return "" if not value else "letter" if len(value) == 1 else (
            "word" if value.isalpha() else "file" if value.endswith(".txt") else "mask")
    if isinstance(value, (list, tuple, set)):
        shapes = {"letter" if isinstance(item, str) and len(item) == 1 and item.isalpha()
                  else "sign" if isinstance(item, str) and len(item) == 1 else type(item).__name__
                  for item in value}
        return "cells" if "sign" in shapes else " ".join(sorted(shapes)) + "s" * bool(shapes)
    return type(value).__name__


def is_hinted(parameter: str, kind: str) -> bool:
    """Any other kind than ours is the result of one of the key's functions."""
    return bool(re.search(KINDS.get(kind, r"res|verdict|code|indic|couleur|coupl|rep|feedback"),
                          parameter.lower()))


class Moments:
    def __init__(self, bench: Bench, words: Words, length: int) -> None:
        self.bench, self.words = bench, words
        strings = [text.strip() for text in bench.program.source.strings]
        self.hidden = next((sign for sign in "_-*.?" if sign in strings), "_")
        secrets = words.secrets(words.model, 6, length)
        self.all = [self.moment(secrets[at % len(secrets)], at) for at in range(MOMENTS)]
        self.stories: list[list[str]] = [[] for _ in self.all]  # Of the object, at each moment.

    def moment(self, secret: str, at: int) -> Record:
        words, chance = self.words, self.words.random
        hits = words.shuffled(list(secret))
        misses = words.shuffled([spelt_like(secret, letter) for letter in string.ascii_lowercase
                                 if letter not in secret.lower()])
        found = hits[:(2, len(hits), 1, len(hits) - 1, 0, 3, len(hits))[at % 7]]
        letters = words.shuffled(found + misses[:at % 4])
        guesses = words.guesses(secret, [])
        guess = secret if at % 5 == 4 else guesses[at % min(len(guesses), 16)]
        cells = [letter if letter in found else self.hidden for letter in secret]
        code = [chance.randint(1, 6) for _ in range(4)]
        return {"secret": secret, "guess": guess, "letters": letters, "initial": secret[0],
                "letter": (misses[-1], hits[-1], *hits[len(found):], *letters)[
                    at // 2 % (2 + len(hits) - len(found) + len(letters)) if at % 3 else at % 2],
                "words": sorted({secret, *guesses[1:4], *[guess] * (at % 3 > 0)}),
                "length": len(secret), "number": at % 6 + 1, "misses": at % 6, "flag": at % 7 < 4,
                "mask": "".join(cells), "cells": cells, "text": "".join(letters),
                "set": set(letters), "code": code,
                "attempt": code[:] if at % 9 == 8 else [chance.choice(code + [chance.randint(1, 6)])
                                                        for _ in code],
                "file": next((name for name in sorted(self.bench.files) if name.endswith(".txt")),
                             None)}

    def add_results(self, name: str, results: list[Any]) -> None:
        """What one function returns at each moment, another may take."""
        if all(isinstance(result, (str, list, tuple)) for result in results):
            for moment, result in zip(self.all, results):
                moment["from " + name] = result

    def kinds_for(self, parameter: ast.arg, known: list[Any]) -> list[tuple[int, str]]:
        """Each with its rank; `known` are values that the parameter was seen to take."""
        said = ast.dump(parameter.annotation).lower() if parameter.annotation else ""
        named = re.findall(r"'(list|set|str|int|bool|tuple)'", said)
        types = {type(value).__name__ for value in known} or set(named[:1])
        shapes = set(filter(None, map(shape_of, known))) or ({"ints"} if named[1:] == ["int"]
                                                             else set())
        signs = set("".join(map(str, known)))
        found = []
        for kind, value in self.all[0].items():
            is_fed = kind not in KINDS
            own = set(filter(None, (shape_of(moment[kind]) for moment in self.all)))
            if value is None or types and type(value).__name__ not in types or (
                    shapes and not shapes & own):
                continue
            if is_fed:
                is_likely = known and set(str(value)) <= signs | set(string.ascii_letters) and (
                    shapes != {"word"} and shapes != {"letters"}) or is_hinted(parameter.arg, kind)
                found.append((-3 if is_likely else 1, kind))
            elif not (known and kind in ("code", "attempt")):  # The examples may have other digits.
                found.append((-2 * is_hinted(parameter.arg, kind), kind))
        return sorted(found, key=lambda pair: pair[0])[:8]

    def readings(self, name: str, known: list[list[Any]]) -> Iterator[tuple[str, ...]]:
        """The kinds of the function's parameters, the likeliest first."""
        names = self.bench.parameters(name)
        nodes = {node.arg: node for node in ast.walk(self.bench.nodes[name].args)
                 if isinstance(node, ast.arg)}
        choices = [self.kinds_for(nodes[one], values) for one, values in zip(names, known)]
        orders = [order for order in itertools.islice(itertools.product(*choices), 20000)
                  if len({kind for _, kind in order}) == len(order)]
        orders.sort(key=lambda order: int(sum(rank for rank, _ in order)))
        for order in orders[:MOST_READINGS]:
            yield tuple(kind for _, kind in order)

    def case(self, at: int, kinds: tuple[str, ...], story: list[str], typed: str) -> Record:
        moment = self.all[at]
        case = {"arguments": [as_argument(moment[kind]) for kind in kinds], "rule": "plain",
                "story": story, "globals": {}, "secret": moment["secret"], "typed": []}
        if typed:
            case["typed"] = [moment.get(typed, typed)]
        return case

    def answer(self, name: str, call: Record) -> Record:
        case = {"arguments": call["arguments"], "turns": typed_turns(call["typed"])}
        if "." in name:
            case.update(fresh=True, setup="\n".join(call["story"]), secret=call["secret"])
        return self.bench.play(name, case, "call")

    def calls(self, name: str, known: list[list[Any]], stories: list[Record]) -> list[Record]:
        """By the first reading under which the key always answers, and not always the same.
        `stories` are recorded calls whose objects a method can be tried on."""
        reads = "input" in self.bench.uses[name]
        fallback: list[Record] = []
        self.bench.load({})
        for kinds, typed in itertools.product(
                list(self.readings(name, known)),
                ["secret", "letter", "3", "o", "n"] if reads else [""]):
            calls = []
            for at in range(MOMENTS):
                call = self.case(at, kinds, self.stories[at], typed)
                if stories:
                    call.update({key: stories[at % len(stories)].get(key, "")
                                 for key in ("story", "secret")})
                seen = self.answer(name, call)
                if seen["outcome"] != "returned" or reads and seen["value"] is None:
                    break
                calls.append({**call, "result": repr(seen["value"]), "value": seen["value"],
                              "kinds": kinds, "effect": repr([seen["said"], seen["state"].get("#0")
                                                              if seen["changed"] else 0])})
            if len(calls) == MOMENTS:
                if len({call["result"] + call["effect"] for call in calls}) > 1:
                    return calls
                fallback = fallback or calls
        return fallback


def recorded_values(calls: list[Record], at: int) -> list[Any]:
    values = []
    for call in calls[:60]:
        with suppress(ValueError):  # It is an object.
            values += [from_json(value) for value in call["arguments"][at:at + 1]]
    return values


def passed_words(calls: dict[str, list[Record]]) -> list[str]:
    return [word for own in calls.values() for call in own for value in call["arguments"]
            for word in (value if is_word_list(value) else [value]) if isinstance(word, str)]
