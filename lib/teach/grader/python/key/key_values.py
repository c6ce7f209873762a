"""Recognises the functions of a key whose answer follows from their arguments.

Each recogniser gives the keys of the function's table in the assignment's file, or nothing.
"""
from __future__ import annotations

import itertools
import re
from typing import Any, Callable, Iterator

from judge import Record, equals
from judge_screen import after_mask, shows_rows
from key_notation import learn_display, learn_notation, true_marks, write_marks
from key_probe import Moment, Probe

PAIRS = (("ABCD", "BEFG"), ("ABCD", "EFAG"), ("ABCD", "ACBE"), ("AABC", "DEAF"), ("ABCD", "EDFG"),
         ("ABAC", "DBEA"), ("ABCD", "ABCD"), ("AABB", "ABAB"))
SURE_NAMES = {"secret": r"secret|cible|myst|solution|target|answer", "guess": r"propos|essai|guess"}
Model = Callable[[Moment], Any]


def pairs_of(length: int) -> list[Moment]:
    end = "ZYXWVUTSR"[:max(length - 4, 0)]
    return [Moment((secret + end)[:length], (guess + end)[:length]) for guess, secret in PAIRS]


def verdict_reading(probe: Probe, name: str, kinds: list[str], length: int) -> Record | None:
    def seen(guess: str, secret: str) -> Record:
        return probe.call(name, {"parameters": kinds}, Moment(secret, guess))
    notation = learn_notation(lambda guess, secret: seen(guess, secret)["value"], length)
    display = None if notation else learn_display(
        lambda guess, secret: str(seen(guess, secret)["said"][0]), length)
    learnt = notation or display
    if not learnt or learnt.get("misplaced") == learnt["placed"]:
        return None  # The latter is a hangman's mask.
    right = 0
    for now in pairs_of(length):
        answer, marks = seen(now.guess, now.secret), true_marks(now.guess, now.secret)
        row = write_marks(learnt, now.guess, marks, not notation)
        right += (equals(row, answer["value"]) if notation
                  else shows_rows(answer["said"][0], [row], row, False))
    names = probe.functions[name]["parameters"]
    is_named = any(re.search(SURE_NAMES.get(kind, "^$"), names[at].lower())
                   for at, kind in enumerate(kinds))
    tiles = 2 + ("misplaced" in learnt)
    keys: Record = {"notation": notation} if notation else {"prints": True, "display": display}
    rank = tiles, right == len(PAIRS), is_named, right
    return {"role": "verdict", "parameters": kinds, **keys, "rank": rank} if right > 1 else None


def recognise_verdict(probe: Probe, name: str) -> Record | None:
    """Its `rank` is higher the better it fits. It sets the length of a key that needs one."""
    for length in dict.fromkeys([probe.length or 6, 6, 5, 7, 8, 4]):
        readings = [reading for kinds in probe.signatures(name, "guess secret", "length")
                    if (reading := verdict_reading(probe, name, kinds, length))]
        if readings:
            best = max(readings, key=lambda reading: tuple(reading["rank"]))
            if not verdict_reading(probe, name, best["parameters"], length + 1):
                probe.length = probe.length or length
            return best
    return None


def moments(probe: Probe) -> list[Moment]:
    now, wrong, _ = probe.sample()
    moves = tuple("LBEZVIAG") if probe.is_hangman else (wrong[0], wrong[1], now.secret)
    steps = [now._replace(guess=move, earlier=moves[:at + after])
             for at, move in enumerate(moves) for after in (0, 1)]
    return steps[3:] + steps[:3] + ([] if probe.is_hangman else pairs_of(len(now.secret)))


def fits(probe: Probe, name: str, keys: Record, model: Model) -> bool:
    for now in moments(probe):
        seen, right = probe.call(name, keys, now), model(now)
        if seen["outcome"] != "returned":
            return False
        if keys.get("prints"):
            hidden = keys["notation"]["absent"]
            if after_mask(seen["said"][0], "".join(right), hidden, False) is None:
                return False
            continue
        value = seen["arguments"][keys["parameters"].index("mask")] if keys.get(
            "in_place") else seen["value"]
        if isinstance(value, bool) != isinstance(right, bool) or not equals(right, value):
            return False
    return True


