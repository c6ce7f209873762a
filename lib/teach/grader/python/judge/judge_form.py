"""Tells a difference of form, which is for the teacher to judge, from one of substance."""
from __future__ import annotations

import re
from typing import Any, Callable

from judge import Record, equals
from judge_screen import folded, uncoloured

TRUTHS = {"true": True, "vrai": True, "false": False, "faux": False}


def flattened(value: Any) -> str:
    if isinstance(value, (set, frozenset, dict)):
        return "".join(sorted(map(flattened, value.items() if isinstance(value, dict) else value)))
    return "".join(map(flattened, value)) if isinstance(value, (list, tuple)) else str(value)


def are_alike(right: Any, value: Any) -> bool:
    """A key that answers True or nothing may be answered with False."""
    return equals(right, value) or right is None and value is False


def form_of(right: Any, value: Any, task: Record) -> str:
    """The reason to check two unequal values; nothing if they differ in substance."""
    if isinstance(right, bool) or right is None or value is None:
        return "reason.type" if TRUTHS.get(str(value).lower(), bool(value)) == bool(right) else ""
    one, other = flattened(right), flattened(value)
    known = set(one + task["alphabet"])

    def unsigned(text: str) -> str:
        """A sign that only one of them uses may stand for any such sign of the other."""
        return "".join(sign if sign.isalnum() or sign in known and sign in other else "?"
                       for sign in text.replace("\ufe0f", ""))
    steps: list[tuple[str, Callable[[str], str]]] = [
        ("reason.type", lambda text: text),
        ("reason.spacing", lambda text: re.sub(r"\s", "", text)),
        ("reason.separators", lambda text: re.sub(r"""[,;|'"()\[\]]""", "", text)),
        ("reason.signs", lambda text: text if "\x1b" in flattened(right) else uncoloured(text)),
        ("reason.case", lambda text: text if task["keeps_case"] else folded(text)),
        ("reason.signs", lambda text: unsigned(text) if any(
            not sign.isalnum() and sign not in known for sign in other) else text),
        ("reason.order", lambda text: text if task["keeps_order"] else "".join(sorted(text)))]
    for reason, step in steps:
        one, other = step(one), step(other)
        if one == other:
            return reason
    return ""
