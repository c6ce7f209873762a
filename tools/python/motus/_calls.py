"""The calls of the solver. Each takes the keywords of `Options`, and obeys Ctrl-C."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Union

from . import _core
from ._options import Options
from ._results import Advice, BoardsAdvice, BoardsEvaluation, Evaluation, Review
from ._turn import Turn, adapted
from ._words import Path, _listed

Length = Union[int, "tuple[int, int]", str, None]
Opening = Union[str, Iterable[str]]


def advise(*told: str, length: int | None = None, has: str = "", lacks: str = "", top: int = 10,
           strategy: str = "entropy", **options: Any) -> Advice:
    """The `top` best guesses. `told` is a first letter, a mask or rows, as for motus-solve.

    Where no word fits, the advice has no candidate, and its `message` says why.

    >>> "BANANE" in advise("BRAVOS=B.a...", "BATEAU=220110").candidates
    True
    """
    given = Options(**options)
    engine = given._engine(strategy)
    return Advice(engine.advise(list(told), length, has, lacks, top, given._controls()))


def advise_boards(boards: int, *told: str, length: int | None = None, top: int = 10,
                  **options: Any) -> BoardsAdvice:
    """The same for several secrets at once. A row is "WORD=V1,V2", with "-" for a board won."""
    given = Options(**options)
    engine = given._engine(boards=boards)
    return BoardsAdvice(engine.advise_boards(boards, list(told), length, top, given._controls()))


def review(*moves: str, target: str | None = None, share_text: str = "", **options: Any) -> Review:
    """Judges each move. The verdicts come from `target`, "WORD=VERDICT" or a game's share text.

    >>> review("BRAVOS", "BANANE", target="BANANE").result
    'won'
    """
    given = Options(**options)
    played = _core.PlayedGame(list(moves), share_text, target, given._settings(),
                              bool(given.rules or given.game), given.tries is not None,
                              given._letters)
    rules, tries, hard_mode, game = played.settings()
    given = replace(given, rules=rules, tries=tries, hard=hard_mode != "off",
                    game=given.game or game, lexicon=given._lists, words=None, targets=None,
                    guesses=None, alphabet=None,
                    prior=given.prior or (None if given.targets is None else "uniform"))
    return Review(given._engine().review(played, given._controls()))


def evaluate(strategy: str | Callable[[Turn], str] = "entropy", *, length: Length = None,
             first_letter: str | None = None, opener: Opening = (),
             secrets: Iterable[str] | None = None, **options: Any) -> Evaluation:
    """Plays every target, as motus-eval does. With "optimal" the result is a proof.

    `strategy` is a name, or a function from a `Turn` to a word. `length` is a number, a pair of the
    shortest and the longest, or "all". `opener` is a word or a sequence. With `secrets`, only those
    words are played, and the solver is not told of them.

    >>> evaluate("optimal", first_letter="Z").proven
    True
    """
    given = Options(**options)
    scope = _scope(given, length, first_letter, opener)
    if not isinstance(strategy, str):
        if secrets is not None:
            raise TypeError("secrets go with a named strategy, not with a function")
        core = given._engine().evaluate_function(adapted(strategy), scope, given._controls())
    elif secrets is not None:
        core = given._engine(strategy).evaluate_secrets(_listed(secrets), scope, given._controls())
    else:
        core = given._engine(strategy).evaluate(scope, given._controls())
    return Evaluation(core, given)


def evaluate_boards(boards: int, *, games: int = 1000, seed: int = 0, length: Length = None,
                    first_letter: str | None = None, opener: Opening = (),
                    **options: Any) -> BoardsEvaluation:
    """Plays `games` seeded draws of several secrets at once."""
    given = Options(**options)
    scope = _scope(given, length, first_letter, opener)
    engine = given._engine(boards=boards)
    return BoardsEvaluation(engine.evaluate_boards(boards, games, seed, scope, given._controls()))


def compare_strategies(strategies: Iterable[str], *, length: Length = None,
                       first_letter: str | None = None, opener: Opening = (),
                       **options: Any) -> Evaluation:
    """Evaluates each named strategy. The result is the best one's, with a `comparison`."""
    given = Options(**options)
    scope = _scope(given, length, first_letter, opener)
    core = given._engine().compare_strategies(_listed(strategies), scope, given._controls())
    return Evaluation(core, given)


def compare_openers(openers: Iterable[Opening], strategy: str = "entropy",
                    **options: Any) -> Evaluation:
    """The same for openers of one class, each a word or a sequence."""
    if isinstance(openers, str):
        raise TypeError(f"expected several openers, not one string; write {openers.split(',')}")
    given = Options(**options)
    core = given._engine(strategy).compare_openings(
        [_opening(given, opener) for opener in openers], given._controls())
    return Evaluation(core, given)


def rank_openers(count: int, strategy: str = "entropy", *, length: Length = None,
                 first_letter: str | None = None, **options: Any) -> Evaluation:
    """The same for `count` openers of each class, as --rank-openers chooses them."""
    given = Options(**options)
    scope = _scope(given, length, first_letter, ())
    core = given._engine(strategy).rank_openers(count, scope, given._controls())
    return Evaluation(core, given)


def verify(path: Path, **options: Any) -> Evaluation:
    """Replays a tree file of any format. Raises `NoAnswer` for the first fault of its strategy."""
    given = Options(**options)
    core = given._engine().verify(os.fsencode(path), bool(given.rules or given.game),
                                  given.tries is not None)
    return Evaluation(core, given, path)


def _opening(given: Options, opener: Opening) -> list[str]:
    if not isinstance(opener, str):
        return list(opener)
    separator = "," if "+" in given._letters.letters() else "[,+]"
    return re.split(rf"\s*{separator}\s*", opener.strip())


def _scope(given: Options, length: Length, first_letter: str | None,
           opener: Opening) -> _core.Scope:
    if isinstance(length, str):
        if length != "all":
            raise TypeError(f'length is a number, a pair of numbers or "all", not {length!r}')
        length = (0, _core.max_length)
    lengths = length if length is None or isinstance(length, tuple) else (length, length)
    return _core.Scope(lengths, first_letter, _opening(given, opener), given._letters)
