"""Compares what a function did with what its case expects. It never runs beside pupils' code."""
from __future__ import annotations

import json
import re
import sys
import unicodedata
from typing import Any, Callable, Dict

Record = Dict[str, Any]
TERMINAL_CODE = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|c)")
WHOLE_GAMES = ("une_manche", "main", "partie", "pendu")


class Fault(Exception):
    def __init__(self, kind: str, expected: str = "", got: str = "", detail: str = "",
                 mistake: str = "") -> None:
        self.fields = {"kind": kind, "expected": expected, "got": got, "detail": detail,
                       "mistake": mistake}


def folded(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.upper())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def tiles_of(text: str) -> str:
    """Without the spaces, borders and quotes that may come between the tiles of a row."""
    return re.sub(r"[^A-Za-z._\n]", "", text)


def excerpt(text: str) -> str:
    lines = " | ".join(line.strip() for line in text.splitlines() if line.strip())
    return '"' + (lines if len(lines) <= 200 else lines[:200] + "…") + '"'


def literal(value: object) -> str:
    return f"<{value.get('type')}>" if isinstance(value, dict) else repr(value)[:200]


def names_word(text: str, word: str) -> bool:
    spelt = r"[^A-Z._\n]{0,4}".join(folded(word))
    return re.search(f"(?<![A-Z]){spelt}(?![A-Z])", folded(text)) is not None


def expectation(case: Record) -> str:
    if case["prints"]:
        return excerpt("\n".join(case["prints"]))
    return literal(case["returns"]) if "returns" in case else ""


def check_ending(case: Record, seen: Record) -> None:
    """The function came back, having asked for every scripted answer and no other."""
    outcome, turns = seen["outcome"], case["turns"]
    if outcome == "starved" and turns:
        raise Fault("starved", "", excerpt(seen["said"][-1]), repr(turns[-1]["typed"]),
                    "one_try_too_many" if case["lost"] else "")
    may_exit = case["function"] in WHOLE_GAMES and "returns" not in case
    if outcome != "returned" and not (outcome == "exited" and may_exit):
        kind = "asks" if outcome == "starved" else outcome
        if outcome == "raised" and not seen["line"]:
            kind = "uncallable"
        raise Fault(kind, expectation(case), seen.get("error", ""), str(seen.get("line", "")),
                    "endless_loop" if outcome in ("time", "flood") else "")
    asked = len(seen["said"]) - 1
    if asked < len(turns):
        refusals = [turn["refused"] for turn in turns[:asked]]
        if refusals and refusals[-1] and not case["secret"]:
            got = literal(seen["value"]) if "returns" in case else ""
            raise Fault("accepted", expectation(case), got, repr(turns[asked - 1]["typed"]))
        raise Fault("ended_early", str(len(turns)), str(asked), "",
                    "refusal_costs_a_try" if any(refusals) else "")


def check_value(case: Record, seen: Record) -> None:
    if "returns" not in case:
        return
    right, value = case["returns"], seen["value"]
    if case["function"] == "proposition" and isinstance(value, str):
        right, value = right.lower(), value.lower()  # The game compares without case.
    if case["function"] == "charge_mots" and isinstance(value, list):
        value = sorted(value, key=str)
    if type(value) is type(right) and value == right:
        return
    mistake = ""
    printed = re.sub(r"\s", "", seen["said"][-1])
    if value is None and printed and str(right) in printed:
        mistake = "printed_not_returned"
    elif isinstance(value, int) and case["secret"] and any(t["refused"] for t in case["turns"]):
        mistake = "refusal_costs_a_try"
    raise Fault("wrong_value", literal(case["returns"]), literal(seen["value"]), "", mistake)


