"""Results. Their attributes are the fields of the programs' JSON, which the manual defines."""

from __future__ import annotations

import json
import os
from functools import cached_property
from statistics import fmean
from typing import Any, ClassVar, NamedTuple

from . import _core, _html
from ._arguments import Path
from ._stored import StoredEvaluation


class Record:
    """An object of that JSON, with its fields as attributes."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields
        vars(self).update(fields)
        for name in fields.keys() & {"histogram", "weighted_histogram"}:
            vars(self)[name] = {int(cost): n for cost, n in fields[name].items()}

    def to_dict(self) -> dict[str, Any]:
        """A copy, as `json.loads` would give it."""
        copy: dict[str, Any] = json.loads(json.dumps(self._fields))
        return copy

    def __repr__(self) -> str:
        shown = (f"{name}={value!r}" for name, value in _scalars(self).items())
        return f"{type(self).__name__}({', '.join(shown)})"


class Result(Record):
    """A whole result. In a notebook it draws itself."""

    # The fields that are lists of records. The first is the main table, unless `_table` differs.
    _lists: ClassVar[dict[str, type[Record]]] = {}

    def __init__(self, text: str) -> None:
        super().__init__(json.loads(text))
        for name, record in self._lists.items():
            setattr(self, name, [record(fields) for fields in self._fields.get(name, [])])

    def to_pandas(self) -> Any:
        """The main table of this result, as a DataFrame."""
        import pandas  # type: ignore[import]

        return pandas.DataFrame(self._table())

    def _table(self) -> list[dict[str, Any]]:
        return list(self._fields[next(iter(self._lists))])

    def _repr_html_(self) -> str:
        return _html.table(repr(self), self._table())


class Suggestion(Record):
    """A guess, with the entropy of its verdict and what it leaves."""

    word: str
    bits: float
    expected_remaining: float
    worst_case: int
    possible: bool
    chance: float
    expected_guesses: float | None = None
    loss_chance: float | None = None
    score: float | None = None


class _Suggesting(Result):
    widened: bool
    solved: bool
    tries_left: int
    message: str | None = None
    suggestions: list[Suggestion]


class Group(Record):
    """The words that give the same verdicts to some guesses."""

    verdicts: list[str]
    size: int
    words: list[str]


class Advice(_Suggesting):
    """The words that fit, and the best guesses. Its table has a row for each, or each group."""

    remaining: int
    candidates: list[str]
    withheld: int
    also_possible: int
    unlisted_chance: float
    vocabulary: str
    claims: list[str]
    proven: bool
    cut_short: bool
    groups: list[Group]
    _lists = {"suggestions": Suggestion, "groups": Group}

    def _table(self) -> list[dict[str, Any]]:
        return [group._fields for group in self.groups] or super()._table()


class Board(Record):
    """One of several boards."""

    remaining: int
    candidates: list[str]
    solved: bool


class BoardsAdvice(_Suggesting):
    """The same for several boards."""

    boards: list[Board]
    _lists = {"suggestions": Suggestion, "boards": Board}


class RowReview(Record):
    """How good and how lucky a guess was."""

    guess: str
    verdict: str
    words_before: int
    words_after: int
    expected_guesses: float
    best: dict[str, Any]
    cost: float
    skill: int
    luck: int


class Review(Result):
    """A game, judged. Its table has a row for each guess."""

    result: str
    target: str | None
    skill: int
    luck: int
    rows: list[RowReview]
    _lists = {"rows": RowReview}

    def _table(self) -> list[dict[str, Any]]:
        return [{**_scalars(row), "best": row.best["word"]} for row in self.rows]


class Reviews(Result):
    """Several games, judged. Its table has a row for each game, and `games` has their reviews."""

    skill: float
    luck: float
    won: int

    def __init__(self, games: list[Review], labels: list[dict[str, Any]]) -> None:
        Record.__init__(self, {"won": sum(game.result == "won" for game in games),
                               "skill": fmean(game.skill for game in games),
                               "luck": fmean(game.luck for game in games),
                               "games": [game._fields for game in games]})
        self.games = games
        self._labels = labels

    def _table(self) -> list[dict[str, Any]]:
        return [{"game": number, **labels, "target": game.target, "result": game.result,
                 "guesses": len(game.rows), "opener": game.rows[0].guess, "skill": game.skill,
                 "luck": game.luck}
                for number, (game, labels) in enumerate(zip(self.games, self._labels), 1)]


class LetterSuggestion(Record):
    """A letter, with the chance that the word holds it."""

    letter: str
    chance: float
    words: int
    bits: float


class HangmanAdvice(Result):
    """The words that fit a game of hangman. Its table has a row for each letter to name."""

    remaining: int
    candidates: list[str]
    solved: bool
    misses_left: int
    message: str | None = None
    suggestions: list[LetterSuggestion]
    _lists = {"suggestions": LetterSuggestion}


class HangmanEvaluation(Result):
    """Hangman against every target, in misses. Its table has a row for each length."""

    targets: int
    total_misses: int
    mean: float
    worst: int
    failures: int
    histogram: dict[int, int]

    def _table(self) -> list[dict[str, Any]]:
        return list(self._fields["classes"])


class Figures(Record):
    """The guesses that some games took."""

    total_guesses: int
    mean: float
    worst: int
    failures: int
    proven: bool
    lower_bound: int | None = None
    failures_lower_bound: int | None = None
    loss_chance_lower_bound: float | None = None
    restricted_to: list[str] | None


class ClassFigures(Figures):
    """Those of one class."""

    targets: int
    length: int
    first_letter: str | None
    opener: str
    weighted_mean: float | None = None


class VariantFigures(Figures):
    """Those of one strategy or opener of a comparison."""

    name: str
    rank: int
    place: int
    histogram: dict[int, int]


class Node(NamedTuple):
    """A guess, whether it may be the target, and the node to go to after each other verdict."""

    guess: str
    wins: bool
    children: dict[str, Node]


class Evaluation(Result, Figures):
    """Every target, played. Its table has a row for each target, or for each variant compared."""

    targets: int
    histogram: dict[int, int]
    weighted_mean: float | None = None
    cut_short: bool
    tries: int
    vocabulary: str
    claims: list[str]
    classes: list[ClassFigures]
    comparison: list[VariantFigures]
    _lists = {"classes": ClassFigures, "comparison": VariantFigures}

    def __init__(self, core: _core.Evaluation) -> None:
        super().__init__(core.json())
        self._core: _core.Evaluation | StoredEvaluation = core

    def __getstate__(self) -> dict[str, Any]:
        if isinstance(self._core, StoredEvaluation):
            return vars(self)
        return dict(vars(self), _core=StoredEvaluation(self._core, len(self.classes)))

    @cached_property
    def paths(self) -> dict[str, list[str]]:
        """The guesses played against each target, the target last."""
        return {path[-1]: path for index in range(len(self.classes))
                for path in self._core.games(index)}

    @cached_property
    def trees(self) -> list[Node]:
        """The strategy of each of `classes`."""
        return [_node(self._core.tree(index)) for index in range(len(self.classes))]

    def save_tree(self, path: Path, format: str = "json", *, force: bool = False) -> None:
        """Writes a file that `verify` and motus-eval read: "json", "lines" or "selby".

        As --tree, it replaces only an empty file or a tree, unless `force` is set, and never a file
        that was read. The tree of `start_from` is updated, and keeps its other classes.
        """
        self._core.save_tree(os.fsencode(path), format, force)

    def to_html(self) -> str:
        """The report of `motus-eval --html`: one page that needs no network."""
        return self._core.html()

    def _table(self) -> list[dict[str, Any]]:
        if self.comparison:
            return [_scalars(variant) for variant in self.comparison]
        return [{"target": target, "guesses": len(path), "path": " ".join(path)}
                for target, path in self.paths.items()]

    def _repr_html_(self) -> str:
        return _html.frame(self._core.title(), self.to_html())


class BoardsEvaluation(Result, Figures):
    """Games of several boards. Its table has a row for each number of guesses."""

    boards: int
    games: int
    standard_error: float
    histogram: dict[int, int]

    def _table(self) -> list[dict[str, Any]]:
        return [{"guesses": cost, "games": count} for cost, count in self.histogram.items()]


class RandomEvaluation(Result):
    """The exact expectations of a player who plays any word that fits."""

    targets: int
    mean: float
    win_rate: float
    histogram: dict[int, float]
    weighted_mean: float | None = None

    def _table(self) -> list[dict[str, Any]]:
        return [{"guesses": cost, "targets": count} for cost, count in self.histogram.items()]


class GridCell(Record):
    """The opener of one class."""

    length: int
    first_letter: str | None
    opener: str


class OpenerGrid(Result):
    """The word to start with. Its table has a row for each class."""

    classes: list[GridCell]
    _lists = {"classes": GridCell}


def _scalars(record: Record) -> dict[str, Any]:
    return {name: value for name, value in record._fields.items()
            if not isinstance(value, (list, dict))}


def _node(plain: _core.NodeTuple) -> Node:
    guess, wins, children = plain
    return Node(guess, wins, {verdict: _node(child) for verdict, child in children.items()})
