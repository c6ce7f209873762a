"""What several calls take."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TypeVar, Union

Path = Union[str, "os.PathLike[str]"]
Item = TypeVar("Item")


def listed(items: Iterable[Item]) -> list[Item]:
    """A string would otherwise be taken for its letters."""
    if isinstance(items, str):
        raise TypeError(f"expected several words, not one string; write [{items!r}]")
    return list(items)
