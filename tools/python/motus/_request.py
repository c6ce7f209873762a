"""From keywords to the library's request, which checks them as it does the programs' options."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from . import _core
from ._arguments import Path
from ._turn import adapted

LISTS = ("dict", "targets", "guesses")
_KEYWORDS = {"for": "game", "dict": "words"}
_HANGMAN = ("game", "missed")


def keywords_of(task: _core.Task) -> dict[str, tuple[str, str, str]]:
    """For each keyword: the option's name, what stands for its value, and its help."""
    return {_KEYWORDS.get(name, name.replace("-", "_")): (name, value, help)
            for name, value, help in _core.options_for(task) if name not in _HANGMAN}


_TASKS = {task: keywords_of(task) for task in _core.Task.__members__.values()}


def absolute(path: Path) -> bytes:
    """A file that was read is still known after a change of folder. "-" is standard input."""
    name = os.fsencode(path)
    return name if name == b"-" or os.path.isabs(name) else os.path.join(os.getcwdb(), name)


def _is_unset(name: str, value: object) -> bool:
    is_empty = isinstance(value, (str, tuple, list)) and not value and name != "secrets"
    return value is None or value is False or (is_empty and name not in LISTS) or (
        name == "threads" and value == 0)


def _text(request: _core.Request, item: Any) -> str:
    if callable(item):
        return request.add_strategy(getattr(item, "__name__", type(item).__name__), adapted(item))
    return item if isinstance(item, str) else ",".join(item)


def _fill(request: _core.Request, name: str, placeholder: str, value: Any,
          alphabet: str | None) -> None:
    if not placeholder:
        if value:
            request.set(name, "")
    elif placeholder.endswith("FILE") and isinstance(value, (str, os.PathLike)):
        is_choice = value in placeholder.split("|")[:-1]
        request.set(name, str(value) if is_choice else absolute(value))
    elif name in LISTS:
        weights = list(value.values()) if isinstance(value, Mapping) else []
        words = list(value)
        request.set_list(name, _core.WordList(words, weights, alphabet))
    elif name == "length" and isinstance(value, tuple):
        request.set(name, "-".join(map(str, value)))
    elif name == "merge":
        request.set_items(name, [absolute(path) for path in value])
    elif name == "strategy" and callable(value):
        request.set(name, _text(request, value))
    elif isinstance(value, Iterable) and not isinstance(value, str):
        request.set_items(name, [_text(request, item) for item in value])
    else:
        request.set(name, str(value))


@contextmanager
def requested(task: _core.Task, options: Mapping[str, Any],
              operands: Iterable[str] = (), depth: int = 1) -> Iterator[_core.Request]:
    """What the library notes while the request is in use becomes warnings, `depth` calls up."""
    request = _core.Request(task)
    request.operands = list(operands)
    given = dict(options)
    lexicon = given.pop("lexicon", None)
    for keyword, value in given.items():
        if keyword not in _TASKS[task]:
            raise TypeError(f"this call has no keyword {keyword!r}; see help(motus.Options)")
        name, placeholder, _ = _TASKS[task][keyword]
        if _is_unset(name, value):
            continue
        if lexicon is not None and keyword in _TASKS[_core.Task.words] and name != "all-targets":
            raise TypeError(f"give either a lexicon or {keyword}")
        _fill(request, name, placeholder, value, given.get("alphabet"))
    if lexicon is not None:
        request.set_lexicon(lexicon._core, lexicon._sources)
    try:
        yield request
    finally:
        for note in request.take_notes():
            warnings.warn(note, stacklevel=3 + depth)
