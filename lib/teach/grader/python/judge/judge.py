"""Compares what one call did with what its case expects. It runs none of the pupil's code."""
from __future__ import annotations

import ast
import difflib
import re
from typing import Any, Callable, Dict, NamedTuple

from judge_screen import after_mask, ending_told, excerpt, folded, names_word, painted
from judge_screen import shows_grid, shows_rows, uncoloured, wording

Record = Dict[str, Any]
FAULTS_OF_OUTCOMES = {"missing": "fault.missing", "raised": "fault.raised", "time": "fault.time",
                      "exited": "fault.exited", "memory": "fault.memory", "flood": "fault.flood",
                      "starved": "fault.asks"}


class Fault(Exception):
    """With `advice`, the key of a remark, it costs nothing. With `doubt`, the key of a reason, the
    teacher decides."""

    def __init__(self, key: str, expected: str = "", got: str = "", detail: str = "",
                 mistake: str = "", advice: str = "", doubt: str = "") -> None:
        self.fields: Record = {"key": key, "expected": expected, "got": got, "detail": detail,
                               "mistake": mistake, "advice": advice, "doubt": doubt, "notes": []}


class Result(NamedTuple):
    case: Record
    seen: Record
    fault: Record | None

    def costs(self) -> bool:
        return self.fault is not None and not self.fault["advice"]


def python_value(value: Any) -> Any:
    """A case's value, or one that the runner saw, as Python's own."""
    if not isinstance(value, dict):
        return [python_value(item) for item in value] if isinstance(value, list) else value
    if "python" in value or value.get("type") in ("set", "frozenset", "dict"):
        try:
            return ast.literal_eval(value.get("python") or value["text"])
        except (ValueError, SyntaxError):
            return set() if value.get("text") == "set()" else value
    return value


def literal(value: object) -> str:
    if isinstance(value, dict) and "type" in value:
        is_plain = value["type"] in ("set", "dict")
        return str(value["text"])[:200] if is_plain else f"<{value['type']}>"
    return repr(python_value(value))[:200]


def equals(right: Any, value: Any, any_case: bool = False) -> bool:
    """A tuple does for a list, and 1 for True, as they do in a handout's own checks."""
    if isinstance(right, (list, tuple)):
        return (isinstance(value, (list, tuple)) and len(right) == len(value)
                and all(equals(a, b, any_case) for a, b in zip(right, value)))
    if isinstance(right, str) and isinstance(value, str):
        if "\x1b" in right:
            right, value = painted(right), painted(value)
        if " " in right.strip() or right.endswith(" "):
            right, value = right.rstrip(), value.rstrip()
        return bool(right.upper() == value.upper() if any_case else right == value)
    if isinstance(right, float) and isinstance(value, (int, float)):
        return abs(right - value) < 1e-9
    return bool(right == value)


def expectation(case: Record) -> str:
    if "prints" in case:
        return excerpt("\n".join(case["prints"]))
    return literal(case["returns"]) if "returns" in case else ""


def check_ending(task: Record, case: Record, seen: Record) -> None:
    """The function came back, having asked for every scripted answer and no other."""
    outcome, turns = seen["outcome"], case.get("turns", [])
    asked = len(seen["said"]) - 1
    if outcome == "unrun":
        raise Fault("fault.time", doubt="reason.slow")
    if outcome == "starved" and asked > 0:
        raise Fault("fault.starved", "", excerpt(seen["said"][-1]), repr(turns[asked - 1]["typed"]),
                    "one_try_too_many" if case.get("lost") else "")
    if outcome == "returned" and "exits" in case:
        raise Fault("fault.differs", "exit()", literal(seen["value"]), doubt="reason.unusual")
    may_exit = "exits" in case or task["role"] in ("round", "session", "game") and (
        "returns" not in case)
    if outcome != "returned" and not (outcome == "exited" and may_exit):
        key = FAULTS_OF_OUTCOMES.get(outcome, "fault.crashed")
        if outcome == "raised" and not seen["line"]:
            key = "fault.uncallable"
        error = seen.get("error", "") if outcome == "raised" else ""
        mistake = "endless_loop" if outcome in ("time", "flood") else ""
        if re.match(r"ValueError: (list.remove|.* is not in list|substring not)", error):
            mistake = "absent_item"
        raise Fault(key, expectation(case), error, str(seen.get("line", "")), mistake)
    if asked < len(turns):
        refusals = [turn["refused"] for turn in turns[:asked]]
        if refusals and refusals[-1] and "secret" not in case:
            got = literal(seen["value"]) if "returns" in case else ""
            raise Fault("fault.accepted", expectation(case), got, repr(turns[asked - 1]["typed"]))
        raise Fault("fault.ended_early", str(len(turns)), str(asked), "",
                    "refusal_costs_a_try" if any(refusals) else "")


