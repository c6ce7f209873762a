"""Reads what a program printed: its rows, masks and messages, whatever surrounds them."""
from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

NOT_ASCII = re.compile(r"[^\x00-\x7f]")
TERMINAL_CODE = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|c)")
SAYS_NO = r"\b(PAS|SANS|NON|JAMAIS|NOT|DIDN.T|PRESQUE|AURAIS|AURIEZ|FALLAIT)\b(?: [A-Z']+){0,3}? "
CHEERS = re.compile(r"BRAVO|\bGAGNEE?\b|GAGNER *!|FELICITATION|VICTOIRE|BIEN JOUE|\bW[IO]N\b"
                    r"|CONGRAT|\b(AS|AVEZ) (TROUVE|REUSSI|DEVINE)|^\W*TROUVE\b|🎉|🏆|🥳")
REGRETS = re.compile(r"PERDU|DOMMAGE|\bRATE\b|ECHEC|ECHOUE|DEFAITE|GAME OVER|\bLOS[TE]\b|HELAS"
                     rf"|\b(ES|ETES) PENDU|💀|{SAYS_NO}(TROUV|GAGN|REUSSI)")
RESULT = r"(GAGNE|PERDU|VICTOIRE|DEFAITE|RATE|ECHEC)\w*"
# A tally of the rounds, or a word of comfort.
ASIDE = re.compile(rf"\d+ (\w+ )?{RESULT}|{RESULT}(\(\w+\))?[ :=]+\d+(?! ESSAI| COUP)"
                   r"|.*(QUAND MEME|EFFORT|TENTE|ESSAYE|PROCHAINE|OBTENU).*?(?=[.!]|$)")


def folded(text: str) -> str:
    return NOT_ASCII.sub(lambda letter: "" if unicodedata.combining(letter[0]) else letter[0],
                         unicodedata.normalize("NFD", text.upper()))


def uncoloured(text: str) -> str:
    return TERMINAL_CODE.sub("", text)


def painted(text: str) -> str:
    """Each coloured character is followed by a mark of its hue, however the codes say it."""
    marked, ink, paper = "", "", ""
    for at, part in enumerate(re.split(r"(\x1b\[[0-9;]*m)", text)):
        if at % 2 == 0:
            marked += re.sub(r"(?<=\S)", paper or ink, uncoloured(part))
            continue
        for code in (int(number or 0) for number in part[2:-1].split(";")):
            hue = chr(0xE000 + code % 10) if 1 <= code % 10 <= 6 else ""
            ink = hue if code // 10 in (3, 9) or code == 0 else ink
            paper = hue if code // 10 in (4, 10) or code == 0 else paper
    return marked


def tiles_of(text: str, symbols: str) -> str:
    """Without the spaces, borders and quotes that may come between the tiles of a row."""
    text = painted(text) if "\x1b" in symbols else uncoloured(text)
    kept = re.escape(re.sub(r"[\s\ufe0f]", "", uncoloured(symbols)))
    return re.sub(f"[^A-Za-z\n\ue000-\ue009{kept}]", "", text)


def shows_rows(screen: str, rows: list[str], symbols: str, any_case: bool) -> bool:
    """Whether the rows come in this order."""
    def read(text: str) -> str:
        tiles = tiles_of(text, symbols)
        return tiles.upper() if any_case else tiles
    rest = read(screen)
    for row in map(read, rows):
        if row and row not in rest:
            return False
        rest = rest.partition(row)[2] if row else rest
    return True


def after_mask(screen: str, mask: str, symbols: str, any_case: bool) -> str | None:
    """What is printed besides this mask; nothing unless the mask is shown, and no longer one."""
    hidden = re.escape(symbols.strip()[:1] or "_")
    tiles = rf"[^\w\n{hidden}]*".join(map(re.escape, tiles_of(mask, symbols)))
    edge = rf"(?<![^\W\d])(?<!{hidden})(?<!{hidden} ){tiles}(?![^\W\d]| ?{hidden})"
    rest, count = re.subn(edge, " ", uncoloured(screen), count=1, flags=re.I if any_case else 0)
    return rest if count else None


