"""Reference outputs by the key itself: a sample run, and verdicts in its own notation."""
from __future__ import annotations

import re

from judge import Record
from judge_screen import folded
from judge_trial import SCRIPT
from key_bench import KeyProblem, argument_text, is_word_list, typed_turns
from key_calls import shown_case
from key_study import Study
from key_words import spelt_like


def safe_screen(text: str) -> str:
    """With its colours, and no other code for the terminal."""
    text = re.sub(r"\x1b(?!\[[0-9;]*m)(\[[0-9;?]*[A-Za-z]|c)?", "", text)
    return re.sub(r"[\x00-\x08\x0b-\x1a\x1c-\x1f\x7f-\x9f]", "", text)


def opening_case(study: Study, target: str) -> tuple[str, Record]:
    """The whole program if it plays, or else the last function that does."""
    study.find_games([SCRIPT, *study.bench.functions])
    games = study.games
    if not games and (target or "input" not in study.bench.uses[SCRIPT]):
        raise KeyProblem("key.no_game")
    name = SCRIPT if SCRIPT in games or not games else list(games)[-1]
    if not games or not target and games[name].origin != "given":
        return name, {**(games[name].start if games else {}), "fresh": True, "turns": []}
    game = games[name]
    secret = game.pegs.code_of(spelt_like(game.secret, folded(target))) or game.secret
    if game.origin == "fixed" and not game.fixed_word and secret != game.secret:
        raise KeyProblem("key.no_target", target)
    case = game.case(secret, [])
    case["arguments"] = [value + [secret] if is_word_list(value) and secret not in value else value
                         for value in case["arguments"]]
    return name, {**case, "turns": case["turns"] if game.origin == "typed" else []}


def transcript_of(study: Study, whole_files: dict[str, bytes], target: str,
                  typed: list[str]) -> Record:
    bench = study.bench
    name, case = opening_case(study, target)
    for file, data in whole_files.items():  # The lists are whole again, and hold the target.
        words = data.upper().split()
        is_list = file.endswith(".txt") and case.get("secret", "").upper().encode() not in words
        gap = b"\n" if data.count(b"\n") > 1 else b" "
        word = case.get("secret", "").encode()
        word = word.upper() if data[:200].isupper() else word.lower()
        bench.files[file] = data.rstrip() + gap + word if is_list and word else data
    bench.seconds *= 5
    lines = [turn["typed"] for turn in case["turns"]] + typed
    case["turns"] = typed_turns(lines)
    seen = bench.play(name, case, "transcript")
    if target and study.games[name].origin == "drawn" and not seen.get("holds_secret"):
        seen = bench.play(name, case, "transcript", owns_words=True, bold=True,
                          words=[case["secret"]])
        if not seen.get("holds_secret"):
            raise KeyProblem("key.no_target", target)
    if seen["outcome"] == "raised":
        raise KeyProblem("key.raises", seen["line"], seen["error"])
    if seen["outcome"] not in ("returned", "exited", "starved"):
        raise KeyProblem("key.does_not_run")
    *asked, last = seen["said"]
    unused = lines[len(asked):]
    notes = [["teach.transcript.unused", str(len(unused)), unused[0]]] if unused else []
    notes += [["teach.transcript.unfinished"]] * (seen["outcome"] == "starved")
    text = "".join(screen[:-1] + line + "\n" for screen, line in zip(asked, lines)) + last
    return {"text": safe_screen(text), "notes": notes}


def verdict_of(study: Study, name: str, model: Record, pair: list[str]) -> str | None:
    """With the words in that order, and the rest of the call as in one of the cases."""
    words = iter(spelt_like(model["pair"][0], folded(word)) for word in pair)
    size = len(model["pair"][0])
    arguments = [next(words) if isinstance(value, str) else len(pair[0]) if value == size else value
                 for value in model["arguments"]]
    seen = study.bench.play(name, {**model, "arguments": arguments, "fresh": True}, "call")
    if seen["outcome"] != "returned":
        return None
    value = shown_case(name, {"arguments": [], "returns": seen["value"]}).get("result")
    result = "" if value is None else value if isinstance(value, str) else argument_text(value)
    return safe_screen(result or seen["said"][0].rstrip("\n"))


def verdicts_of(study: Study, pairs: list[list[str]]) -> Record:
    """For each function that compares two words, its answers with the guess first, then second."""
    tasks = []
    for name, task in study.all_tasks().items():
        if not task["cases"] or "pair" not in task["cases"][0]:
            continue
        answers = [[verdict_of(study, name, task["cases"][0], pair[::step]) for pair in pairs]
                   for step in (1, -1)]
        for pair, *both in zip(pairs, *answers):
            if None in both or len(pair[0]) != len(pair[1]):
                raise KeyProblem("key.no_answer", *pair)
        firsts = [next(value for value in call["arguments"] if isinstance(value, str)).upper()
                  == call["secret"].upper() for call in study.calls[name] if "secret" in call]
        tasks.append({**task, "answers": answers, "guess_at": int(all(firsts) and bool(firsts))})
    return {"tasks": tasks[::-1]}
