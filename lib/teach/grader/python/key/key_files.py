"""The files that a key reads, made small enough to be kept in its assignment."""
from __future__ import annotations

import re
from typing import Any

from pupil_world import NAMES_A_WORD_LIST, decoded

SMALL_FILE_BYTES = 2500
KEPT_WORDS = 216
INITIALS_KEPT = 3  # For each length: under Motus rules, guesses share the secret's first letter.


def sample_of(units: list[str], named: set[str]) -> list[str]:
    """The first unit, which may be a heading, those that the key names, and some of each length."""
    classes: dict[int, dict[str, list[int]]] = {}
    kept = {0}
    for at, unit in enumerate(units):
        word = re.match(r"[A-Za-z]{3,10}(?![\w'-])", unit)
        if word and unit.isascii():
            classes.setdefault(len(word[0]), {}).setdefault(word[0][0], []).append(at)
            kept.update([at] if word[0].upper() in named else [])
    initials = INITIALS_KEPT * (3 if len(classes) == 1 else 1)
    for by_initial in classes.values():
        for places in sorted(by_initial.values(), key=len, reverse=True)[:initials]:
            share = KEPT_WORDS // len(classes) // initials
            kept.update(places[at * len(places) // share] for at in range(share))
    return [units[at] for at in sorted(kept)] if len(kept) > 20 else units


def cut_file(data: bytes, named: set[str]) -> bytes:
    text = decoded(data).replace("\r\n", "\n")
    lines = text.splitlines()
    if len(data) > SMALL_FILE_BYTES and len(lines) > 20:
        text = "\n".join(sample_of(lines, named)) + "\n" * text.endswith("\n")
    elif len(data) > SMALL_FILE_BYTES and len(lines) == 1 and re.fullmatch(r"[\w\s'-]+", text):
        text = " ".join(sample_of(text.split(), named))
    return text.encode()


def kept_files(files: dict[str, bytes], strings: list[str], spare: list[str]) -> dict[str, bytes]:
    """Each in UTF-8. The spare words make a list that the key names and lacks."""
    named = {text.upper() for text in strings}
    # A secret from one list must be in the other, if that is the list of guesses.
    samples = [cut_file(files[name], named) for name in files if not name.endswith(".py")]
    named.update(word for sample in samples if len(sample) <= 2 * SMALL_FILE_BYTES
                 for word in re.findall(r"\w+", sample.decode().upper()))
    kept = {name: decoded(data).encode() if name.endswith(".py") else cut_file(data, named)
            for name, data in files.items() if b"\0" not in decoded(data).encode()}
    for name in missing_lists(files, strings):
        words = "\n".join(spare) + "\n"
        spelt = words if b".upper(" in files["eleve.py"] else words.lower()
        kept[name] = cut_file(spelt.encode(), named)
    return kept


def missing_lists(files: dict[str, bytes], strings: list[str]) -> list[str]:
    names = dict.fromkeys(re.split(r"[\\/]", text)[-1] for text in strings)
    present = {name.rpartition("/")[2].lower() for name in files}
    return [name for name in names if NAMES_A_WORD_LIST.search(name) and " " not in name
            and name.lower() not in present]


def as_written(name: str, data: bytes) -> Any:
    """A text, or for many short lines a list of them."""
    lines = data.decode().split("\n")
    return lines if not name.endswith(".py") and 5 < len(lines) > len(data) / 30 else data.decode()