def mask_notations(probe: Probe, known: list[Record]) -> list[Record]:
    short = [text.strip() for text in probe.runner.program.source.strings if len(text) <= 2]
    symbols = [text for text in short if len(text) == 1 and not text.isalnum()]
    hidden = sorted(dict.fromkeys(["_"] + symbols), key=lambda one: (
        one not in [notation["absent"] for notation in known],
        one not in "_-*.?#" or one not in symbols))
    letters = ("{A}", "{a}") if probe.is_upper else ("{a}", "{A}")
    forms: list[Record] = [{}, {"form": "list"}, {"separator": " "}]
    return known + [{"placed": letter, "absent": one, **form}
                    for one in hidden[:5] for letter in letters for form in forms]


def variants(probe: Probe, name: str, kinds: list[str], notations: list[Record],
             needs_notation: bool) -> Iterator[Record]:
    """The ways of writing the arguments, those that the key was seen to use first."""
    letter_forms: list[Record] = [{}]
    for at, kind in enumerate(kinds):
        types = probe.types_at(name, at)
        if kind in ("letters", "found", "missed"):
            forms: dict[type, Record] = {
                list: {}, str: {"letters": "text"}, set: {"letters": "set"}}
            letter_forms = [forms[form] for form in sorted(forms, key=lambda one: one not in types)]
        if kind == "mask" and types:
            notations = sorted(notations, key=lambda one: ("form" in one) != (list in types))
    is_written = needs_notation or "mask" in kinds or "verdict" in kinds
    for notation, form in itertools.product(notations if is_written else [{}], letter_forms):
        yield {"parameters": kinds, **({"notation": notation} if notation else {}), **form}


def recognise_mask(probe: Probe, name: str, notations: list[Record]) -> Record | None:
    move, moves = ("letter", "letters found") if probe.is_hangman else ("guess", "guesses")
    for role, needs, may_take in (("reveal", f"{move} secret mask", ""),
                                  ("mask", "secret|length|mask", moves)):
        ways: list[Record] = [{}, {"in_place": True} if role == "reveal" else {"prints": True}]
        for kinds, way in itertools.product(probe.signatures(name, needs, may_take), ways):
            if role == "mask" and "mask" in kinds and ("secret" in kinds or not way):
                continue  # Any function that gives a word back would fit.
            for keys in variants(probe, name, kinds, notations, True):
                def model(now: Moment) -> Any:
                    played = now.earlier if set(kinds) - {"secret", "length"} else ()
                    marks = probe.known(now, played + (now.guess,) * (role == "reveal"))
                    return write_marks(keys["notation"], now.secret, marks)
                if fits(probe, name, {**keys, **way}, model):
                    return {"role": role, **keys, **way}
    return None


def recognise_answer(probe: Probe, name: str, masks: list[Record],
                     verdicts: list[Record]) -> Record | None:
    """The roles that answer with a truth, a number or a list of numbers."""
    def has_won(now: Moment) -> bool:
        if "guess" in kinds or "verdict" in kinds:
            return now.guess == now.secret
        return probe.known(now, now.earlier) == now.secret

    def contains(now: Moment) -> bool:
        among = next(kind for kind in kinds if kind != "letter")
        return probe.spell(now.guess) in probe.argument(among, now, {**keys, "letters": "list"})

    def counter(*counted: str) -> Model:
        def count(now: Moment) -> Any:
            marks = true_marks(now.guess, now.secret)
            counts = [sum(map(str.isupper if one == "placed" else str.islower, marks))
                      for one in counted]
            return counts if len(counts) > 1 else counts[0]
        return count
    roles: list[tuple[Record, str, str, Model]] = [
        ({"role": "count", "counts": list(counted)}, "guess secret", "", counter(*counted))
        for counted in (("placed",), ("misplaced",), ("placed", "misplaced"))]
    roles.append(({"role": "won"}, "verdict|guess|mask", "secret", has_won))
    if probe.is_hangman:
        roles = [({"role": "contains"}, "letter secret|letters|mask|found|missed", "", contains),
                 ({"role": "won"}, "mask|letters|found", "secret", has_won),
                 ({"role": "positions"}, "letter secret", "",
                  lambda now: [at for at, one in enumerate(now.secret) if one == now.guess]),
                 ({"role": "copies"}, "letter secret", "", lambda now: now.secret.count(now.guess)),
                 ({"role": "misses"}, "letters secret", "",
                  lambda now: len(set(now.earlier) - set(now.secret)))]
    for role, needs, may_take, model in roles:
        for kinds in probe.signatures(name, needs, may_take):
            if role["role"] == "contains" and len(kinds) != 2:
                continue
            notations = verdicts if "verdict" in kinds else masks
            for keys in variants(probe, name, kinds, notations, False):
                if fits(probe, name, keys, model):
                    return {**role, **keys}
                if model in (has_won, contains) and fits(probe, name, keys,
                                                         lambda now: not model(now)):
                    return {**role, **keys, "negated": True}
    return None