def check_draws(case: Record, seen: Record) -> None:
    words, drawn = case["arguments"][0], seen["value"]
    shown = [word for word in words if names_word(seen["said"][0], word)]
    if drawn == [None] and shown:
        raise Fault("not_a_word", "", "None", "", "printed_not_returned")
    for word in drawn:
        if word not in words:
            raise Fault("not_a_word", "", literal(word))
    if len(shown) > 1:  # One alone may be a word of the pupil's own message.
        raise Fault("secret_shown", "", excerpt(seen["said"][0]), shown[0], "secret_shown")
    if sorted(seen["arguments"][0], key=str) != sorted(words):
        raise Fault("list_changed", literal(words), literal(seen["arguments"][0]))
    if len(drawn) < len(words):
        raise Fault("not_random", literal(sorted(words)), literal(sorted(drawn)),
                    str(case["draws"]))


def grid_rows(text: str) -> list[str]:
    """The lines made of single letters and dots, whatever frame or numbers surround them."""
    rows = []
    for line in text.splitlines():
        unnumbered = re.sub(r"^[^.]*\d ?[:)]|^\s*\d+\.", "", line)
        tiles = re.findall(r"[^\s\d|\[\]()│║┃:+=*#>-]+", unnumbered)
        if len(tiles) > 1 and all(re.fullmatch(r"[A-Za-z.]", tile) for tile in tiles):
            rows.append(" ".join(tiles))
    return rows


def check_grid(case: Record, seen: Record) -> None:
    if grid_rows(seen["said"][0]) != case["prints"]:
        raise Fault("wrong_print", expectation(case), excerpt(seen["said"][0]))


def sentence_of(text: str) -> str:
    return re.sub(r"[^A-Z0-9]", "", folded(text)).replace("LETTRENEST", "LETTREEST")


def check_line(case: Record, seen: Record) -> None:
    """A mask, exactly; then the assignment's sentence, without regard to accents or punctuation."""
    if not case["prints"]:
        return
    mask, _, sentence = case["prints"][0].partition("#")
    text = seen["said"][0]
    masks = [re.sub(r"\s", "", line.partition("#")[0]).rpartition(":")[2]
             for line in text.splitlines()]
    if tiles_of(mask) not in masks or sentence_of(sentence) not in sentence_of(text):
        raise Fault("wrong_print", expectation(case), excerpt(text))


def check_refusals(case: Record, seen: Record) -> None:
    """Any wording will do that tells one refusal from another, and from no refusal."""
    said = [re.sub(r"[\W\d]+", " ", folded(text)) for text in seen["said"]]
    reasons: dict[str, Record] = {}
    for index, turn in enumerate(case["turns"]):
        if turn["refused"] in ("", "silently"):
            continue
        message = " ".join(word for word in said[index + 1].split()
                           if word != folded(turn["typed"]) or len(word) == 1)
        before = said[index].strip()
        repeats_the_question = index == 0 and before.endswith(message)
        ignores_it = index > 0 and not case["turns"][index - 1]["refused"] and message == before
        if repeats_the_question or ignores_it:
            raise Fault("unexplained", "", excerpt(seen["said"][index + 1]), repr(turn["typed"]))
        other = reasons.setdefault(message, turn)
        if other["refused"] != turn["refused"] and case["function"] == "demande_proposition":
            raise Fault("same_refusal", "", excerpt(seen["said"][index + 1]),
                        f"{other['typed']!r}, {turn['typed']!r}")


def check_secret(case: Record, seen: Record) -> None:
    """Only the last answer may bring the word to the screen."""
    if seen["source_has_secret"] and case["function"] != "pendu":
        return  # A secret such as LETTRE is in the pupil's own prompts.
    for text in seen["said"][:len(case["turns"])]:
        if names_word(text, case["secret"]):
            raise Fault("secret_shown", "", excerpt(text), case["secret"], "secret_shown")


