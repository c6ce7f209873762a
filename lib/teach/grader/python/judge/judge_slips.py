"""Names what went wrong in a function: a slip in its form, or a known mistake in its logic."""
from __future__ import annotations

import difflib
import itertools
import re
from typing import Any, Callable

from judge import Record, Result, equals, find_fault, python_value
from judge_attempt import Attempt
from judge_form import TRUTHS
from judge_pupil import RUINOUS
from judge_screen import folded

Conversion = Callable[[Any, Record], Any]  # From the right value and the observation, to a value.


def truth_of(right: Any, seen: Record) -> Any:
    value = seen["value"]
    return TRUTHS.get(str(value).lower(), bool(value))


def unspaced(right: Any, seen: Record) -> Any:
    value = seen["value"]
    return right if "".join(map(str, value)).replace(" ", "") == right.replace(" ", "") else value


def split_up(right: Any, seen: Record) -> Any:
    tiles = "".join(map(str, right))
    return right if re.sub(r"[\s,]", "", "".join(map(str, seen["value"]))) == tiles else None


def as_printed(right: Any, seen: Record) -> Any:
    tiles = "".join(map(str, right)) if isinstance(right, list) else str(right)
    lines = [re.sub(r"[\s,'\[\]]", "", line.rpartition(":")[2])
             for line in seen["said"][-1].splitlines()]
    return right if tiles.replace(" ", "") in lines else None


def slip_in_result(result: Result) -> tuple[str, Conversion] | None:
    """A result of another type than the handout's, and how to read it all the same."""
    if "returns" not in result.case or result.seen["outcome"] != "returned":
        return None
    right, value = python_value(result.case["returns"]), result.seen["value"]
    if isinstance(right, bool):
        return None if isinstance(value, bool) else (
            ("slip.printed", as_printed) if as_printed(right, result.seen) is not None
            and value is None else ("slip.not_a_bool", truth_of))
    if value is None:
        return ("slip.printed", as_printed) if result.seen["said"][-1].strip() else None
    if isinstance(right, str) and isinstance(value, list):
        return "slip.list_for_string", unspaced
    if isinstance(right, str) and isinstance(value, str) and " " in value and " " not in right:
        return "slip.spaces", unspaced
    if isinstance(right, (list, tuple)) and isinstance(value, str):
        return "slip.string_for_list", split_up
    if type(right) is int and isinstance(value, str):
        return "slip.string_for_number", lambda right, seen: (
            right if seen["value"] == str(right) else None)
    return None


def gives(task: Record, result: Result, value: Any, convert: Conversion | None) -> bool:
    if result.seen["outcome"] != "returned":
        return False
    if "returns" not in result.case:
        case = {**result.case, "prints": [value]}
        return not find_fault(task, case, result.seen)
    right = python_value(value)
    try:
        given = convert(right, result.seen) if convert else python_value(result.seen["value"])
    except TypeError:
        return False
    return equals(right, given, result.case.get("any_case", False))


def required(results: list[Result]) -> list[Result]:
    return [result for result in results if "advice" not in result.case]


async def name_mistake(attempt: Attempt, convert: Conversion | None) -> str:
    """A mistake is named only if it accounts for every answer. Where it would answer wrongly, the
    function may as well raise an error."""
    results = required(await attempt.all_results())

    def accounts_for(mistake: str, result: Result) -> bool:
        wrong = result.case.get("wrong", {})
        if mistake in wrong and result.seen["outcome"] == "raised":
            return True
        right = result.case["returns"] if "returns" in result.case else result.case["prints"][0]
        return gives(attempt.task, result, wrong.get(mistake, right), convert)
    mistakes = dict.fromkeys(name for result in results for name in result.case.get("wrong", {}))
    return next((mistake for mistake in mistakes
                 if all(accounts_for(mistake, result) for result in results)), "")


async def is_right_but_for(attempt: Attempt, convert: Conversion) -> bool:
    return all(not result.costs() or "returns" in result.case
               and result.fault is not None and result.fault["key"] == "fault.wrong_value"
               and gives(attempt.task, result, result.case["returns"], convert)
               for result in required(await attempt.all_results()))


async def find_slips(attempt: Attempt) -> tuple[list[list[str]], str, bool]:
    """The slips, each a key and its values; the known mistake; whether the logic is right."""
    failure = await attempt.failure()
    task = attempt.task
    if (not failure or failure.seen["outcome"] in RUINOUS or "is_example" in failure.case
            or task["role"] in ("round", "session", "game")
            or task["role"] == "call" and "returns" not in failure.case):
        return [], "", False
    count = len(task["parameters"])
    own = attempt.pupil.facts["functions"].get(attempt.way.get("name", task["function"]), {})
    is_uncallable = failure.fault and failure.fault["key"] == "fault.uncallable"
    taken = min(count, len(own.get("parameters", []))) if is_uncallable else count
    found: tuple[list[list[str]], str, bool] = [], "", False
    for order in itertools.islice(itertools.permutations(range(count), taken), 24):
        is_usual = list(order) == list(range(count))
        other = attempt if is_usual else attempt.otherwise(order=order)
        names = [name for _, name in sorted(zip(order, own.get("parameters", [])))]
        slips = [] if is_usual else [["slip.order", f"{task['function']}({', '.join(names)})"]
                                     if taken == count else ["slip.too_few", str(count)]]
        failure = await other.failure()
        if not failure:
            return slips, "", True
        if failure.seen["outcome"] in RUINOUS:
            break
        slip = slip_in_result(failure)
        may_hold = slip and (is_usual or gives(task, failure, failure.case["returns"], slip[1]))
        if slip and may_hold and await is_right_but_for(other, slip[1]):
            return slips + [[slip[0]]], "", True
        mistake = await name_mistake(other, slip and slip[1]) if "wrong" in failure.case else ""
        if mistake and not found[1]:
            found = slips + ([[slip[0]]] if slip else []), mistake, False
        elif is_usual and slip and slip[0] not in ("slip.printed", "slip.not_a_bool"):
            found = [[slip[0]]], "", False
    return found


def near_name(name: str, candidates: list[str]) -> str:
    def bare(text: str) -> str:
        return folded(text).replace("_", "")
    close = difflib.get_close_matches(bare(name), [bare(other) for other in candidates], 1, 0.75)
    return next((other for other in candidates if [bare(other)] == close), "")


def guess_arguments(names: list[str], suite: Record) -> list[object]:
    """Values for the parameters that an improvement added, such as a level."""
    guesses: tuple[tuple[str, object], ...] = (
        (r"essai|max|vie|erreur|tries|chance", suite["tries"] or 6),
        (r"long|taille|length|nb_lettres", suite["length"] or 6), (r"nom|joueur|pseudo", "Joueur"),
        (r"niv|diff|level|mode|num|manche", 1), (r"s$", []))
    return [next((value for words, value in guesses if re.search(words, name.lower())), 0)
            for name in names]