def check_value(task: Record, case: Record, seen: Record) -> None:
    if "changed" in case:
        changed = seen["arguments"][task["parameters"].index("mask")]
        if not equals(case["changed"], changed):
            raise Fault("fault.wrong_change", literal(case["changed"]), literal(changed))
    if "returns" not in case:
        return
    right, value = python_value(case["returns"]), python_value(seen["value"])
    if task["role"] == "load" and isinstance(value, (list, set)):
        right, value = sorted(right), sorted(value, key=str)
    if equals(right, value, case.get("any_case", False)):
        return
    mistake = ""
    printed = re.sub(r"\s", "", seen["said"][-1])
    if value is None and printed and re.sub(r"\s", "", str(right)) in printed:
        mistake = "printed_not_returned"
    elif type(value) is int and "secret" in case and any(t["refused"] for t in case["turns"]):
        mistake = "refusal_costs_a_try"
    raise Fault("fault.wrong_value", literal(case["returns"]), literal(seen["value"]), "", mistake)


def check_draws(task: Record, case: Record, seen: Record) -> None:
    if "draws" not in case:
        return
    words, drawn = case.get("drawn_from", []), seen["value"]
    shown = [word for word in words or drawn if names_word(seen["said"][0], str(word))]
    if drawn == [None] and seen["said"][0].strip():
        raise Fault("fault.not_a_word", "", "None", "", "printed_not_returned")
    for word in drawn:
        if word not in words if words else not re.fullmatch(
                r"[^\W\d_][\w-]{%s}" % (case["length"] - 1 if "length" in case else "1,"),
                word if isinstance(word, str) else ""):
            raise Fault("fault.not_a_word", "", literal(word))
    if len(shown) > 1:  # One alone may be a word of the pupil's own message.
        raise Fault("fault.secret_shown", "", excerpt(seen["said"][0]), shown[0], "secret_shown")
    if "words" in task["parameters"]:
        before, after = (record["arguments"][task["parameters"].index("words")]
                         for record in (case, seen))
        if sorted(after, key=str) != sorted(before):
            raise Fault("fault.list_changed", literal(before), literal(after))
    if len(drawn) < (len(words) or 2):
        raise Fault("fault.not_random", literal(sorted(words)) if words else "",
                    literal(sorted(drawn)), str(case["draws"]))


def check_sentence(case: Record, text: str) -> None:
    """Other words cost nothing, but other facts do, or the sentence of another situation."""
    def squeezed(sentence: str) -> str:
        return re.sub(r" ET | N(?= EST)| ", "", wording(sentence))

    def likeness(sentence: str) -> float:
        return difflib.SequenceMatcher(None, squeezed(sentence), squeezed(text)).ratio()
    right, others = case["sentence"], case.get("other_sentences", [])
    if squeezed(right) in squeezed(text):
        return
    says_it = any(likeness(sentence) > 0.7 for sentence in [right, *others])
    is_wrong = any(squeezed(other) in squeezed(text) for other in others) or not all(
        names_word(text.replace(" et ", " "), fact) for fact in case.get("facts", []))
    raise Fault("fault.wrong_print", expectation(case), "",
                advice="" if says_it and is_wrong else "remark.sentence")


