"""The file to hand out: the key's signatures, docstrings and examples, and no bodies."""
from __future__ import annotations

import ast
import re

from judge import Record
from judge_trial import SCRIPT
from key_bench import Bench, argument_text
from pupil_source import definitions_in, is_main_guard, names_read

EXAMPLES_SHOWN = 2


def example_lines(task: Record) -> list[str]:
    """As doctests: short calls that need nothing else, each with another answer."""
    lines: dict[str, list[str]] = {}
    for case in task["cases"]:
        shown = case["shown"]
        if len(lines) < EXAMPLES_SHOWN and len(shown["call"]) < 90 and not case.keys() & {
                "turns", "setup", "draws", "is_unsure", "exits"} and len(
                shown.get("prints", [])) < 12:
            answer = [line if line.strip() else "<BLANKLINE>" for line in shown.get("prints", [])]
            answer += [argument_text(shown["result"])] if "result" in shown else []
            if answer and len(answer[-1]) < 200:
                lines.setdefault(str(answer), [">>> " + shown["call"], *answer])
    return [line for example in lines.values() for line in example]


class Skeleton:
    def __init__(self, bench: Bench, tasks: dict[str, Record], given: list[str]) -> None:
        self.bench, self.tasks, self.given = bench, tasks, given
        self.lines: list[str] = []

    def start_of(self, node: ast.stmt) -> int:
        """The index of its first line, with its decorators and the comments just above it."""
        start = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])]) - 1
        while start > 1 and re.match(r" {%d}#" % node.col_offset, self.lines[start - 1]):
            start -= 1
        return int(start)

    def whole(self, node: ast.stmt) -> list[str]:
        return self.lines[self.start_of(node):node.end_lineno]

    def heading(self, node: ast.FunctionDef | ast.ClassDef) -> list[str]:
        """Up to the first statement, which may be on the same line. Comments there describe it,
        unless it has a docstring to do so."""
        first = node.body[0]
        start = min(part.lineno for part in [first, *getattr(first, "decorator_list", [])])
        before = self.lines[start - 1].encode()[:first.col_offset].decode().rstrip()
        lines = self.lines[self.start_of(node):start - 1] + [before] * bool(before)
        while not lines[-1].strip() or isinstance(node, ast.ClassDef) and "#" in lines[-1][:8]:
            lines.pop()
        return lines

    def stub(self, name: str, node: ast.FunctionDef) -> list[str]:
        if name in self.given:
            return self.whole(node)
        if name not in self.tasks:
            is_needed = any(name in self.bench.uses[given] for given in self.given)
            return self.whole(node) if is_needed else []
        margin = re.sub(r"\S.*", "", self.lines[node.body[0].lineno - 1])
        if node.body[0].lineno == node.lineno:
            margin += "    "
        text = ast.get_docstring(node) or ""
        if ">>>" not in text:
            text = "\n\n".join(filter(None, [text, "\n".join(example_lines(self.tasks[name]))]))
        rows = text.replace("\\", "\\\\").replace('"""', r'\"\"\"').splitlines()
        docstring = ['"""', *rows, '"""'] if rows else []
        return self.heading(node) + [(margin + row) * bool(row) for row in docstring + ["pass"]]

    def is_setting(self, node: ast.stmt) -> bool:
        """An import, or a value that gives away nothing of what the pupils must write."""
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            return True
        if not isinstance(node, (ast.Assign, ast.AnnAssign)) or node.value is None or any(
                isinstance(part, (ast.Lambda, ast.comprehension)) for part in ast.walk(node)):
            return False
        reads = names_read([node.value])
        return "input" not in self.bench.used_by(reads) and (
            not reads or SCRIPT not in self.tasks)

    def statement(self, node: ast.stmt) -> list[str]:
        if isinstance(node, ast.ClassDef):
            parts = [self.stub(f"{node.name}.{inner.name}", inner) + [""]
                     if isinstance(inner, ast.FunctionDef) else self.whole(inner)
                     for inner in node.body]
            return ["", "", *self.heading(node), *(line for part in parts for line in part), ""]
        for name, function in definitions_in(node).items():
            return ["", "", *self.stub(name, function), "", ""]
        if isinstance(node, ast.If) and is_main_guard(node) and SCRIPT not in self.tasks and all(
                isinstance(inner, (ast.Expr, ast.Assign)) for inner in node.body):
            return ["", "", *self.whole(node)]
        return self.lines[node.lineno - 1:node.end_lineno] if self.is_setting(node) else []

    def text(self) -> str:
        """A module that has functions to write comes first, under its name."""
        files = sorted({task["file"] for task in self.tasks.values()} | {""}, reverse=True)
        lines = []
        for file in files:
            self.lines = re.split(r"\r\n|\r|\n", self.bench.text_of(file))
            lines += ["", "", f"# ----- {file or SCRIPT} -----"] * (len(files) > 1)
            for node in ast.parse("\n".join(self.lines)).body:
                lines += self.statement(node)
        return re.sub(r"\n{4,}", "\n\n\n", "\n".join(lines).strip("\n")) + "\n"
