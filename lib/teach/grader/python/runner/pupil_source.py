"""Reads a pupil's file without running it."""
from __future__ import annotations

import __future__
import ast
import re
import sys
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any, Iterable, Iterator, NamedTuple

from pupil_parsing import names_bound, parse_file

PUPIL_FILE = "<eleve>"  # The name of a helper module follows it.
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Statement(NamedTuple):
    node: ast.stmt
    code: CodeType
    guarded: bool  # Under `if __name__ == "__main__"`.
    binds: list[str]

    def run(self, names: dict[str, Any]) -> None:
        """One with `await` is a coroutine. It gets no event loop, which a browser cannot nest."""
        waiting = eval(self.code, names)
        with suppress(StopIteration):
            while waiting:
                if waiting.send(None) is not None:
                    waiting.throw(RuntimeError("no running event loop"))


def pupil_frames() -> Iterator[FrameType]:
    """The calls of the pupil's code that are under way, the innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename.startswith(PUPIL_FILE):
            yield frame
        frame = frame.f_back


def place_of(helper_name: str, line: int) -> str:
    return f"{line} ({helper_name})" if helper_name else str(line)


def is_main_guard(node: ast.If) -> bool:
    test = node.test
    return (isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq)
            and "__name__" in names_read([test]) and "'__main__'" in ast.dump(test))


def definitions_in(node: ast.stmt) -> dict[str, ast.FunctionDef]:
    """A function by its name, or the methods of a class as "Class.name"."""
    if isinstance(node, ast.ClassDef):
        return {f"{node.name}.{inner.name}": inner for inner in node.body
                if isinstance(inner, ast.FunctionDef)}
    return {node.name: node} if isinstance(node, ast.FunctionDef) else {}


def names_read(nodes: Iterable[ast.AST]) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node)
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load)}


def strings_in(nodes: Iterable[ast.AST | None]) -> list[str]:
    return [node.value for node in nodes
            if isinstance(node, ast.Constant) and isinstance(node.value, str)]


def labels_in(parts: Iterable[ast.AST]) -> set[str]:
    """The strings that name a choice, such as a theme: those compared, and keys of collections."""
    labels: set[str] = set()
    for part in parts:
        if isinstance(part, ast.Compare) and isinstance(part.left, ast.Name):
            labels.update(strings_in(part.comparators))
        elif isinstance(part, ast.Dict) and not strings_in(part.values):
            labels.update(strings_in(part.keys))
    return labels


def compared_strings(parts: Iterable[ast.AST]) -> list[tuple[int, str]]:
    """The strings that an answer may be checked against, each with its line."""
    holders = (ast.Compare, ast.List, ast.Tuple, ast.Set, ast.Call)
    return [(part.lineno, part.value) for holder in parts
            if isinstance(holder, holders) for part in ast.iter_child_nodes(holder)
            if isinstance(part, ast.Constant) and isinstance(part.value, str)]


def prose_in(parts: list[ast.AST]) -> list[str]:
    """The pieces that messages and drawings are made of. A bare word is data, unless printed."""
    printed = {id(inner) for part in parts if isinstance(part, ast.JoinedStr)
               or isinstance(part, ast.Call) and getattr(part.func, "id", "") in ("print", "input")
               for inner in ast.walk(part)}
    docstrings = {id(part.value) for part in parts if isinstance(part, ast.Expr)}
    pieces: set[str] = set()
    for part in parts:
        if isinstance(part, ast.Constant) and isinstance(part.value, str) and (
                id(part) not in docstrings) and (id(part) in printed or not part.value.isalpha()):
            pieces.update(re.split(r"\{[^{}]*\}|%[-\d.]*[sdfi]|\n|\x1b\[[0-9;]*m", part.value))
    return sorted({piece.strip() for piece in pieces if 0 < len(piece.strip()) < 300})[:600]


class Hooks(ast.NodeTransformer):
    """Lets a stop through `except:`, and passes what may be a list of words to the rigged draw."""

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        stop = ast.Expr(ast.Call(ast.Name("_keep_stopping_", ast.Load()), [], []))
        node.body.insert(0, ast.fix_missing_locations(ast.copy_location(stop, node)))
        return node

    def visit_List(self, node: ast.List | ast.Tuple) -> ast.AST:
        if node.elts and all(isinstance(item, ast.Constant) for item in node.elts):
            return self.offer(node)
        return self.generic_visit(node)

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        return self.visit_List(node)

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        return self.offer(node) if strings_in(node.values) else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        splits = isinstance(node.func, ast.Attribute) and node.func.attr in ("split", "splitlines")
        return self.offer(node) if splits else node

    def offer(self, node: ast.expr) -> ast.AST:
        name = ast.copy_location(ast.Name("_offer_words_", ast.Load()), node)
        return ast.copy_location(ast.Call(name, [node], []), node)


def compile_statement(node: ast.stmt, file: str) -> CodeType:
    module = Hooks().visit(ast.Module([node], []))
    flags = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    code: CodeType = compile(module, file, "exec", flags)
    return code


def is_placeholder(node: ast.stmt) -> bool:
    if isinstance(node, ast.Return):
        return node.value is None or ast.dump(node.value).startswith(
            ("Constant(value=None", "Constant(value=Ellipsis"))
    return (isinstance(node, (ast.Pass, ast.Assert))
            or isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            or isinstance(node, ast.Raise) and "NotImplemented" in ast.dump(node))


def describe_function(node: ast.FunctionDef) -> dict[str, Any]:
    documented = bool(ast.get_docstring(node))
    body = node.body[1:] if documented else node.body
    working = [part for part in body if not isinstance(part, ast.Assert)]
    numbers = {(part.value, part.lineno) for statement in working for part in ast.walk(statement)
               if isinstance(part, ast.Constant) and type(part.value) is int and part.value < 100}
    return {"documented": documented, "numbers": sorted(numbers),
            "empty": all(is_placeholder(part) for part in body),
            "shape": "".join(ast.dump(part) for part in body)}


class Source:
    """The statements of a file, compiled one by one so that each can fail alone."""

    def __init__(self, text: str, helper_name: str = "") -> None:
        lines, nodes, errors = parse_file(text)
        self.syntax = [
            {"line": place_of(helper_name, error.line), "error": error.text, "needs": error.needs,
             "broken": {name: place_of(helper_name, line) for name, line in error.broken.items()}}
            for error in errors]
        placed = []
        for node in nodes:
            if isinstance(node, ast.If) and is_main_guard(node):
                placed += [(inner, True) for inner in node.body]
            else:
                placed.append((node, False))
        header = lines[:nodes[0].lineno - 1] if nodes else lines
        header = [line for line in header if not re.match(r"#!|#.*coding[:=]", line)]
        self.header = "\n".join(header + [ast.get_docstring(ast.Module(nodes, [])) or ""])[:2000]
        self.functions = {name: describe_function(function) for node, _ in placed
                          for name, function in definitions_in(node).items()}
        parts = [part for node in nodes for part in ast.walk(node)]
        self.reads = names_read(part for part in parts if isinstance(part, ast.Name))
        self.strings = strings_in(parts)
        self.prose = prose_in(parts)
        self.labels = labels_in(parts)
        self.compared_strings = compared_strings(parts)
        self.statements = [
            Statement(node, compile_statement(node, PUPIL_FILE + helper_name), guarded,
                      names_bound(node))
            for node, guarded in placed]
