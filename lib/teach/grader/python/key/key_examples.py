"""The doctests and the assertions of a key, as the examples of an assignment's file."""
from __future__ import annotations

import ast
import doctest
import re
from typing import Any, Iterator

from judge import Record
from key_notation import as_toml_value
from pupil_source import Source
from pupil_syntax import UNPARSABLE


def literal_arguments(code: str, name: str) -> list[Any] | None:
    """Those of `code`, if it is one call of that function on plain values."""
    try:
        call = ast.parse(code, mode="eval").body
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == name:
            return None if call.keywords else [ast.literal_eval(value) for value in call.args]
    except UNPARSABLE:
        pass
    return None


def checks_in(source: Source, text: str, name: str, docstring: str) -> Iterator[tuple[str, str]]:
    """Each piece of code, with what it must give, as doctest writes it."""
    before = ""
    try:
        for example in doctest.DocTestParser().get_examples(docstring):
            if example.want and not example.exc_msg:
                yield before + example.source.strip(), example.want
            elif not example.exc_msg:
                before += example.source
    except ValueError:
        pass  # Doctest itself would refuse that docstring.
    for statement in source.statements:
        test = statement.node.test if isinstance(statement.node, ast.Assert) else None
        if test and re.search(rf"\b{name}\(", ast.get_source_segment(text, test) or ""):
            is_equality = isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq)
            code = ast.get_source_segment(text, test) or ""
            left, _, right = code.rpartition("==")
            yield (left.strip(), right.strip()) if is_equality else (f"bool({code})", "True")


def examples_of(source: Source, text: str, name: str, docstring: str) -> list[Record]:
    examples = []
    for code, wanted in checks_in(source, text, name, docstring):
        arguments = literal_arguments(code, name)
        example: Record = {"code": code} if arguments is None else {
            "arguments": as_toml_value(arguments)}
        examples.append({**example, "wanted": wanted.replace("<BLANKLINE>", "")})
    return examples


def settle_example(example: Record, seen: Record) -> Record:
    """Doctest does not say what is printed and what is returned; the key's own answer does."""
    lines = example.pop("wanted").strip("\n").splitlines()
    if seen.get("value") is not None:
        printed = len(seen["said"][0].splitlines())
        try:
            example["result"] = as_toml_value(ast.literal_eval("\n".join(lines[printed:]).strip()))
            lines = lines[:printed]
        except UNPARSABLE:
            return {}
    return {**example, "prints": lines} if lines else example
