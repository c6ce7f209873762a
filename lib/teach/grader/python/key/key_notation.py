"""Works out how a function writes verdicts, from what it answers to a few pairs of words."""
from __future__ import annotations

import ast
import re
from typing import Any, Callable, Iterator

from judge import Record

Observe = Callable[[str, str], Any]  # What a guess against a secret gives; None if nothing.
GUESSES = ("QWKZHDFJCPUN", "BTLRYGVSEAOI")  # No letter is in both.


def true_marks(guess: str, secret: str) -> str:
    """As `B.a...`, for words in upper case."""
    spare = [wanted for given, wanted in zip(guess, secret) if given != wanted]
    return "".join(given if given == wanted
                   else spare.pop(spare.index(given)).lower() if given in spare else "."
                   for given, wanted in zip(guess, secret))


def as_toml_value(value: Any) -> Any:
    if isinstance(value, list):
        return [as_toml_value(item) for item in value]
    return value if type(value) in (str, int, float, bool) else {"python": repr(value)}


def write_tile(tile: Any, letter: str) -> Any:
    if isinstance(tile, dict):
        return ast.literal_eval(write_tile(tile["python"], letter))
    if isinstance(tile, list):
        return [write_tile(part, letter) for part in tile]
    if not isinstance(tile, str):
        return tile
    return tile.replace("{A}", letter.upper()).replace("{a}", letter.lower())


def write_marks(notation: Record, letters: str, marks: str, as_line: bool = False) -> Any:
    tiles = [write_tile(notation["absent"] if mark == "." else notation["placed"] if mark.isupper()
                        else notation.get("misplaced", notation["absent"]), letter)
             for letter, mark in zip(letters, marks)]
    form = notation.get("form", "text")
    if form == "text" or as_line:
        return notation.get("separator", "" if form == "text" else " ").join(map(str, tiles))
    return tuple(tiles) if form == "tuple" else tiles


def template(one: Any, other: Any) -> Any:
    """What two tiles have in common, with a field where each has its own letter."""
    if isinstance(one, tuple):
        return {"python": template(repr(one), repr(other))}
    if isinstance(one, list):
        return [template(a, b) for a, b in zip(one, other)]
    if not isinstance(one, str):
        return as_toml_value(one)
    if len(one) != len(other):
        raise ValueError()
    return "".join(a if a == b else "{A}" if a.isupper() else "{a}" for a, b in zip(one, other))


def period_of(text: str, count: int) -> tuple[str, str]:
    """The tile and the separator that `text` repeats."""
    for gap in range(4):
        size = (len(text) - gap * (count - 1)) // count
        tile, separator = text[:size], text[size:size + gap]
        if tile and separator.join([tile] * count) == text:
            return tile, separator
    raise ValueError()


def learn_notation(observe: Observe, length: int) -> Record | None:
    one, other = (guess[:length] for guess in GUESSES)

    def answers(secret_of: Callable[[str, str], str]) -> tuple[Any, Any]:
        return observe(one, secret_of(one, other)), observe(other, secret_of(other, one))
    try:
        absent = answers(lambda guess, unlike: unlike)
        if not isinstance(absent[0], (str, list, tuple)):
            return None
        placed = answers(lambda guess, unlike: guess[0] + unlike[1:])
        misplaced = answers(lambda guess, unlike: unlike[0] + guess[0] + unlike[2:])
        notation: Record = {}
        if isinstance(absent[0], str):
            tile, separator = period_of(template(*absent), length)
            rest = (separator + tile) * (length - 1)
            for name, pair in (("placed", placed), ("misplaced", misplaced)):
                text = template(*pair)
                # Some write a letter in its own way wherever the secret has it.
                notation[name] = text[:-len(rest)] if text.endswith(rest) else text[:len(tile)]
            notation["absent"] = tile
            if not separator and all(re.search(r"\S $", text) for text in notation.values()):
                notation, separator = {name: notation[name][:-1] for name in notation}, " "
            notation.update({"separator": separator} if separator else {})
        elif len(absent[0]) == length:
            for name, pair in (("placed", placed), ("misplaced", misplaced), ("absent", absent)):
                notation[name] = template(pair[0][0], pair[1][0])
            notation["form"] = type(absent[0]).__name__
        if notation["misplaced"] == notation["absent"]:
            del notation["misplaced"]
        return notation if notation["placed"] not in (notation["absent"], "") else None
    except (ValueError, TypeError, LookupError):
        return None


def readings_of(screen: str) -> Iterator[Callable[[str], Any]]:
    """The ways of taking a row out of such a screen: a line, less some words at each end."""
    def reading(line: int, start: int, end: int) -> Callable[[str], Any]:
        def read(text: str) -> Any:
            parts = re.findall(r"\S+ *", text.splitlines()[line])
            row = "".join(parts[start:len(parts) - end]).strip()
            if re.fullmatch(r"\[.*,.*\]", row):
                return ast.literal_eval(row)
            is_closed_once = row.count("\x1b[0m") == 1 and row.endswith("\x1b[0m")
            return row[:-4].strip() if is_closed_once else row
        return read
    for line, text in enumerate(screen.splitlines()[:12]):
        words = len(text.split())
        for dropped in range(min(words, 24)):
            for end in range(min(dropped, 3) + 1):
                yield reading(line, dropped - end, end)


def learn_display(screen_of: Callable[[str, str], str], length: int) -> Record | None:
    screens: dict[tuple[str, str], str] = {}

    def screen(guess: str, secret: str) -> str:
        if (guess, secret) not in screens:
            screens[guess, secret] = screen_of(guess, secret)
        return screens[guess, secret]
    for read in readings_of(screen(GUESSES[0][:length], GUESSES[1][:length])):
        try:
            notation = learn_notation(lambda guess, secret: read(screen(guess, secret)), length)
        except SyntaxError:
            continue
        if notation:
            return notation
    return None
