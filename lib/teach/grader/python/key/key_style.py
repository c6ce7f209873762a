"""How the key writes its facts: which signs, colours and capitals carry meaning."""
from __future__ import annotations

import re

from judge import Record
from judge_screen import painted, uncoloured

GLUE = set(",:;'\"()[]{}|=<>/\\\ufe0f")


def style_of(facts: list[str]) -> Record:
    """From screens without their prose. A sign that always comes as often is punctuation."""
    texts = [uncoloured(text) for text in facts if text.strip()]
    signs = [sign for sign in sorted(set("".join(texts)) - GLUE)
             if not sign.isalnum() and not sign.isspace()
             and len({text.count(sign) for text in texts}) > 1]
    lines = "\n".join(texts).splitlines()
    return {"signs": "".join(signs),
            "has_colours": any(painted(text) != uncoloured(text) for text in facts),
            "has_cases": any(line.upper() != line != line.lower() and not re.search(
                r"[A-Z][a-z]{3}", line) for line in lines)}


def telling_rows(rows: list[str]) -> list[str]:
    """Without blank and ruled lines."""
    return [row for row in rows if not re.fullmatch(r"([!-/:-@\[-`{-~])\1*|", row)]
