"""Finds out how a function of the key plays: where its secret comes from, and what wins."""
from __future__ import annotations

import itertools
import re
import string
from typing import Any, Iterator, NamedTuple

from judge import Record
from judge_screen import folded
from key_bench import A_SECRET, MOST_PEGS, Bench, KeyProblem, is_word_list, typed_turns
from key_words import Words, spelt_like
from pupil_keyboard import wording_of

MOST_CANDIDATES = 8
SEEDS_DRAWN = 24
MOST_CODES = 2000  # Among which the guesses are chosen.
MOST_QUESTIONS, MOST_ANSWERS = 8, 24  # Of the menus that are explored.
OWN_LINE = "\n"


def recoded(text: str, pegs: list[str]) -> str:
    """Each of the `pegs` in the text becomes its digit."""
    return re.sub("|".join(sorted(pegs, key=len, reverse=True)),
                  lambda peg: str(pegs.index(peg[0])), text) if pegs else text


class Pegs(NamedTuple):
    """A secret that is a list of names is studied as a code, with a digit for each name. Without
    names, a sign stands for itself."""

    names: list[str] = []
    keys: list[str] = []  # What the player types for each.

    def code_of(self, secret: str) -> str:
        if not self.names or not secret:
            return secret
        code = recoded(re.sub(r"\W", "", folded(secret)), list(map(folded, self.names)))
        if not set(code) <= set(string.digits[:len(self.names)]):
            raise KeyProblem("key.no_target", secret)
        return code

    def held(self, code: str) -> list[str]:
        return [self.names[int(sign)] if self.names else sign for sign in code]

    def typed(self, code: str) -> list[str]:
        keys = dict(zip(string.digits, self.keys))
        return [keys.get(sign, "x") if keys else sign for sign in code]


class Game:
    """`start` has the call's arguments and setup. `prelude` is typed before the first move."""

    def __init__(self, bench: Bench, name: str, start: Record, prelude: list[str], secret: str,
                 origin: str) -> None:
        self.bench, self.name, self.start, self.prelude = bench, name, start, prelude
        self.secret = secret
        self.origin = origin  # "given", "typed", "drawn" or "fixed".
        self.by_letter = self.by_sign = False
        self.gap = ""  # What is typed between the signs of a guess.
        self.pegs = Pegs()
        self.fixed_word = ""  # The secret, as the key's code writes it.
        self.drawn: list[str] = []
        self.played: dict[str, Record] = {}  # By case: many are read more than once.
        self.passed = [word for value in start["arguments"] if is_word_list(value)
                       for word in value]

    def case(self, secret: str, moves: list[str], refused: range = range(0)) -> Record:
        def swapped(value: Any) -> Any:
            return secret if value == self.secret else value
        prelude, signs = list(map(swapped, self.prelude)), self.pegs.held(secret)
        before, after = (len(prelude + self.lines(moves[:at]))
                         for at in (refused.start, refused.stop))
        case = {"arguments": [swapped(value) for value in self.start["arguments"]], "fresh": True,
                "secret": "".join(signs),
                "turns": typed_turns(prelude + self.lines(moves), range(before, after))}
        if prelude:
            case["prelude"] = len(prelude)
        if self.start.get("setup"):
            case["setup"] = self.start["setup"].replace(repr(self.secret), repr(secret))
        if self.fixed_word and secret != self.secret:
            case["fixed_word"] = self.fixed_word
        return {**case, "signs": signs} if self.by_sign else case

    def lines(self, moves: list[str]) -> list[str]:
        return [line for move in moves
                for line in self.gap.join(self.pegs.typed(move)).split(OWN_LINE)]

    def moves_in(self, lines: list[str]) -> list[str]:
        step = len(self.secret) if self.gap == OWN_LINE else 1
        return [recoded("".join(lines[at:at + step]), self.pegs.keys).replace(self.gap, "")
                for at in range(0, len(lines), step)]

    def read(self, secret: str, moves: list[str]) -> int:
        """How many of the moves end the game; -1 if they do not."""
        case = self.case(secret, moves)
        seen = self.played.get(repr(case))
        if seen is None:
            seen = self.played[repr(case)] = self.bench.play(self.name, case, "key")
        count, rest = divmod(len(seen["said"]) - 1 - len(self.prelude),
                             len(secret) if self.gap == OWN_LINE else 1)
        return count if seen["outcome"] in ("returned", "exited", "raised") and not rest else -1

    def winning(self, secret: str) -> list[str]:
        return list(dict.fromkeys(secret)) if self.by_letter else [secret]

    def misses(self, secret: str) -> list[str]:
        """The consonants, then the vowels."""
        letters = sorted(string.ascii_lowercase, key=lambda letter: letter in "aeiouy")
        return [spelt_like(secret, letter) for letter in letters if letter not in secret.lower()]

    def is_won_by_letters(self, secret: str) -> bool:
        self.by_letter = secret.isalpha()
        hits, misses = self.winning(secret), self.misses(secret)
        self.by_letter = self.by_letter and self.read(secret, hits) == len(hits) and (
            len(hits) - 1 <= self.read(secret, misses[:1] + hits + misses[1:]) - 1 <= len(hits)
            and self.read(secret, hits[:1] * 2 + hits[1:] + misses) != len(hits)
            and self.read(secret, hits[:-1] + misses[:1]) < 0)  # Not any lines will do.
        return self.by_letter

    def is_won(self, secret: str, words: Words) -> bool:
        if self.is_won_by_letters(secret):
            return True
        for self.gap in ("", " ", ",", OWN_LINE):
            if self.read(secret, [secret]) == 1:
                wrong = words.guesses(secret, self.passed)[:3]
                if self.read(secret, wrong[:2]) < 0 and all(
                        self.read(secret, [guess, secret]) == 2 for guess in wrong):
                    return True
        return False


