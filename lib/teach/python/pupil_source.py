"""Reads a pupil's file without running it."""
from __future__ import annotations

import __future__
import ast
import re
from types import CodeType
from typing import Any, Iterable, NamedTuple

PUPIL_FILE = "<eleve>"
MOST_STATEMENTS = 1000  # A file with more that does not parse is no program.
UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
STARTS_STATEMENT = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")


class Statement(NamedTuple):
    node: ast.stmt
    code: CodeType
    guarded: bool  # Under `if __name__ == "__main__"`.


def parse_lines(lines: list[str], start: int, end: int) -> list[ast.stmt]:
    text = "\n" * start + "\n".join(lines[start:end]) + "\n"
    compile(text, PUPIL_FILE, "exec", dont_inherit=True)  # Finds more than parsing does.
    return ast.parse(text).body


def salvage(lines: list[str]) -> tuple[list[ast.stmt], dict[str, int]]:
    """The top-level statements that parse, and the line at fault in each function that does not."""
    starts = [at for at, line in enumerate(lines) if STARTS_STATEMENT.match(line)] + [len(lines)]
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
            if end < len(lines) and lines[end].startswith("def "):
                break
        name = re.match(r"def\s+(\w+)", lines[start])
        if done <= start and name:
            broken[name.group(1)] = fault
            nodes = [node for node in nodes if name.group(1) not in names_bound(node)]
    return nodes, broken


def is_main_guard(node: ast.If) -> bool:
    test = node.test
    return (isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq)
            and "__name__" in names_read([test]) and "'__main__'" in ast.dump(test))


def names_read(nodes: Iterable[ast.AST]) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node)
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load)}


def names_bound(node: ast.stmt) -> list[str]:
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return [node.name]
    targets = node.targets if isinstance(node, ast.Assign) else []
    return [target.id for target in targets if isinstance(target, ast.Name)]


def compared_strings(nodes: Iterable[ast.AST]) -> list[tuple[int, str]]:
    """The strings that an answer may be checked against, each with its line."""
    holders = (ast.Compare, ast.List, ast.Tuple, ast.Set, ast.Call)
    return [(part.lineno, part.value) for node in nodes for holder in ast.walk(node)
            if isinstance(holder, holders) for part in ast.iter_child_nodes(holder)
            if isinstance(part, ast.Constant) and isinstance(part.value, str)]


class Hooks(ast.NodeTransformer):
    """Lets a stop through `except:`, and passes what may be a list of words to the rigged draw."""

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(ast.Call(ast.Name("_keep_stopping_", ast.Load()), [], [])))
        return node

    def visit_List(self, node: ast.List | ast.Tuple) -> ast.AST:
        if node.elts and all(isinstance(item, ast.Constant) for item in node.elts):
            return self.offer(node)
        return self.generic_visit(node)

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        return self.visit_List(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        splits = isinstance(node.func, ast.Attribute) and node.func.attr in ("split", "splitlines")
        return self.offer(node) if splits else node

    def offer(self, node: ast.expr) -> ast.AST:
        return ast.copy_location(ast.Call(ast.Name("_offer_words_", ast.Load()), [node], []), node)


def compile_statement(node: ast.stmt) -> CodeType:
    module = ast.fix_missing_locations(Hooks().visit(ast.Module([node], [])))
    code: CodeType = compile(module, PUPIL_FILE, "exec", __future__.annotations.compiler_flag)
    return code


def describe_function(node: ast.FunctionDef) -> dict[str, Any]:
    documented = bool(ast.get_docstring(node))
    body = node.body[1:] if documented else node.body
    working = [part for part in body if not isinstance(part, ast.Assert)]
    sixes = {part.lineno for statement in working for part in ast.walk(statement)
             if isinstance(part, ast.Constant) and part.value == 6}
    reads = names_read([node]) - {argument.arg for argument in node.args.args}
    reads -= {name for part in body for name in names_bound(part)}
    return {"documented": documented, "sixes": sorted(sixes), "reads": sorted(reads),
            "shape": "".join(ast.dump(part) for part in body)}


class Source:
    """The statements of a file, compiled one by one so that each can fail alone."""

    def __init__(self, text: str) -> None:
        lines = re.split(r"\r\n|\r|\n", text)
        self.facts: dict[str, Any] = {"syntax_line": 0, "syntax_error": "", "broken": {}}
        try:
            nodes = parse_lines(lines, 0, len(lines))
        except UNPARSABLE as error:
            self.facts["syntax_line"] = getattr(error, "lineno", None) or 1
            self.facts["syntax_error"] = str(getattr(error, "msg", error))
            nodes, self.facts["broken"] = salvage(lines)
        placed = []
        for node in nodes:
            if isinstance(node, ast.If) and is_main_guard(node):
                placed += [(inner, True) for inner in node.body]
            else:
                placed.append((node, False))
        self.gather_facts(lines, [node for node, _ in placed])
        self.strings = " ".join(part.value for node in nodes for part in ast.walk(node)
                                if isinstance(part, ast.Constant) and isinstance(part.value, str))
        self.compared_strings = compared_strings(nodes)
        self.statements = [Statement(node, compile_statement(node), guarded)
                           for node, guarded in placed]

    def gather_facts(self, lines: list[str], nodes: list[ast.stmt]) -> None:
        header = lines[:nodes[0].lineno - 1] if nodes else lines
        header = [line for line in header if not re.match(r"#!|#.*coding[:=]", line)]
        header.append(ast.get_docstring(ast.Module(nodes, [])) or "")
        self.facts["header"] = "\n".join(header)[:2000]
        self.facts["functions"] = {node.name: describe_function(node) for node in nodes
                                   if isinstance(node, ast.FunctionDef)}
        self.facts["top_level_reads"] = sorted(
            names_read(node for node in nodes if not isinstance(node, ast.FunctionDef)))
