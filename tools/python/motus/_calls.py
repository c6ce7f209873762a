"""The calls of the solver. Each takes the keywords of `Options`, and obeys Ctrl-C."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, Union, overload

from . import _core
from ._arguments import Path, listed
from ._errors import Error
from ._request import requested
from ._results import (Advice, BoardsAdvice, BoardsEvaluation, Evaluation, HangmanAdvice,
                       HangmanEvaluation, OpenerGrid, RandomEvaluation, Review, Reviews)
from ._turn import Turn

Game = Union[str, Iterable[str], Mapping[str, Any]]
Opening = Union[str, Iterable[str]]
Progress = Union[Callable[[int, int], object], None]
Strategy = Union[str, Callable[[Turn], str]]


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


def advise_hangman(mask: str = "", missed: str = "", **options: Any) -> HangmanAdvice:
    """The best letters to name. `missed` has those that are not in the word.

    >>> "BANANE" in advise_hangman("_A_A_E", missed="RS").candidates
    True
    """
    with requested(_core.Task.advise, options, [mask] if mask else []) as request:
        request.set("game", "pendu")
        if missed:
            request.set("missed", missed)
        return HangmanAdvice(request.advise(None))


def review(*moves: str, share_text: str = "", progress: Progress = None, **options: Any) -> Review:
    """Judges each move. The verdicts come from `target`, "WORD=VERDICT" or a game's share text.

    >>> review("BRAVOS", "BANANE", target="BANANE").result
    'won'
    """
    with requested(_core.Task.review, options, moves) as request:
        return Review(request.review(share_text, progress))


def review_games(games: Iterable[Game], *, progress: Progress = None, **options: Any) -> Reviews:
    """Reviews several games, and judges a move only once where they have it in common.

    A game is its rows, in a list or in one line, or a share text that has the words. It may also be
    a mapping with `moves`, `target` and `share_text`, as for `review`. Its other keys, such as a
    date, go into the summary.

    >>> review_games(["BANANE=BANANE", {"moves": "BRAVOS", "target": "BATEAU"}]).won
    1
    """
    told = [_game_in(game) for game in listed(games)]
    if not told:
        raise ValueError("there is no game to review")
    reviews = []
    with requested(_core.Task.review, options) as request:
        series = _core.ReviewSeries(request)
        for number, game in enumerate(told, 1):
            moves, target = game.pop("moves", []), game.pop("target", None)
            try:
                reviews.append(Review(series.review(
                    request, moves.split() if isinstance(moves, str) else list(moves),
                    target or None, game.pop("share_text", ""))))
            except Error as error:
                raise type(error)(f"#{number}: {error}", error.code,
                                  dict(error.values, game=str(number)), error.remedy) from None
            if progress:
                progress(number, len(told))
    return Reviews(reviews, told)


def _game_in(game: Game) -> dict[str, Any]:
    if isinstance(game, Mapping):
        return dict(game)
    return {"share_text" if isinstance(game, str) and "\n" in game.strip() else "moves": game}


@overload
def evaluate(strategy: Literal["random"], *,  # type: ignore[misc]
             progress: Progress = None, **options: Any) -> RandomEvaluation: ...


@overload
def evaluate(strategy: Strategy | None = None, *, progress: Progress = None,
             **options: Any) -> Evaluation: ...


def evaluate(strategy: Strategy | None = None, *, progress: Progress = None,
             **options: Any) -> Evaluation | RandomEvaluation:
    """Plays every target, as motus-eval does. With "optimal" the result is a proof.

    `strategy` is a name, or a function from a `Turn` to a word. `length` is a number, "5-8", (5, 8)
    or "all". `opener` is a word or a sequence. With `secrets`, only those words are played, and the
    solver is not told of them.

    >>> evaluate("optimal", first_letter="Z").proven
    True
    """
    if strategy != "random":
        return _played(strategy=strategy, progress=progress, **options)
    with requested(_core.Task.evaluate, dict(options, strategy=strategy)) as request:
        return RandomEvaluation(request.figures(progress))


def _played(*, progress: Progress = None, **options: Any) -> Evaluation:
    _refuse_boards(options, "evaluate_boards")
    if options.get("grid"):
        raise TypeError("the grid has a call of its own, opener_grid")
    with requested(_core.Task.evaluate, options, depth=2) as request:
        return Evaluation(_core.Evaluation(request, progress))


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


def evaluate_hangman(*, progress: Progress = None, **options: Any) -> HangmanEvaluation:
    """Plays hangman against every target, of every length unless `length` is given."""
    with requested(_core.Task.evaluate, options) as request:
        request.set("game", "pendu")
        return HangmanEvaluation(request.figures(progress))


def compare_strategies(strategies: Iterable[Strategy], **options: Any) -> Evaluation:
    """Evaluates each name or function. The result is the best one's, with a `comparison`."""
    return _played(compare=iter(listed(strategies)), **options)


def compare_openers(openers: Iterable[Opening], strategy: Strategy | None = None,
                    **options: Any) -> Evaluation:
    """The same for openers of one class, each a word or a sequence."""
    if isinstance(openers, str):
        raise TypeError(f"expected several openers, not one string; write {openers.split(',')}")
    return _played(strategy=strategy, compare=iter(openers), **options)


def rank_openers(count: int, strategy: Strategy | None = None, **options: Any) -> Evaluation:
    """The same for `count` openers of each class, as --rank-openers chooses them."""
    return _played(strategy=strategy, rank_openers=count, **options)


def verify(path: Path, **options: Any) -> Evaluation:
    """Replays a tree file of any format. Raises `NoAnswer` for the first fault of its strategy."""
    return _played(verify=path, **options)


def _refuse_boards(options: dict[str, Any], call: str) -> None:
    if "boards" in options:
        raise TypeError(f"several boards have a call of their own, {call}")
