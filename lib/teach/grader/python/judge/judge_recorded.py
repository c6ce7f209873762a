"""Compares one call with what the key did on the same case. What is printed is judged later."""
from __future__ import annotations

from typing import Any

from judge import Check, Fault, Record, check_ending, equals, find_fault, literal, python_value
from judge_form import are_alike, flattened, form_of
from judge_screen import excerpt


def check_result(task: Record, case: Record, seen: Record) -> None:
    if "returns" not in case:
        return
    right, value = python_value(case["returns"]), python_value(seen["value"])
    if are_alike(right, value):
        return
    doubt = form_of(right, value, task)
    if not doubt and case.get("is_worded") and isinstance(value, str):
        doubt = "reason.wording"
    shown = flattened(right).replace(" ", "")
    was_printed = value is None and bool(shown) and shown in seen["said"][-1].replace(" ", "")
    raise Fault("fault.wrong_value", literal(case["returns"]), literal(seen["value"]),
                mistake="printed_not_returned" if was_printed else "", doubt=doubt)


def check_drawn(task: Record, case: Record, seen: Record) -> None:
    """A draw among what the function is given must cover it. Any other need only look alike."""
    def size(value: Any) -> int:
        return len(value) if isinstance(value, (str, list)) else 0
    if "draws" not in case:
        return
    right, drawn = case["drawn"], seen["value"]
    for value in drawn:
        if case["is_closed"] and not any(equals(one, value) for one in right):
            doubts = [form_of(one, value, task) for one in right]
            raise Fault("fault.not_a_word", literal(right), literal(value), doubt=max(doubts))
        if all(type(one) is not type(value) for one in right):
            raise Fault("fault.wrong_value", literal(right[0]), literal(value),
                        doubt="" if value is None else "reason.type")
        if {size(one) for one in right} == {size(right[0])} != {size(value)}:
            raise Fault("fault.wrong_value", literal(right[0]), literal(value),
                        doubt="reason.unusual")
    if len(drawn) < (len(right) if case["is_closed"] else min(len(right), 2)):
        raise Fault("fault.not_random", literal(right), literal(drawn), str(case["draws"]))


def check_state(task: Record, case: Record, seen: Record) -> None:
    """An attribute or a file that only the key has may be its own affair."""
    right, state = case.get("state", {}), seen["state"]
    shared = [name for name in right if name in state]
    for name in shared:
        one, other = python_value(right[name]), python_value(state[name])
        if are_alike(one, other):
            continue
        is_aside = name[0] == "#" and "returns" in case or name[0] == "'"
        raise Fault("fault.wrong_change" if name[0] == "#" else "fault.wrong_state",
                    literal(right[name]), literal(state[name]), name,
                    doubt="reason.state" if is_aside else form_of(one, other, task))
    if right and not shared and "returns" not in case:
        name = next(iter(right))
        raise Fault("fault.wrong_state", literal(right[name]), "", name, doubt="reason.state")
    for name in seen["changed"]:
        if name[0] == "#" and name not in right and "draws" not in case:
            raise Fault("fault.wrong_change", "", literal(state[name]), doubt="reason.state")


def check_stop(task: Record, case: Record, seen: Record) -> None:
    """A game that starts another unasked has no end, unless the key's has none."""
    if seen["restarted"] and not case["restarts"]:
        raise Fault("fault.differs", "", excerpt(seen["said"][-1]), doubt="reason.restarts")


RECORDED_CHECKS: dict[str, tuple[Check, ...]] = {
    "call": (check_ending, check_drawn, check_result, check_state),
    "game": (check_ending, check_stop)}


def with_case_doubt(case: Record, fault: Record) -> Record:
    """A case may go beyond the handout, or pass values of a type that was only guessed."""
    is_unsure = case.get("is_unsure") or case.get("is_guessed") and fault["key"] == "fault.raised"
    if is_unsure and fault["key"] != "fault.missing" and not fault["doubt"]:
        return {**fault, "doubt": "reason.unusual"}
    return fault


def recorded_fault(task: Record, case: Record, seen: Record) -> Record | None:
    fault = find_fault(task, case, seen, RECORDED_CHECKS[task["role"]])
    return fault and with_case_doubt(case, fault)
