"""Parses what it can of a file, and each cell of a notebook apart from the others."""
from __future__ import annotations

import ast
import re
from typing import NamedTuple

from pupil_syntax import UNPARSABLE, version_needed

CELL_START = "\f"  # As in python_tokens.hpp.
MOST_STATEMENTS = 1000  # A file with more that does not parse is no program.
STARTS_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")


class BadSyntax(NamedTuple):
    line: int
    text: str
    needs: str  # The other Python that would read it, if one does.
    broken: dict[str, int]  # The line at fault in each function that is lost.


def names_bound(node: ast.AST) -> list[str]:
    """The names that a statement gives a value to; "*" stands for any."""
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return [node.name]
    if isinstance(node, ast.alias):
        return [node.asname or node.name.partition(".")[0]]
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        return [node.id]
    return [name for part in ast.iter_child_nodes(node) for name in names_bound(part)]


def parse_lines(lines: list[str], start: int, end: int) -> list[ast.stmt]:
    text = "\n" * start + "\n".join(lines[start:end]) + "\n"
    # Compiling finds more than parsing does.
    compile(text, "<text>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    return ast.parse(text).body


def salvage(lines: list[str], first: int, stop: int) -> tuple[list[ast.stmt], dict[str, int]]:
    """The top-level statements that parse, and the line at fault in each function that does not."""
    starts = [at for at in range(first, stop) if STARTS_STATEMENT.match(lines[at])] + [stop]
    if len(starts) > MOST_STATEMENTS:
        return [], {}
    nodes: list[ast.stmt] = []
    broken = {}
    done = 0
    for index, start in enumerate(starts[:-1]):
        if start < done:
            continue
        fault = start + 1
        # A docstring may have lines in the first column, so a statement may span several starts.
        for end in starts[index + 1:index + 60]:
            try:
                nodes += parse_lines(lines, start, end)
                done = end
                break
            except UNPARSABLE as error:
                fault = getattr(error, "lineno", None) or fault
            if end < stop and lines[end].startswith("def "):
                break
        name = re.match(r"def\s+(\w+)", lines[start])
        if done <= start and name:
            broken[name.group(1)] = fault
            nodes = [node for node in nodes if name.group(1) not in names_bound(node)]
    return nodes, broken


def parse_file(text: str) -> tuple[list[str], list[ast.stmt], list[BadSyntax]]:
    """The lines, the statements that parse, and the first error of each cell."""
    lines = re.split(r"\r\n|\r|\n", text)
    starts = [0]
    if text.startswith(CELL_START):
        starts = [at for at, line in enumerate(lines) if line.startswith(CELL_START)]
        lines = [line.lstrip(CELL_START) for line in lines]
    nodes: list[ast.stmt] = []
    errors = []
    for start, stop in zip(starts, starts[1:] + [len(lines)]):
        try:
            nodes += parse_lines(lines, start, stop)
        except UNPARSABLE as error:
            saved, broken = salvage(lines, start, stop)
            needs = version_needed("\n".join(lines[start:stop]))
            if needs:  # On the pupil's own Python, these functions replace the earlier ones.
                nodes = [node for node in nodes if getattr(node, "name", "") not in broken]
            nodes += saved
            errors.append(BadSyntax(getattr(error, "lineno", None) or start + 1,
                                    str(getattr(error, "msg", error)), needs, broken))
    if len(starts) > 1:  # A cell that fails takes nothing from what the others define.
        for name in {node.name for node in nodes if isinstance(node, ast.FunctionDef)}:
            for bad in errors:
                bad.broken.pop(name, None)
    return lines, nodes, errors
