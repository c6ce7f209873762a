"""What a strategy written in Python sees."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _core
from ._arguments import listed

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Row(NamedTuple):
    """A guess that was played, and its verdict as `motus.verdict` writes it."""

    guess: str
    verdict: str


class Turn:
    """The position in which a strategy must guess. It is valid during that call only.

    A part is the targets that give one verdict to a guess.
    """

    def __init__(self, core: _core.Turn) -> None:
        self._core = core

    @property
    def targets(self) -> list[str]:
        """The two or more words that still fit, in alphabetical order."""
        return self._core.targets()

    @property
    def guesses(self) -> tuple[str, ...]:
        """The legal guesses, in alphabetical order."""
        return self._core.guesses()

    @property
    def weights(self) -> list[float]:
        """How likely each of `targets` is, in no fixed unit. They are equal without a prior."""
        return self._core.weights()

    @property
    def rows(self) -> list[Row]:
        """The game so far, with any imposed opener."""
        return [Row(*row) for row in self._core.rows()]

    @property
    def tries_left(self) -> int:
        """Zero or less once the game is lost."""
        return self._core.tries_left()

    def part_counts(self) -> NDArray[Any]:
        """How many parts each of `guesses` makes."""
        import numpy

        return numpy.frombuffer(self._core.part_counts(), numpy.intc)

    def part_sizes(self, guesses: Iterable[str] | None = None) -> NDArray[Any]:
        """The sizes of the parts: a row for each guess, or each legal one, padded with zeros."""
        import numpy

        numbers, width = self._core.part_sizes(None if guesses is None else listed(guesses))
        return numpy.frombuffer(numbers, numpy.intc).reshape(-1, width)


def adapted(strategy: Callable[[Turn], str]) -> Callable[[_core.Turn], str]:
    """`strategy`, as the extension calls it."""
    def choose(turn: _core.Turn) -> str:
        guess = strategy(Turn(turn))
        if not isinstance(guess, str):
            raise TypeError(f"a strategy must return a word, not {guess!r}")
        return guess

    return choose
