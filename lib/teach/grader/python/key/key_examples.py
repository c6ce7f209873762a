"""The key's own examples: doctests, assertions, test functions, and calls written in comments."""
from __future__ import annotations

import ast
import re
from typing import Iterator

from key_bench import Bench
from pupil_syntax import UNPARSABLE

A_TEST = re.compile(r"tests?(_\w*)?")


def is_test(bench: Bench, name: str) -> bool:
    return bool(A_TEST.fullmatch(name)) and not bench.parameters(name) and (
        "input" not in bench.uses[name])


def doctests_of(node: ast.FunctionDef | ast.ClassDef) -> list[tuple[str, str | None]]:
    docstring = ast.get_docstring(node) or ""
    if ">>>" not in docstring:
        return []
    import doctest  # It is slow to load.
    try:
        return [(example.source, example.want)
                for example in doctest.DocTestParser().get_examples(docstring)
                if not example.exc_msg]
    except ValueError:
        return []  # Doctest itself would refuse that docstring.


def examples_in(bench: Bench) -> Iterator[list[tuple[str, str | None]]]:
    """Each is pieces of code that follow each other, with what each prints if that is known."""
    for name, node in bench.nodes.items():
        yield doctests_of(node)
        yield [(name + "()", None)] * is_test(bench, name)
    text = bench.text_of("")
    for statement in bench.program.source.statements:
        if isinstance(statement.node, ast.ClassDef):
            yield doctests_of(statement.node)
        if isinstance(statement.node, ast.Assert):
            yield [(ast.get_source_segment(text, statement.node) or "", "")]
    for comment in re.findall(r"#.*", text):
        for call in re.finditer(r"(\w+)\(([^()]+)\)", comment):
            try:
                ast.literal_eval(f"[{call[2]}]")
            except UNPARSABLE:
                continue
            yield [(call[0], None)] * (call[1] in bench.functions)


def failed_examples(bench: Bench) -> list[str]:
    """Runs them all, which leaves their calls in the bench."""
    failed = []
    bench.is_recording, bench.calls, bench.stories = True, {}, {}
    for pieces in filter(None, list(examples_in(bench))):
        bench.load({})
        bench.place_stand_ins({})
        for code, wanted in pieces:
            bench.console.keyboard.prepare({"role": "examples"})
            outcome, _ = bench.console.run(
                lambda: exec(compile(code + "\n", "<example>", "single"), bench.program.names),
                bench.seconds)
            printed = re.sub(r"\s", "", bench.console.said[0].decode("utf-8", "replace"))
            is_other = wanted and re.sub(r"\s|<BLANKLINE>", "", wanted) != printed
            if wanted is not None and (outcome == "raised" or outcome == "returned" and is_other
                                       and "..." not in wanted):
                failed.append(code.strip())
    bench.is_recording = False
    return failed
