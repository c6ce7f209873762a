"""Calls the functions of a teacher's key with the values of a game, to see what they do."""
from __future__ import annotations

import copy
import itertools
import re
from typing import Any, Callable, Iterator, NamedTuple

from judge import Record
from key_notation import true_marks, write_marks
from pupil_program import PAST_LIMITS
from pupil_runner import Runner
from pupil_stand_ins import flat
from pupil_world import decoded

PROBE_SECONDS = 0.15
MOST_OVERRUNS = 6  # After so many, a function is no longer called with values that may not suit it.

TYPES = {"secret": str, "guess": str, "letter": str, "first_letter": str, "file": str,
         "length": int, "tries": int, "used": int, "left": int}
# Names only choose between readings that behave alike.
NAME_HINTS = {
    "secret": r"secret|cible|myst|solution|target|answer|cach|devin|a_trouver|^(mot|word)$",
    "guess": r"propos|essai$|guess$|tentative$|saisi|joue|attempt$|^(mot|word)$",
    "words": r"mots|liste|dico|lexique|words|vocab", "file": r"fichier|chemin|file|path",
    "first_letter": r"prem|init|first|^lettre$", "length": r"long|taille|len|size|lettres|^n$",
    "tries": r"max|vies|chances|lives|essais|erreurs", "used": r"nb|num|essais|tries|coups|tour",
    "left": r"rest|left|remain", "won": r"gagn|vict|won|win|trouv",
    "mask": r"masqu|cours|affich|etat|mask|partiel|decouv|actuel|courant|connu|motif",
    "letter": r"^(lettre|letter|l|c|car\w*|ch\w*)$", "letters": r"lettres|letters|propos|essay|jou",
    "found": r"trouv|found|bonnes|correct", "missed": r"rat[eé]|fausses|mauvais|miss|wrong",
    "verdict": r"res|verdict|code|indic|couleur|rep|feedback",
    "verdicts": r"res\w*s$|lignes|grille",
    "guesses": r"essais|propositions|guesses|mots", "history": r"histo|grille|essais"}


class Moment(NamedTuple):
    """As `Situation` in situation.hpp. Everything is in upper case."""
    secret: str
    guess: str = ""
    earlier: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    used: int = 1
    won: bool = False