def check_play(case: Record, seen: Record) -> None:
    said, function, secret = seen["said"], case["function"], case["secret"]
    if function == "une_manche" and not re.search(rf"(?<![A-Z]){secret[0]}(?![A-Z])",
                                                  folded(said[0])):
        raise Fault("not_shown_first", f'"{secret[0]}"', excerpt(said[0]))
    if function == "une_manche" and not seen["drew"]:
        raise Fault("no_draw")

    def screen_of(text: str) -> str:
        return tiles_of(folded(text) if function == "pendu" else text)
    if case["opening"] and tiles_of(case["opening"]) not in tiles_of(said[0]):
        raise Fault("not_shown_first", excerpt(case["opening"]), excerpt(said[0]))
    for turn, text in zip(case["turns"], said[1:]):
        screen = screen_of(text)
        choices = [screen_of(rows).split("\n") for rows in turn["shows"]]
        if choices and not any(all(row in screen for row in rows) for rows in choices):
            raise Fault("not_shown", excerpt(turn["shows"][0]), excerpt(text), repr(turn["typed"]))
    if case["lost"] and not names_word(said[-1], secret):
        raise Fault("not_revealed", f'"{secret}"', excerpt(said[-1]))
    opposite = r"^[^\w\n]*BRAVO" if case["lost"] else r"^[^\w\n]*PERDU\b|(AVEZ|AS) PERDU\b"
    if re.search(opposite, folded(said[-1]), re.M):
        raise Fault("wrong_ending", "", excerpt(said[-1]))


def check_hangman_messages(case: Record, seen: Record) -> None:
    """In any words, a miss must not look like a hit, nor the win like one more turn."""
    def words_of(text: str) -> set[str]:
        return set(re.findall(r"[A-Z]{2,}|[^\x00-\x7f]", re.sub(r"\S*_\S*", "", folded(text))))

    played = [(turn["typed"], text) for turn, text in zip(case["turns"], seen["said"][1:])
              if turn["shows"]]
    hits = [words_of(text) for typed, text in played if typed.lower() in case["secret"]]
    for typed, text in played:
        if typed.lower() not in case["secret"] and words_of(text) in hits:
            raise Fault("miss_untold", "", excerpt(text), repr(typed))
    if not case["lost"] and words_of(seen["said"][-1]) <= {folded(case["secret"])}:
        raise Fault("win_untold", "", excerpt(seen["said"][-1]))


def check_scores(case: Record, seen: Record) -> None:
    right = case["scores_after"]
    if right and folded(seen["scores"]).split() != folded(right).split():
        raise Fault("wrong_scores", excerpt(right), excerpt(seen["scores"]))
    shown = seen["said"][-1] + (str(seen["value"]) if case["function"] == "get_score" else "")
    if not all(folded(name) in folded(shown) for name in case["mentions"]):
        raise Fault("scores_not_shown", ", ".join(case["mentions"]), excerpt(shown))
    past_ten = [line.rpartition(" / ")[0] for line in seen["scores"].splitlines()[10:]]
    extra = [name for name in past_ten if name not in case["mentions"] and names_word(shown, name)]
    if case["function"] == "main" and case["mentions"] and extra:
        raise Fault("wrong_print", ", ".join(case["mentions"]), excerpt(shown))


CHECKS: dict[str, tuple[Callable[[Record, Record], None], ...]] = {
    "choisir_mot": (check_draws,),
    "demande_proposition": (check_value, check_refusals),
    "affiche_essais": (check_grid,),
    "une_manche": (check_secret, check_value, check_play),
    "main": (check_scores,),
    "sauve_score": (check_scores,),
    "get_score": (check_scores,),
    "affiche_mot_a_deviner": (check_line,),
    "test_prop": (check_value, check_line),
    "partie": (check_secret, check_play),
    "pendu": (check_secret, check_play, check_refusals, check_hangman_messages),
}


def find_fault(case: Record, seen: Record) -> Record | None:
    try:
        seen["said"] = [TERMINAL_CODE.sub("", text) for text in seen.get("said", [""])]
        check_ending(case, seen)
        for check in CHECKS.get(case["function"], (check_value,)):
            check(case, seen)
    except Fault as fault:
        return fault.fields
    except (LookupError, TypeError, AttributeError, ValueError):
        # Only a pupil's code that broke the runner gives an observation of another shape.
        return Fault("crashed").fields
    return None


def serve_judge() -> None:
    marker = json.loads(sys.stdin.readline())["marker"]
    print(marker + json.dumps({"ready": True}), flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        fault = find_fault(request["case"], request["seen"])
        print(marker + json.dumps(fault or {}), flush=True)
