"""How results draw themselves in a notebook."""

from __future__ import annotations

from html import escape
from typing import Any

# Both colours of each tile are set, so it reads the same in light and dark themes.
_PLACED = "background:#c4262e;color:#fff"
_MISPLACED = "background:#f6c026;color:#000"
_ABSENT = "background:#1560a8;color:#fff"


def table(caption: str, rows: list[dict[str, Any]]) -> str:
    """The columns are the keys of the first row."""
    names = list(rows[0]) if rows else []
    head = "".join(f"<th>{escape(name)}</th>" for name in names)
    body = "".join(
        "<tr>" + "".join(f"<td>{_cell(name, row.get(name))}</td>" for name in names) + "</tr>"
        for row in rows)
    return f"<p>{escape(caption)}</p><table><thead><tr>{head}</tr></thead>{body}</table>"


def frame(title: str, page: str) -> str:
    """A whole page, whose style and script stay apart from the notebook's."""
    return (f'<iframe title="{escape(title)}" sandbox="allow-scripts allow-forms" '
            f'style="width:100%;height:40em;border:0" srcdoc="{escape(page)}"></iframe>')


def _cell(name: str, value: Any) -> str:
    if name == "verdict":
        return "".join(map(_tile, value))
    if isinstance(value, float):
        return f"{value:.3f}"
    return escape("" if value is None else str(value))


def _tile(letter: str) -> str:
    is_placed = letter.isupper() or letter == "2"
    colours = _PLACED if is_placed else _MISPLACED if letter.islower() or letter == "1" else _ABSENT
    return f'<span style="{colours};font-family:monospace;padding:0 .3em">{escape(letter)}</span>'
