"""Takes a program's own messages out of what it printed. The facts that are left can be compared
with the key's, whatever the language or the wording."""
from __future__ import annotations

import re

from judge import Record
from judge_screen import folded, painted, uncoloured

HUES_MARKS = "\ue000-\ue009"  # Those that `painted` adds.
HIDDEN_SIGNS = r"[_*.?#•·□■–-]"


class Prose:
    """The pieces of a program's messages, as `prose_in` finds them."""

    def __init__(self, pieces: list[str]) -> None:
        self.pieces = set(pieces)
        worded = [piece for piece in self.pieces if re.search(r"[^\W\d_]{2}|\d\D|\D\d", piece)]
        self.pattern = re.compile("|".join(
            r"(?<![^\W\d_])" * piece[0].isalpha() + re.escape(piece)
            + r"(?![^\W\d_])" * piece[-1].isalpha()
            for piece in sorted(worded, key=lambda piece: (-len(piece), piece))) or "$^")

    def taken_from(self, screen: str) -> str:
        lines = [line
                 for line in screen.splitlines() if uncoloured(line).strip() not in self.pieces]
        parts = re.split(r"(\x1b\[[0-9;]*m)", "\n".join(lines))
        return "".join(part if at % 2 else self.pattern.sub(" ", part)
                       for at, part in enumerate(parts))


def bare_rows(text: str, style: Record) -> list[str]:
    """The letters, digits and telling signs of each line. `style` is the key's."""
    text = painted(text) if style["has_colours"] else uncoloured(text)
    text = re.sub(f"[^\\w\n{HUES_MARKS}{re.escape(style['signs'])}][{HUES_MARKS}]?", "", text)
    return (text if style["has_cases"] else folded(text)).splitlines()


def missing_row(rows: list[str], screen: str, prose: Prose, style: Record) -> str:
    texts = ["".join(bare_rows(text, style)) for text in (screen, prose.taken_from(screen))]
    return next((row for row in rows if not any(row in text for text in texts)), "")


def has_signs_of(row: str, screens: list[str], style: Record) -> bool:
    """Whether a program ever prints each sign and colour of that row."""
    printed = set("".join(bare_rows("".join(screens), style)))
    return all(sign.isalnum() or sign in printed for sign in row)


def masks_in(screen: str, secret: str) -> set[str]:
    """Each way in which the screen shows the secret, as "b.n.n.", whatever hides a letter."""
    tiles = "[ ,'\"|]{0,4}".join(f"({re.escape(letter)}|{HIDDEN_SIGNS})" for letter in secret)
    found = re.findall(rf"(?<![^\W\d_])(?={tiles}(?![^\W\d_]))", uncoloured(screen), re.I)
    return {"".join(letter if tile.isalnum() else "." for letter, tile in zip(secret, one))
            for one in found}


def words_on(screen: str) -> set[str]:
    """With its pictures. A row of one same tile is no word."""
    words = re.findall(r"[^\W\d_]{2,}|[^\x00-\u2bff]", folded(uncoloured(screen)))
    return {word for word in words if len(word) == 1 or len(set(word)) > 1}


def numbered_lines(screen: str, secret: str) -> dict[str, list[str]]:
    """The numbers of each line that has any, by the line's words."""
    lines = uncoloured(screen).upper().replace(secret.upper(), "").splitlines()
    return {" ".join(re.findall(r"[^\W\d_]+", line)): numbers for line in lines
            if (numbers := re.findall(r"\d+", line))}
