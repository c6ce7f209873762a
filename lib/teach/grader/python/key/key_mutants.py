"""Tests the cases on faulty copies of the key, and adds a case where one slips through."""
from __future__ import annotations

import __future__
import ast
import builtins
import copy
from typing import Any, Iterator, NamedTuple

from judge import Record, Result
from judge_games import all_failures
from judge_recorded import recorded_fault
from key_study import Study
from key_words import sign_sets
from pupil_source import Source, definitions_in

MOST_MUTANTS = 36  # Of one function.
MOST_SIGNS = 12  # Dropped in turn from its constants, the last ones first.
MOST_ADDED = 8
MOST_TURNS = 5000  # Of the loops of one mutant in one case: an endless one needs no clock.
MUTATION_SECONDS = 15
OTHER_OPERATOR: dict[type, type] = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Add: ast.Sub, ast.Sub: ast.Add,
    ast.And: ast.Or, ast.Or: ast.And}


class Mutation(NamedTuple):
    owner: ast.AST
    field: str
    value: Any  # What the owner's field becomes.
    line: int
    is_probe: bool  # It only finds out whether a branch is ever taken.


def replacement(node: Any, owner: Any) -> Any:
    """The faulty node that may take this one's place; None if there is none."""
    is_text = any(isinstance(part, ast.JoinedStr) or isinstance(getattr(part, "value", 0), str)
                  for part in ast.iter_child_nodes(owner)) and isinstance(owner, ast.BinOp)
    if type(node) in OTHER_OPERATOR and not is_text:
        return OTHER_OPERATOR[type(node)]()
    if isinstance(node, ast.Constant) and isinstance(node.value, int) and not is_text:
        return ast.Constant(not node.value if isinstance(node.value, bool) else node.value + 1)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return node.operand
    if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("lower", "upper"):
        return getattr(node.func, "value")
    is_method_call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and (
        isinstance(node.value.func, ast.Attribute))
    return ast.Pass() if is_method_call or isinstance(
        node, (ast.AugAssign, ast.Break, ast.Continue)) else None


def dropped_signs(code: list[ast.AST]) -> Iterator[Mutation]:
    for node, signs in sign_sets(code).items():
        field = "value" if isinstance(node, ast.Constant) else "elts"
        whole = getattr(node, field, [])  # A dictionary has neither.
        for at in range(len(whole))[::-1][:1 if len(signs) > MOST_SIGNS else None]:
            yield Mutation(node, field, whole[:at] + whole[at + 1:], getattr(node, "lineno"), False)


def mutations_in(owner: ast.AST, line: int) -> Iterator[Mutation]:
    line = getattr(owner, "lineno", line)
    for field, value in ast.iter_fields(owner):
        children = value if isinstance(value, list) else [value]
        if isinstance(owner, ast.If) and field != "test" and children and (
                not isinstance(children[0], (ast.If, ast.Raise))):
            yield Mutation(owner, field, [ast.Raise(None, None)], children[0].lineno, True)
        for at, child in enumerate(children):
            if not isinstance(child, ast.AST) or isinstance(child, (ast.Assert, ast.arguments)):
                continue
            if (other := replacement(child, owner)) is not None:
                changed = [*value[:at], other, *value[at + 1:]] if children is value else other
                yield Mutation(owner, field, changed, getattr(child, "lineno", line), False)
            yield from mutations_in(child, line)