def recognise_show(probe: Probe, name: str, verdicts: list[Record]) -> Record | None:
    length = probe.length or 6
    for kinds in probe.signatures(name, "verdict|verdicts|history|guesses",
                                  "guess secret first_letter length tries used"):
        for notation in verdicts[:1] if kinds != ["guesses"] else []:
            keys = {"parameters": kinds, "notation": notation}

            def screen(guess: str, secret: str, more: tuple[str, ...] = ()) -> str:
                seen = probe.call(name, keys, Moment(secret, guess, (guess,) + more))
                return str(seen["said"][0]) if seen["outcome"] == "returned" else ""
            display = learn_display(screen, length)
            now = pairs_of(length)[2]
            row = write_marks(display, now.guess, true_marks(now.guess, now.secret),
                              True) if display else ""
            if row and shows_rows(screen(now.guess, now.secret), [row], row, False):
                lines = [screen(now.guess, now.secret, more).count("\n")
                         for more in ((), (now.guess,))]
                fills = "verdict" not in kinds and lines[0] == lines[1] > 2
                return {"role": "show", **keys, "display": display,
                        **({"fill": True} if fills else {})}
    return None


def recognise_score(probe: Probe, name: str) -> Record | None:
    for kinds in probe.signatures(name, "used|left", "won tries"):
        if "won" not in kinds and not re.search("score|point", name.lower()):
            continue
        now = probe.sample()[0]
        won = [probe.call(name, {"parameters": kinds}, now._replace(used=used, won=True))["value"]
               for used in range(1, (probe.tries or 6) + 1)]
        lost = probe.call(name, {"parameters": kinds}, now._replace(used=len(won)))["value"]
        if all(type(points) in (int, float) for points in won + [lost]) and (
                won == sorted(won, reverse=True) and won[0] > won[-1] and lost <= won[-1]):
            return {"role": "score", "parameters": kinds, "won": won,
                    **({"lost": lost} if "won" in kinds else {})}
    return None


def recognise_list(probe: Probe, name: str) -> tuple[Record, list[str]] | None:
    """A function that draws a word or loads the list, with the words that it gave."""
    now = probe.sample()[0]
    now = now._replace(words=now.words + ("MAISON", "JARDIN"))
    for kinds in probe.signatures(name, "", "words file length"):
        given = [probe.call(name, {"parameters": kinds}, now)["value"] for _ in range(2)]
        if isinstance(given[0], (list, set)) and kinds != ["words"] and len(given[0]) > 1:
            role, words = "load", list(given[0])
        elif isinstance(given[0], str):
            given += [probe.call(name, {"parameters": kinds}, now)["value"] for _ in range(10)]
            role, words = "choose", given
        else:
            continue
        if all(isinstance(word, str) and re.fullmatch(r"[^\W\d_][\w-]+", word)
               for word in words[:20]) and len(set(words)) > 1:
            return {"role": role, "parameters": kinds}, [] if "words" in kinds else words
    return None
