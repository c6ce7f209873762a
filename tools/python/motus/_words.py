"""Verdicts and word lists."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Union

from . import _core
from ._arguments import Path, listed
from ._request import LISTS, absolute, requested

if TYPE_CHECKING:
    from numpy.typing import NDArray

WordSource = Union[Path, Iterable[str], Mapping[str, float]]


def verdict(guess: str, target: str, *, alphabet: str | None = None) -> str:
    """Upper case is placed, lower case misplaced, a dot absent.

    `alphabet` is --alphabet. A guess that has a symbol without case gets the digits 2, 1 and 0.

    >>> verdict("BRAVOS", "BANANE")
    'B.a...'
    >>> verdict("pöytä", "potku", alphabet="fi"), verdict("1+2=3", "3-2=1", alphabet="auto")
    ('P..t.', '10221')
    """
    return _core.verdict(guess, target, _core.Alphabet(alphabet, [guess, target]))


def verdict_matrix(guesses: Iterable[str], targets: Iterable[str], *,
                   alphabet: str | None = None) -> NDArray[Any]:
    """The verdict of each guess (a row) against each target (a column), from the SIMD kernel.

    A verdict is its digits (2 placed, 1 misplaced, 0 absent) read in base 3. The type is uint8 up
    to 5 letters, uint16 up to 10, and uint32 beyond.

    >>> verdict_matrix(["BRAVOS"], ["BANANE", "BRAVOS"]).tolist()
    [[513, 728]]
    """
    import numpy

    rows, columns = listed(guesses), listed(targets)
    letters = _core.Alphabet(alphabet, rows + columns if alphabet else [])
    length = letters.length(columns[0]) if columns else 0
    matrix = numpy.empty((len(rows), len(columns)), numpy.min_scalar_type(3**length - 1))
    _core.fill_verdicts(rows, columns, matrix, letters)
    return matrix


def verdict_of_code(guess: str, code: int, *, alphabet: str | None = None) -> str:
    """A number of `verdict_matrix`, as `verdict` writes it.

    >>> verdict_of_code("BRAVOS", 513)
    'B.a...'
    """
    return _core.verdict_of_code(guess, code, _core.Alphabet(alphabet, [guess]))


def read_words(path: Path, **reading: Any) -> list[str]:
    """The words of a file of any form that the programs read: folded, sorted and distinct.

    The keywords say how to read it, such as `alphabet`, or `column`, the heading or the number of a
    table's column. What is left out gets a warning.
    """
    with requested(_core.Task.words, dict(reading, words=path)) as request:
        return request.words()


class Lexicon:
    """The possible targets and the accepted guesses. A target is always an accepted guess.

    Each list is a file's path, some words, or a mapping of words to their frequencies. `words`
    serves for both, and the built-in French lists stand in for a missing one. With `all_targets`,
    every accepted guess may be the target. The other keywords say how to read a file, such as
    `column`, and `alphabet`, which may be "sv" or "auto". Its pickle holds the words, and needs
    no file.
    """

    def __init__(self, words: WordSource | None = None, *, targets: WordSource | None = None,
                 guesses: WordSource | None = None, **reading: Any) -> None:
        with requested(_core.Task.words,
                       dict(reading, words=words, targets=targets, guesses=guesses)) as request:
            self._lists = request.lists()
        self._options = {name: reading.get(name) for name in ("alphabet", "all_targets")}
        self._sources = {name: absolute(source) if isinstance(source, (str, os.PathLike))
                         else b"Python"
                         for name, source in zip(LISTS, (words, targets, guesses))
                         if source is not None}
        self._core = self._made()

    def _made(self) -> _core.Lexicon:
        with requested(_core.Task.words, self._options) as request:
            for name, words in self._lists.items():
                request.set_list(name, words)
            return request.lexicon()

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_core"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._core = self._made()

    def targets(self, length: int | None = None) -> list[str]:
        """Those of one length or of all, by length and then by the alphabet."""
        return [word for size in _lengths(length) for word in self._core.targets(size)]

    def guesses(self, length: int | None = None) -> list[str]:
        """The accepted words, in the same order."""
        return [word for size in _lengths(length) for word in self._core.guesses(size)]

    def weights(self, words: Iterable[str]) -> list[float]:
        """How often each word is used, in no fixed unit and never zero."""
        return self._core.weights(listed(words))

    def __contains__(self, word: str) -> bool:
        return self._core.accepts(word)


def _lengths(length: int | None) -> Iterable[int]:
    return range(_core.max_length + 1) if length is None else [length]