def held_after(bench: Bench, name: str, start: Record, prelude: list[str],
               **draw: object) -> tuple[Record, dict[str, str]]:
    bench.is_looking, bench.held = True, {}
    seen = bench.play(name, {**start, "fresh": True, "turns": typed_turns(prelude),
                             "prelude": len(prelude)}, "key", **draw)
    bench.is_looking = False
    return seen, bench.held


def peg_games(game: Game, lists: list[list[str]]) -> Iterator[Game]:
    """For a variable that held those lists of names, each way in which a player might type one."""
    used = {name for names in lists for name in names}
    palettes = [names for names in game.bench.lists.values()
                if used <= set(names) and len(set(names)) == len(names) and names not in lists]
    names = palettes[0] if palettes else sorted(used)
    numbers = [str(at) for at in range(len(names) + 1)]
    for keys in (names, [name.lower() for name in names], [name[0].upper() for name in names],
                 [name[0].lower() for name in names], numbers[1:], numbers[:-1]):
        if len(set(keys)) == len(names) <= MOST_PEGS:
            game.pegs = Pegs(names, keys)
            codes = [game.pegs.code_of("".join(held)) for held in lists]
            game.secret, game.by_sign = codes[-1], True
            game.drawn = codes if game.origin == "drawn" else []
            game.passed = game.drawn or list(map("".join, itertools.islice(
                itertools.product(numbers[:-1], repeat=len(game.secret)), MOST_CODES)))
            yield game


def readings(bench: Bench, name: str, start: Record, prelude: list[str]) -> Iterator[Game]:
    """Each word that may be the secret, with the way in which it would get there."""
    # A draw that cannot be steered to a secret still gives one same word, which serves as fixed.
    seen, held = held_after(bench, name, start, prelude, secret="?")
    if seen["outcome"] != "starved" or len(seen["said"]) <= len(prelude):
        return
    for origin, values in (("given", start["arguments"]), ("typed", prelude)):
        for value in values:
            if isinstance(value, str) and A_SECRET.fullmatch(value):
                yield Game(bench, name, start, prelude, value, origin)
    draws = [held_after(bench, name, start, prelude, seed=seed)[1]
             for seed in range(SEEDS_DRAWN if seen["drew"] else 0)]
    drawn = {label: list(dict.fromkeys(one[label] for one in draws if label in one))
             for label in dict.fromkeys(label for one in draws for label in one)}
    for values in [values for values in drawn.values() if len(values) > 1][:MOST_CANDIDATES]:
        if all(value in bench.lists for value in values):
            yield from peg_games(Game(bench, name, start, prelude, "", "drawn"),
                                 [bench.lists[value] for value in values])
            continue
        for by_sign in (False, True):
            game = Game(bench, name, start, prelude, values[-1], "drawn")
            game.drawn, game.by_sign = values, by_sign
            game.passed += values  # What it may draw, it takes as a guess.
            yield game
    for word in list(dict.fromkeys([*held.values(), *bench.facts["words"]]))[:MOST_CANDIDATES]:
        if word in bench.lists:
            yield from peg_games(Game(bench, name, start, prelude, "", "fixed"),
                                 [bench.lists[word]])
        elif A_SECRET.fullmatch(word):
            is_given = repr(word) in start.get("setup", "")
            game = Game(bench, name, start, prelude, word, "given" if is_given else "fixed")
            game.fixed_word = next((text for text in bench.facts["words"]
                                    if text.upper() == word.upper() and not is_given), "")
            game.passed += [one for values in drawn.values() if len(values) > 1 for one in values]
            yield game


def ways_in(bench: Bench, name: str, start: Record) -> Iterator[list[str]]:
    """The first answers that lead to each of its questions, among those that it compares with."""
    compared = sorted(bench.draw.labels) + [
        text for _, text in bench.console.keyboard.compared_strings]
    answers = [*dict.fromkeys(["6", "5", "1", "", *filter(str.isalnum, compared)])][:MOST_ANSWERS]
    ways: list[list[str]] = [[]]
    met: set[str] = set()
    for way in ways:
        seen, _ = held_after(bench, name, start, way)
        question = wording_of("".join(seen.get("asked", [])[-1:]))
        if seen["outcome"] == "starved" and question not in met and len(met) < MOST_QUESTIONS:
            met.add(question)
            ways += [way + [answer] for answer in answers]
            yield way


def find_game(bench: Bench, name: str, starts: list[Record], words: Words) -> Game | None:
    """A program may first ask for the secret, a level, a length or a number of tries."""
    word = words.secrets(words.model, 1, 6)[0]
    usual: list[list[str]] = [[], [word], [word.swapcase()], ["1"], ["6"], ["5"], ["1", word]]
    others = (way for start in starts[:1] for way in ways_in(bench, name, start)
              if way not in usual)
    for prelude in itertools.chain(usual, others):
        for start in starts:
            for game in readings(bench, name, start, prelude):
                if all(game.is_won(secret, words) for secret in game.drawn[:2] or [game.secret]):
                    return game
    return None