def names_word(text: str, word: str) -> bool:
    spelt = r"[^A-Z._\n]{0,4}".join(map(re.escape, folded(word)))
    return re.search(f"(?<![A-Z]){spelt}(?![A-Z])", folded(uncoloured(text))) is not None


def wording(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(uncoloured(text))))


def ending_told(last: str, earlier: str) -> set[str]:
    """Which of "won" and "lost" the last screen announces, in lines that no turn had printed."""
    usual = {re.sub(r"\d", "", line) for line in folded(uncoloured(earlier)).splitlines()}
    told = set()
    for line in folded(uncoloured(last)).splitlines():
        if re.sub(r"\d", "", line) in usual or line.rstrip().endswith("?") and "!" not in line:
            continue
        line = " ".join(ASIDE.sub("", part) for part in re.split(r"(?<=[.!])", line))
        line = re.sub(SAYS_NO + "(PERD|RAT|ECHOU)\\w*", "", line)
        regrets = REGRETS.search(line)
        if regrets and not CHEERS.search(line[:regrets.start()].rpartition("!")[0]):
            told.add("lost")
        elif not regrets and CHEERS.search(line):
            told.add("won")
    return told


class GridLine(NamedTuple):
    tiles: str
    label: str  # The words around the tiles.
    gap: int  # How many empty or ruled lines come before it.


def grid_lines(screen: str, length: int, symbols: str) -> list[GridLine]:
    """Each line that has words or tiles. A row is `length` tiles, each set apart."""
    marks = re.escape(re.sub(r"\s", "", symbols))
    lines, gap = [], 0
    for line in uncoloured(screen).splitlines():
        line = re.sub(r"^\W*\d+ ?[./)]\d*|\b\d+ ?/ ?\d+", "", line)
        tokens = re.findall(f"(?:[^\\W\\d_]|[{marks}])+" if marks else r"[^\W\d_]+", line)
        shape = "".join("t" if len(token) == 1 and (token.isascii() or token in symbols) else " "
                        for token in tokens)
        run = re.search("t{%d,}" % length, shape)
        if not run and not re.search(r"[^\W\d_]", line):
            gap += 1
            continue
        start, end = run.span() if run else (0, 0)
        if end - start > length and tokens[start + length].isalpha() and end < len(tokens):
            end = start + length  # A hint that starts with a letter.
        lines.append(GridLine("".join(tokens[start:end]),
                              " ".join(tokens[:start] + ["|"] + tokens[end:]), gap))
        gap = 0
    return lines


def shows_grid(screen: str, rows: list[str], played: int, symbols: str) -> bool:
    """Whether those rows are shown together, and no more of them. A row that is not played yet
    may show the letters found so far."""
    rows = [row.replace(" ", "") for row in rows]
    length = len(rows[0])

    def is_unplayed(tiles: str, blank: str) -> bool:
        return len(tiles) == length and all(
            tile == blank[at] or tile.isupper() and any(row[at] == tile for row in rows)
            for at, tile in enumerate(tiles))

    def is_one_more(line: GridLine, edge: GridLine, gap: int, usual_gap: int) -> bool:
        is_row = line.tiles in rows or is_unplayed(line.tiles, rows[-1])
        return is_row and line.label == edge.label and gap <= usual_gap
    lines = grid_lines(screen, length, symbols)
    for start in range(len(lines) - len(rows) + 1):
        end = start + len(rows)
        found = lines[start:end]
        if not all(line.tiles == row if at < played else is_unplayed(line.tiles, row)
                   for at, (line, row) in enumerate(zip(found, rows))):
            continue
        usual_gap = max([line.gap for line in found[1:]], default=0)
        if not (start > 0 and is_one_more(lines[start - 1], found[0], found[0].gap, usual_gap)
                or end < len(lines) and is_one_more(lines[end], found[-1], lines[end].gap,
                                                    usual_gap)):
            return True
    return False


def excerpt(text: str) -> str:
    """A few lines as they were printed, so that a grid stays a grid."""
    lines = [line.rstrip()[:100] for line in uncoloured(text).splitlines() if line.strip()]
    if len(lines) > 14:
        lines[7:-6] = ["…"]
    return "\n".join(lines) if len(lines) > 1 else '"' + "".join(lines).strip() + '"'