def check_prints(task: Record, case: Record, seen: Record) -> None:
    if "prints" not in case:
        return
    rows, screen, symbols = case["prints"], seen["said"][0], task["symbols"]
    any_case, advice = case.get("any_case", False), ""
    if "is_example" in case:
        screen = "".join(seen["said"])
        is_right = shows_rows(screen, rows, "".join(rows), False)
    elif task["is_grid"]:
        played = case["played"]
        is_right = shows_grid(screen, rows, played, symbols)
        if not is_right and task["short_grid"] and played < len(rows) and shows_grid(
                screen, rows[:-1], played, symbols):
            advice = "remark.short_grid"
    elif "mask" in case:
        rest = after_mask(screen, case["mask"], symbols, any_case)
        is_right = rest is not None
        if rest is not None and "sentence" in case:
            try:
                check_sentence(case, rest)
            except Fault as fault:
                is_right, advice = False, fault.fields["advice"]
    else:
        is_right = shows_rows(screen, rows, symbols, any_case)
    if not is_right:
        returned = not screen.strip() and seen["value"] is not None
        raise Fault("fault.wrong_print", expectation(case), excerpt(screen), "",
                    "returned_not_printed" if returned else "", advice)


def check_refusals(task: Record, case: Record, seen: Record) -> None:
    """Any wording will do that tells one refusal from another, and from no refusal."""
    if task["explains"] == "no" or "is_example" in case:
        return
    turns = case.get("turns", [])
    said = [re.sub(r"[\W\d]+", " ", folded(uncoloured(text))) for text in seen["said"]]
    reasons: dict[str, Record] = {}
    for index, turn in enumerate(turns):
        if turn["refused"] not in task["checks"]:
            continue
        message = " ".join(word for word in said[index + 1].split()
                           if word != folded(turn["typed"]) or len(word) == 1)
        before = " ".join(said[index].split())
        repeats_the_question = index == 0 and before.endswith(message)
        ignores_it = index > 0 and not turns[index - 1]["refused"] and message == before
        screen = excerpt(seen["said"][index + 1])
        if repeats_the_question or ignores_it:
            raise Fault("fault.unexplained", "", screen, repr(turn["typed"]))
        other = reasons.setdefault(message, turn)
        if other["refused"] != turn["refused"] and task["explains"] == "which":
            raise Fault("fault.same_refusal", "", screen, f"{other['typed']!r}, {turn['typed']!r}")


def check_secret(task: Record, case: Record, seen: Record) -> None:
    """Only the last answer may bring the word to the screen."""
    if "secret" not in case or len(seen["said"]) == 1 and seen["outcome"] != "starved":
        return
    if task["draws_secret"] and not seen.get("drew", True) and seen["outcome"] != "raised":
        raise Fault("fault.no_draw")
    if seen.get("says_secret") or task["asks_secret"]:
        return  # A secret such as LETTRE is in the pupil's own prompts.
    is_cut_short = seen["outcome"] == "starved" and len(seen["said"]) <= len(case["turns"])
    for text in seen["said"][:None if is_cut_short else -1][:len(case["turns"])]:
        if names_word(text, case["secret"]):
            raise Fault("fault.secret_shown", "", excerpt(text), case["secret"], "secret_shown")


def check_turns(task: Record, case: Record, seen: Record) -> None:
    said, any_case = seen["said"], case.get("any_case", False)
    for turn, text in zip(case.get("turns", []), said[1:]):
        if any(shows_rows(text, [row], task["symbols"], False) for row in case.get("stale", [])):
            raise Fault("fault.stale_rows", excerpt(turn["shows"][0] if turn["shows"] else ""),
                        excerpt(text), repr(turn["typed"]))
        if turn["shows"] and not any(
                all(shows_rows(text, [row], task["symbols"], any_case) for row in rows.split("\n"))
                for rows in turn["shows"]):
            raise Fault("fault.not_shown", excerpt(turn["shows"][0]), excerpt(text),
                        repr(turn["typed"]))


