"""Recognises the functions of a key that check a move, ask for one, or play a round."""
from __future__ import annotations

import re
from typing import Callable

from judge import Record
from judge_screen import names_word, shows_rows
from key_notation import as_toml_value, true_marks, write_marks
from key_probe import Moment, Probe
from key_values import variants

HITS = list("LVIAGE")  # The letters of the hangman's secret.


def checks_made(probe: Probe, refuses: Callable[[str], bool], knows_earlier: bool) -> list[str]:
    moves = probe.sample()[2]
    if probe.is_hangman and knows_earlier:
        moves["repeated"] = ["L", "B"]
    checks = [check for check in moves if moves[check] and all(map(refuses, moves[check]))]
    # Alone, these may be chance: "" is in every word, and a digit in no list.
    return [check for check in checks if (check != "letters" or "listed" not in checks)
            and (check != "empty" or "length" in checks)]


def recognise_check(probe: Probe, name: str) -> Record | None:
    """A function that says whether a move is valid, or asks until one is."""
    now, wrong, _ = probe.sample()
    now = now._replace(guess=wrong[1], earlier=("L", "B") if probe.is_hangman else ())
    valid = probe.spell(now.guess)
    move, others = ("letter", "letters") if probe.is_hangman else (
        "guess", "first_letter secret length words")
    found: list[Record] = []
    for kinds in probe.signatures(name, move, others):
        keys = next(variants(probe, name, kinds, [], False))
        truth = probe.call(name, keys, now)["value"]
        if isinstance(truth, bool):
            checks = checks_made(probe, lambda bad: probe.call(
                name, keys, now._replace(guess=bad))["value"] is (not truth), "letters" in kinds)
            is_negated = not truth and probe.call(
                name, keys, now._replace(guess=now.secret[:len(valid)]))["value"] is False
            if checks and (truth or is_negated):
                found.append({"role": "valid", **keys, "checks": checks,
                              **({} if truth else {"negated": True})})
    for kinds in probe.signatures(name, "", others + ("" if probe.is_hangman else " used tries")):
        keys = next(variants(probe, name, kinds, [], False))

        def takes(typed: list[str]) -> bool:
            seen = probe.call(name, keys, now, typed)
            return bool(seen["value"] == valid and len(seen["said"]) == len(typed) + 1)
        if takes([valid]):
            checks = checks_made(probe, lambda bad: takes([probe.spell(bad), valid]),
                                 "letters" in kinds)
            found.append({"role": "ask", **keys, "checks": checks,
                          **({"any_case": True} if takes([valid.swapcase()]) else {})})
    return max(found, key=lambda keys: len(keys["checks"])) if found else None


def reads_a_word(probe: Probe, name: str) -> str:
    """What it returns of a word that is typed, if it returns that."""
    for kinds in probe.signatures(name, "", "first_letter secret length words"):
        now = probe.sample()[0]
        typed = now.guess.capitalize()
        value = probe.call(name, {"parameters": kinds}, now, [typed])["value"]
        if isinstance(value, str) and value.capitalize() == typed:
            return value
    return ""


def find_round(probe: Probe, name: str) -> Record | None:
    """Its parameters and its number of tries, if the right moves win and wrong ones lose."""
    now, wrong, _ = probe.sample()
    winning = HITS if probe.is_hangman else [now.secret]
    others = "secret words file tries" + ("" if probe.is_hangman else " length")
    for kinds in probe.signatures(name, "", others):
        for keys in [{"parameters": kinds}] + [{"parameters": kinds, "asks_secret": True}] * (
                "secret" not in kinds):
            if probe.play(name, keys, now, winning + wrong)["read"] != len(winning):
                continue
            tries = probe.play(name, keys, now, wrong)["read"]
            if tries > 1:
                return {"role": "round", **keys, "tries": tries}
    return None


def row_shown(probe: Probe, screen: str, now: Moment, displays: list[Record]) -> Record | None:
    marks = (probe.known(now, (now.guess,)) if probe.is_hangman
             else true_marks(now.guess, now.secret))
    for display in displays:
        row = write_marks(display, now.secret if probe.is_hangman else now.guess, marks, True)
        symbols = "".join(str(display.get(tile, "")) for tile in ("absent", "misplaced", "placed"))
        if shows_rows(screen, [row], re.sub(r"\{.\}", "", symbols), probe.is_hangman):
            return display
    return None


def describe_round(probe: Probe, name: str, keys: Record, displays: list[Record]) -> Record:
    now, wrong, _ = probe.sample()
    tries = keys.pop("tries")
    winning = HITS if probe.is_hangman else [now.secret]

    def play(moves: list[str]) -> Record:
        return probe.play(name, keys, now, moves)

    def is_free(move: str) -> bool:
        start = {"L": ["L"], "B": ["B"]}.get(move, []) if probe.is_hangman else []
        rest = wrong[start.count("B"):]
        return bool(play(start + [move] + rest)["read"] == tries + 1 + start.count("L"))
    lost = play(wrong)
    wins = [play(wrong[:misses] + winning)["value"] for misses in range(tries)]
    first = now._replace(guess="L") if probe.is_hangman else now
    said = play([first.guess])["said"] + [""]
    display = row_shown(probe, said[1], first, displays)
    found: Record = {**keys, "checks": checks_made(probe, is_free, True)}
    found["display" if display else "shows"] = display or "nothing"
    if not probe.is_hangman and re.search(rf"(?<![^\W\d_]){now.secret[0]}(?![^\W\d_]|['’])",
                                          said[0], re.I):
        found["opening"] = True
    if not names_word(lost["said"][-1], now.secret):
        found["reveals"] = False
    if any(value is not None for value in wins):
        is_one = all(value == wins[0] for value in wins) and not isinstance(wins[0], list)
        found["won"] = as_toml_value(wins[0] if is_one else wins)
        found["lost"] = as_toml_value(lost["value"])
    return found