class Mutants:
    """`wider` has other cases, from another seed."""

    def __init__(self, study: Study, wider: Study) -> None:
        self.study, self.wider, self.bench = study, wider, study.bench
        self.turns = self.caught = self.missed = self.alike = 0
        self.bench.patches.set(builtins, _count_turn_=self.count_turn)
        self.deadline = self.bench.console.clock() + MUTATION_SECONDS

    def count_turn(self) -> None:
        self.turns += 1
        if self.turns > MOST_TURNS:
            self.bench.console.stop("time")

    def judged(self, name: str, task: Record,
               cases: list[Record]) -> tuple[Record | None, list[Result]]:
        """The first case that the mutant fails, and what it did."""
        results = []
        self.turns = 0
        self.bench.load({})
        for case in cases:
            self.turns = 0
            seen = self.bench.play(name, case, task["role"])
            results.append(Result(case, seen, recorded_fault(task, case, seen)))
            if results[-1].fault:
                return case, results
        failures = all_failures(task, results, self.bench.prose)
        return failures[0].case if failures else None, results

    def differs(self, name: str, results: list[Result]) -> bool:
        def facts(result: Result) -> object:
            return result.seen["value"], [self.bench.prose.taken_from(text).split()
                                          for text in result.seen["said"]]
        return any(one.seen["said"] != other.seen["said"] and facts(one) != facts(other)
                   for one, other in zip(results, self.study.answers[name]))

    def added_case(self, name: str, case: Record) -> Record:
        """As the assignment's file has it."""
        typed = [turn["typed"] for turn in case.get("turns", [])]
        if name in self.study.games:
            return {"secret": case["secret"], "typed": typed[len(self.study.games[name].prelude):],
                    "rule": case["rule"]}
        added = {"setup": case.get("setup"), "secret": case.get("secret"), "typed": typed,
                 "rule": case["rule"] != "plain" and case["rule"]}
        return {"arguments": case["arguments"], **{key: added[key] for key in added if added[key]}}

    def places(self, name: str) -> Iterator[tuple[Source, int, ast.stmt, ast.AST]]:
        """Each top-level statement that has the function's code: a copy, and that code in it."""
        code = self.bench.code_of(name)
        for source in self.bench.program.sources():
            for at, statement in enumerate(source.statements):
                if name in definitions_in(statement.node) or statement.node in code:
                    node = copy.deepcopy(statement.node)
                    for loop in ast.walk(node):
                        if isinstance(loop, ast.While):
                            count = ast.Call(ast.Name("_count_turn_", ast.Load()), [], [])
                            loop.body.insert(0, ast.Expr(count))
                    yield source, at, node, definitions_in(node).get(name, node)

    def each_mutant(self, name: str) -> Iterator[Mutation]:
        """The key is that mutant until the next is asked for."""
        places = list(self.places(name))
        found = [mutation for *_, code in places for mutation in mutations_in(code, 0)]
        count = min(len(found), MOST_MUTANTS)
        for mutation in [*(found[step * len(found) // count] for step in range(count)),
                         *list(dropped_signs([code for *_, code in places]))[:MOST_SIGNS]]:
            source, at, node, _ = next(one for one in places if mutation.owner in ast.walk(one[2]))
            right, statement = getattr(mutation.owner, mutation.field), source.statements[at]
            setattr(mutation.owner, mutation.field, mutation.value)
            code = compile(ast.fix_missing_locations(ast.Module([node], [])),
                           statement.code.co_filename, "exec", __future__.annotations.compiler_flag)
            setattr(mutation.owner, mutation.field, right)
            source.statements[at] = statement._replace(code=code)
            yield mutation
            source.statements[at] = statement

    def test(self, name: str, task: Record) -> list[Record]:
        """The cases to add."""
        bench, cases = self.bench, list(task["cases"])
        wider = self.wider.tasks.get(name, {"cases": []})
        # With its other words, the wider study may not take the function for a game.
        is_alike = (name in self.study.games) == (name in self.wider.games)
        spare = [case for case in wider["cases"] if is_alike and "is_unsure" not in case
                 and "replay_at" not in case and "draws" not in case]
        added: list[Record] = []
        lines: dict[str, set[int]] = {"key.missed": set(), "key.unreached": set()}
        for mutation in self.each_mutant(name):
            if bench.console.clock() > self.deadline:
                bench.remark("key.untried", name)
                continue
            failed, results = self.judged(name, task, cases)
            telling = None if failed or not spare else self.judged(name, wider, spare)[0]
            if telling and len(added) < MOST_ADDED:
                cases.append(failed := telling)
                added.append(self.added_case(name, telling))
            is_missed = not failed and bool(telling or self.differs(name, results))
            if not failed and (is_missed or mutation.is_probe):
                lines["key.missed" if is_missed else "key.unreached"].add(mutation.line)
            if not mutation.is_probe:
                self.caught, self.missed = self.caught + bool(failed), self.missed + is_missed
                self.alike += not failed and not is_missed
        for key in (key for key in lines if lines[key]):
            bench.remark(key, name, ", ".join(map(str, sorted(lines[key]))))
        return added