class Probe:
    def __init__(self, runner: Runner, spare_words: str) -> None:
        self.runner = runner
        self.spare_words = spare_words.split()
        self.reload()
        self.facts = runner.program.facts()
        self.functions: Record = {name: self.facts["functions"][name]
                                  for name in runner.program.source.functions
                                  if name in self.facts["functions"]}
        self.overruns = dict.fromkeys(self.functions, 0)
        self.calls: dict[str, list[list[Any]]] = {}  # Those seen in a round or in a doctest.
        self.seen_kinds: dict[tuple[str, int], str] = {}
        self.choosers: list[str] = []
        self.is_hangman = self.gives_first_letter = False
        self.is_upper = False
        self.length = self.tries = 0
        self.word_file = ""
        self.words: list[str] = []
        self.samples: dict[tuple[int, int], tuple[Moment, list[str], Record]] = {}

    def reload(self, **request: object) -> None:
        self.runner.load({"skip": [], **request})

    def spell(self, text: str) -> str:
        return text.upper() if self.is_upper else text.lower()

    def run(self, name: str, arguments: list[Any], typed: list[str] | None = None,
            secret: str = "") -> Record:
        """Unlike the runner's own calls, the value and the arguments stay as Python has them."""
        runner, function = self.runner, self.runner.program.find(name)
        if self.overruns[name] >= MOST_OVERRUNS or function is None:
            return {"outcome": "time", "value": None, "said": [""], "arguments": arguments}
        runner.draw.secret = secret
        runner.console.keyboard.prepare(
            {"role": "key", "turns": [{"typed": line, "topic": ""} for line in typed or []]})
        seconds = PROBE_SECONDS + sum(map(len, runner.files.values())) / 2e6
        outcome, value = runner.console.run(lambda: function(*arguments), seconds)
        self.overruns[name] += outcome in PAST_LIMITS
        if runner.console.keyboard.extras and not typed:
            outcome = "starved"
        return {"outcome": outcome, "value": value if outcome == "returned" else None,
                "said": [decoded(bytes(part)) for part in runner.console.said],
                "arguments": arguments}

    def known(self, now: Moment, moves: tuple[str, ...]) -> str:
        return "".join(
            letter if at == 0 and self.gives_first_letter
            or any(move[0 if self.is_hangman else at] == letter for move in moves) else "."
            for at, letter in enumerate(now.secret))

    def argument(self, kind: str, now: Moment, keys: Record) -> Any:
        def verdict(guess: str) -> Any:
            return write_marks(keys["notation"], guess, true_marks(guess, now.secret))
        if kind in ("letters", "found", "missed"):
            letters = [self.spell(move) for move in now.earlier
                       if kind == "letters" or (move in now.secret) == (kind == "found")]
            forms = {"list": letters, "text": "".join(letters), "set": set(letters)}
            return forms[keys.get("letters", "list")]
        makers: dict[str, Callable[[], object]] = {
            "secret": lambda: self.spell(now.secret), "guess": lambda: self.spell(now.guess),
            "letter": lambda: self.spell(now.guess), "length": lambda: len(now.secret),
            "first_letter": lambda: self.spell(now.secret[0]), "tries": lambda: self.tries or 6,
            "used": lambda: now.used, "left": lambda: (self.tries or 6) - now.used,
            "won": lambda: now.won, "file": lambda: self.word_file,
            "words": lambda: [self.spell(word) for word in now.words],
            "mask": lambda: write_marks(keys["notation"], now.secret, self.known(now, now.earlier)),
            "verdict": lambda: verdict(now.guess),
            "verdicts": lambda: [verdict(guess) for guess in now.earlier],
            "guesses": lambda: [self.spell(guess) for guess in now.earlier],
            "history": lambda: [(self.spell(guess), verdict(guess)) for guess in now.earlier]}
        return makers[kind]()

    def call(self, name: str, keys: Record, now: Moment, typed: list[str] | None = None) -> Record:
        arguments = [self.argument(kind, now, keys) for kind in keys["parameters"]]
        return self.run(name, arguments, typed)

    def play(self, name: str, keys: Record, now: Moment, moves: list[str],
             spies: bool = False) -> Record:
        """A whole round, in a key that was just loaded. `read` is how many moves it took."""
        secret, kinds = self.spell(now.secret), keys["parameters"]
        self.reload(secret=secret, words=[] if self.is_hangman else list(now.words),
                    owns_words="secret" not in kinds and "words" not in kinds)
        program = self.runner.program
        for other in self.functions if spies else []:
            program.replace(other, self.spy(other, program.find(other)))
        for chooser in self.choosers:
            program.replace(chooser, self.runner.draw.give_secret)
        first = [secret] if keys.get("asks_secret") else []
        seen = self.run(name, [self.argument(kind, now, keys) for kind in kinds],
                        first + [self.spell(move) for move in moves], secret)
        seen["said"] = seen["said"][len(first):] or [""]
        is_over = seen["outcome"] in ("returned", "exited")
        return {**seen, "read": len(seen["said"]) - 1 if is_over else -1}

    def spy(self, name: str, function: Any) -> object:
        def record(*values: object, **named: object) -> object:
            self.calls.setdefault(name, []).append(copy.deepcopy(list(values)))
            return function(*values, **named)
        return record

    def note_kinds(self, secret: str) -> None:
        """What a round with hits and misses passed to each function."""
        for name, calls in self.calls.items():
            for at, values in enumerate(zip(*calls)):
                texts = {flat(value).upper() for value in values}
                letters = set("".join(texts))
                if flat(values[0]).upper() == secret and (self.is_hangman or len(texts) == 1):
                    self.seen_kinds[name, at] = "secret"
                elif self.is_hangman and all(isinstance(one, (str, list, set)) for one in values):
                    self.seen_kinds[name, at] = (
                        "mask" if not "".join(letters).isalpha() and letters
                        else "letter" if all(type(v) is str and len(v) == 1 for v in values)
                        else "found" if letters <= set(secret)
                        else "letters" if letters & set(secret) else "missed")

    def likelihood(self, name: str, kinds: tuple[str, ...]) -> int:
        return sum(3 * (self.seen_kinds.get((name, at)) == kind)
                   + bool(re.search(NAME_HINTS[kind], parameter.lower())) * (1 + (kind == "found"))
                   for at, (kind, parameter)
                   in enumerate(zip(kinds, self.functions[name]["parameters"])))

    def signatures(self, name: str, needs: str, may_take: str = "") -> Iterator[list[str]]:
        """The orders of those parameters that the function has room for, the likeliest first.
        They are written as in roles.cpp."""
        groups = [need.split("|") for need in needs.split()]
        kinds = [kind for group in groups for kind in group] + may_take.split()
        if not self.word_file and "file" in kinds:
            kinds.remove("file")
        own = self.functions[name]
        types = [self.types_at(name, at) for at in range(len(own["parameters"]))]
        for count in range(own["required"], min(len(own["parameters"]), 5) + 1):
            orders = [order for order in itertools.permutations(kinds, count)
                      if all(set(group) & set(order) for group in groups)
                      and all(kind not in TYPES or not seen or TYPES[kind] in seen
                              for kind, seen in zip(order, types))]
            for order in sorted(orders, key=lambda order: -self.likelihood(name, order))[:400]:
                yield list(order)

    def types_at(self, name: str, at: int) -> list[type]:
        """Those that this parameter was seen to get, or is said to take."""
        types = [type(call[at]) for call in self.calls.get(name, []) if at < len(call)]
        parameter = self.functions[name]["parameters"][at]
        annotations = getattr(self.runner.program.find(name), "__annotations__", {})
        said = str(annotations.get(parameter)).lower()
        return types + [kind for kind in (str, list, set, int) if said.startswith(kind.__name__)]

    def sample(self, length: int = 0) -> tuple[Moment, list[str], Record]:
        """A secret with its list, its wrong moves, and for each check the moves that it refuses."""
        if self.is_hangman:
            moves = {"length": ["BD"], "letters": ["3"], "empty": [""]}
            return Moment("VILLAGE", words=("VILLAGE",)), list("BCDFHJKMNOPQRSTU"), moves
        key = length or self.length or 6, len(self.words)
        if key not in self.samples:
            self.samples[key] = self.word_sample(key[0])
        return self.samples[key]

    def word_sample(self, length: int) -> tuple[Moment, list[str], Record]:
        own = [word for word in self.words if len(word) == length]
        words = own if len(own) > 2 else [word for word in self.spare_words if len(word) == length]
        firsts = [word[0] for word in words]
        first = max(sorted(set(firsts)), key=firsts.count)
        secret, *alike = [word for word in words if word[0] == first][:21]
        unlike = [word for word in words if word[0] != first]
        wrong = list(itertools.islice(itertools.cycle(alike or unlike), 21))
        sized = [next((word for word in self.words + self.spare_words
                       if len(word) == size and word[0] == first), first * size)
                 for size in (length + 1, length - 1)]
        moves = {"length": sized, "first_letter": unlike[:1] if alike else [],
                 "listed": [first + "XQZWKXQZWKXQZ"[:length - 1]],
                 "letters": [secret[:-1] + "3"], "empty": [""]}
        listed = dict.fromkeys([secret, *wrong, *unlike[:1], *sized])
        return Moment(secret, wrong[0], words=tuple(listed)), wrong, moves