def check_round(task: Record, case: Record, seen: Record) -> None:
    if "secret" not in case:
        return
    said, secret = seen["said"], case["secret"]
    opening = case.get("opening", "")
    if opening and not (names_word(said[0], opening) or folded(opening) + ".." in folded(said[0])
                        if len(opening) == 1 else
                        shows_rows(said[0], [opening], task["symbols"], True)):
        raise Fault("fault.not_shown_first", excerpt(opening), excerpt(said[0]))
    if case.get("lost") and task["reveals"] and not names_word(said[-1], secret):
        raise Fault("fault.not_revealed", f'"{secret}"', excerpt(said[-1]))
    told = ending_told(said[-1], "".join(said[:-1]))
    if ("won" if case.get("lost") else "lost") in told:
        raise Fault("fault.wrong_ending", "", excerpt(said[-1]), "", "endings_swapped")


def check_hangman_messages(task: Record, case: Record, seen: Record) -> None:
    """In any words, a miss must not look like a hit, nor the win like one more turn."""
    def words_of(text: str) -> set[str]:
        text = re.sub(r"\S*_\S*", "", folded(uncoloured(text)))
        return set(re.findall(r"[A-Z]{2,}|[^\x00-\x7f]", text))
    if not task["tells_misses"] or "secret" not in case:
        return
    played = [(turn["typed"], text) for turn, text in zip(case["turns"], seen["said"][1:])
              if turn["shows"]]
    secret = case["secret"].upper()
    hits = [words_of(text) for typed, text in played if typed.upper() in secret]
    for typed, text in played:
        if typed.upper() not in secret and words_of(text) in hits:
            raise Fault("fault.miss_untold", "", excerpt(text), repr(typed))
    if not case.get("lost") and words_of(seen["said"][-1]) <= {secret}:
        raise Fault("fault.win_untold", "", excerpt(seen["said"][-1]))


def check_scores(task: Record, case: Record, seen: Record) -> None:
    if "scores" not in seen:
        return
    right, mentions = case.get("scores_after"), case.get("mentions", [])
    if right and folded(seen["scores"]).split() != folded(right).split():
        raise Fault("fault.wrong_scores", excerpt(right), excerpt(seen["scores"]),
                    task["score_file"])
    shown = "".join(seen["said"][1:] or seen["said"])
    shown += str(seen["value"]) if task["role"] == "best_scores" else ""
    if not all(folded(name) in folded(shown) for name in mentions):
        raise Fault("fault.scores_not_shown", ", ".join(mentions), excerpt(seen["said"][-1]))
    past_ten = [line.rpartition(" / ")[0] for line in seen["scores"].splitlines()[10:]]
    if task["role"] == "session" and mentions and any(
            name not in mentions and names_word(shown, name) for name in past_ten):
        raise Fault("fault.wrong_print", ", ".join(mentions), excerpt(shown))


Check = Callable[[Record, Record, Record], None]
CHECKS = (check_secret, check_ending, check_draws, check_turns, check_value, check_round,
          check_refusals, check_hangman_messages, check_scores, check_prints)


def find_fault(task: Record, case: Record, seen: Record,
               checks: tuple[Check, ...] = CHECKS) -> Record | None:
    try:
        seen.setdefault("said", [""])
        for check in checks:
            check(task, case, seen)
    except Fault as fault:
        return {**fault.fields, "advice": case.get("advice") or fault.fields["advice"]}
    except (LookupError, TypeError, AttributeError, ValueError):
        # The pupil's code may have broken the runner, but the fault may as well be the judge's.
        return Fault("fault.crashed", advice=case.get("advice", ""), doubt="reason.unjudged").fields
    return None
