"""The calls of the solver. Each takes the keywords of `Options`, and obeys Ctrl-C."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Literal, Union, cast, overload

from . import _core
from ._request import Path, requested
from ._results import (Advice, BoardsAdvice, BoardsEvaluation, Evaluation, OpenerGrid,
                       RandomEvaluation, Review)
from ._turn import Turn, adapted
from ._words import _listed

Opening = Union[str, Iterable[str]]
Progress = Union[Callable[[int, int], object], None]


def advise(*told: str, progress: Progress = None, **options: Any) -> Advice:
    """The `top` best guesses. `told` is a first letter, a mask or rows, as for motus-solve.

    Where no word fits, the advice has no candidate, and its `message` says why.

    >>> "BANANE" in advise("BRAVOS=B.a...", "BATEAU=220110").candidates
    True
    """
    _refuse_boards(options, "advise_boards")
    with requested(_core.Task.advise, options, told) as request:
        return Advice(request.advise(progress))


def advise_boards(boards: int, *told: str, progress: Progress = None,
                  **options: Any) -> BoardsAdvice:
    """The same for several secrets at once. A row is "WORD=V1,V2", with "-" for a board won."""
    with requested(_core.Task.advise, dict(options, boards=boards), told) as request:
        return BoardsAdvice(request.advise(progress))


def review(*moves: str, share_text: str = "", progress: Progress = None, **options: Any) -> Review:
    """Judges each move. The verdicts come from `target`, "WORD=VERDICT" or a game's share text.

    >>> review("BRAVOS", "BANANE", target="BANANE").result
    'won'
    """
    with requested(_core.Task.review, options, moves) as request:
        return Review(request.review(share_text, progress))


@overload
def evaluate(strategy: Literal["random"], *,  # type: ignore[misc]
             progress: Progress = None, **options: Any) -> RandomEvaluation: ...


@overload
def evaluate(strategy: str | Callable[[Turn], str] | None = None, *, progress: Progress = None,
             **options: Any) -> Evaluation: ...


def evaluate(strategy: str | Callable[[Turn], str] | None = None, *, progress: Progress = None,
             **options: Any) -> Evaluation | RandomEvaluation:
    """Plays every target, as motus-eval does. With "optimal" the result is a proof.

    `strategy` is a name, or a function from a `Turn` to a word. `length` is a number, "5-8", (5, 8)
    or "all". `opener` is a word or a sequence. With `secrets`, only those words are played, and the
    solver is not told of them.

    >>> evaluate("optimal", first_letter="Z").proven
    True
    """
    _refuse_boards(options, "evaluate_boards")
    if options.get("grid"):
        raise TypeError("the grid has a call of its own, opener_grid")
    function = adapted(strategy) if callable(strategy) else None
    named = dict(options, strategy=None if function else strategy)
    with requested(_core.Task.evaluate, named) as request:
        if strategy == "random":
            return RandomEvaluation(request.figures(progress))
        return Evaluation(_core.Evaluation(request, function, progress))


def opener_grid(*, progress: Progress = None, **options: Any) -> OpenerGrid:
    """The word to start with, for each length and first letter.

    >>> opener_grid(game="sutom", length=6, first_letter="Z").classes[0].opener[0]
    'Z'
    """
    with requested(_core.Task.evaluate, dict(options, grid=True)) as request:
        return OpenerGrid(request.figures(progress))


def evaluate_boards(boards: int, *, progress: Progress = None, **options: Any) -> BoardsEvaluation:
    """Plays `games` draws of several secrets at once, from `seed`."""
    with requested(_core.Task.evaluate, dict(options, boards=boards)) as request:
        return BoardsEvaluation(request.figures(progress))


def compare_strategies(strategies: Iterable[str], **options: Any) -> Evaluation:
    """Evaluates each named strategy. The result is the best one's, with a `comparison`."""
    return cast(Evaluation, evaluate(compare=iter(_listed(strategies)), **options))


def compare_openers(openers: Iterable[Opening], strategy: str | None = None,
                    **options: Any) -> Evaluation:
    """The same for openers of one class, each a word or a sequence."""
    if isinstance(openers, str):
        raise TypeError(f"expected several openers, not one string; write {openers.split(',')}")
    return evaluate(strategy, compare=iter(openers), **options)


def rank_openers(count: int, strategy: str | None = None, **options: Any) -> Evaluation:
    """The same for `count` openers of each class, as --rank-openers chooses them."""
    return evaluate(strategy, rank_openers=count, **options)


def verify(path: Path, **options: Any) -> Evaluation:
    """Replays a tree file of any format. Raises `NoAnswer` for the first fault of its strategy."""
    return cast(Evaluation, evaluate(verify=path, **options))


def _refuse_boards(options: dict[str, Any], call: str) -> None:
    if "boards" in options:
        raise TypeError(f"several boards have a call of their own, {call}")
