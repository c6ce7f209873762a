"""Verdicts and word lists."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Union

from . import _core

if TYPE_CHECKING:
    from numpy.typing import NDArray

Path = Union[str, "os.PathLike[str]"]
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

    rows, columns = _listed(guesses), _listed(targets)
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


def read_words(path: Path, *, column: str = "", alphabet: str | None = None) -> list[str]:
    """The words of a file of any form that the programs read: folded, sorted and distinct.

    `column` is the heading or the number of a table's column. What is left out gets a warning.
    """
    return _read_list(path, column, alphabet).words()


class Lexicon:
    """The possible targets and the accepted guesses. A target is always an accepted guess.

    Each list is a file's path, some words, or a mapping of words to their frequencies. `words`
    serves for both, and the built-in French lists stand in for a missing one. With `all_targets`,
    every accepted guess may be the target. `alphabet` is --alphabet, such as "sv" or "auto".
    """

    def __init__(self, words: WordSource | None = None, *, targets: WordSource | None = None,
                 guesses: WordSource | None = None, all_targets: bool = False,
                 column: str = "", alphabet: str | None = None) -> None:
        both = _word_list(words, column, alphabet)
        self._core = _core.Lexicon(_word_list(targets, column, alphabet) or both,
                                   _word_list(guesses, column, alphabet) or both,
                                   _core.Alphabet(alphabet, []))
        self._names = [_name_of(words if source is None else source)
                       for source in (targets, guesses)]
        self._files = [_absolute(source) for source in (words, targets, guesses)
                       if isinstance(source, (str, os.PathLike))]
        if all_targets:
            self._core = self._core.with_all_targets()

    def targets(self, length: int | None = None) -> list[str]:
        """Those of one length or of all, by length and then by the alphabet."""
        return [word for size in _lengths(length) for word in self._core.targets(size)]

    def guesses(self, length: int | None = None) -> list[str]:
        """The accepted words, in the same order."""
        return [word for size in _lengths(length) for word in self._core.guesses(size)]

    def weights(self, words: Iterable[str]) -> list[float]:
        """How often each word is used, in no fixed unit and never zero."""
        return self._core.weights(_listed(words))

    def __contains__(self, word: str) -> bool:
        return self._core.accepts(word)


def _name_of(source: WordSource | None) -> str | None:
    """For a report, which gets shared: a folder may name its owner."""
    if source is None:
        return None
    return os.path.basename(source) if isinstance(source, (str, os.PathLike)) else "Python"


def _absolute(path: Path) -> bytes:
    """A file that was read is still known after a change of folder. "-" is standard input."""
    name = os.fsencode(path)
    return name if name == b"-" or os.path.isabs(name) else os.path.join(os.getcwdb(), name)


def _lengths(length: int | None) -> Iterable[int]:
    return range(_core.max_length + 1) if length is None else [length]


def _listed(words: Iterable[str]) -> list[str]:
    if isinstance(words, str):
        raise TypeError(f"expected several words, not one string; write [{words!r}]")
    return list(words)


def _read_list(path: Path, column: str, alphabet: str | None) -> _core.WordList:
    words, note = _core.read_list(os.fsencode(path), column, _core.Alphabet(alphabet, []))
    if note:
        warnings.warn(note, stacklevel=3)
    return words


def _word_list(source: WordSource | None, column: str,
               alphabet: str | None) -> _core.WordList | None:
    if source is None:
        return None
    if isinstance(source, (str, os.PathLike)):
        return _read_list(source, column, alphabet)
    weights = list(source.values()) if isinstance(source, Mapping) else []
    words = list(source)
    return _core.WordList(words, weights, _core.Alphabet(alphabet, words))
