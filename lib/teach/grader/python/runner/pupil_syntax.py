"""Tells a syntax error from the syntax of another Python than this one."""
from __future__ import annotations

import ast
import re
import sys

UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
STRING_START = re.compile(r"""(?<!\w)([a-zA-Z]{0,2})(\"\"\"|'''|"|')|#.*""")
PRINT_STATEMENT = re.compile(r"""^[ \t]*print( *["']| +\w+(\(.*\))? *(,.*)?$)""", re.M)

# The minor version that brought each form, and how an older Python would write it.
NEW_FORMS = (
    (10, r"^([ \t]*)match (.+):(?=\s*(#.*\s*)*case\b)", r"\1while \2:"),
    (10, r"^([ \t]+)case [^:\n]+:", r"\1if 0:"),
    (11, r"\bexcept ?\*", "except "),
    (12, r"^([ \t]*)type (\w+)(\[.*\])? ?=", r"\1\2 ="),
    (12, r"\b(def|class) (\w+)\[[^()\n]*\]", r"\1 \2"),
    (14, r"\bexcept (\w+(, ?[A-Z]\w+)+):", r"except (\1):"),
    (14, r"""(?<=[(=, ])t(?=["'])""", "f"),
)


def end_of_field(text: str, at: int) -> int:
    """Past the brace that closes the field of an f-string which opens just before `at`."""
    start, depth = at, 0
    while depth or text[at] not in "}:" and not re.match(r"![rsa]", text[at:at + 2]):
        string = STRING_START.match(text, at)
        depth += 0 if string else (text[at] in "([{") - (text[at] in ")]}")
        at = end_of_string(text, string) if string else at + 1
    ast.parse("(" + without_f_strings(text[start:at]).rstrip("= ") + ")")
    while text[at] != "}":
        at = end_of_field(text, at + 1) if text[at] == "{" else at + 1
    return at + 1


def end_of_string(text: str, start: re.Match[str]) -> int:
    prefix, quote, at = start.group(1), start.group(2), start.end()
    while quote and not text.startswith(quote, at):
        if text[at] == "\n" and len(quote) == 1:
            raise SyntaxError()
        if text[at] == "\\" or text.startswith("{{", at):
            at += 2
        elif text[at] == "{" and "f" in prefix.lower():
            at = end_of_field(text, at + 1)
        else:
            at += 1
    return at + len(quote or "")


def without_f_strings(text: str) -> str:
    """Each f-string, read as Python 3.12 reads it, becomes an empty string."""
    parts, at = [], 0
    while start := STRING_START.search(text, at):
        end = end_of_string(text, start)
        is_formatted = "f" in (start.group(1) or "").lower()
        parts += [text[at:start.start()], '""' if is_formatted else text[start.start():end]]
        at = end
    return "".join(parts) + text[at:]


def version_needed(text: str) -> str:
    """The Python, such as "2" or "3.12", that `text` is written for; nothing if none is known."""
    if PRINT_STATEMENT.search(text):
        return "2"
    needed = 0
    for minor, form, older in NEW_FORMS:
        if minor > sys.version_info[1]:
            text, count = re.subn(form, older, text, flags=re.M)
            needed = minor if count else needed
    try:
        try:
            ast.parse(text)
        except SyntaxError:
            if sys.version_info[1] >= 12:
                raise
            ast.parse(without_f_strings(text))
            needed = max(needed, 12)
    except UNPARSABLE + (IndexError,):
        return ""
    return f"3.{needed}" if needed else ""
