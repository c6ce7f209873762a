"""Judges what a game showed, over all the games that it played to their right end.

As in judge_printed.py, a difference is firm only where the program's own other games show what it
meant to print.
"""
from __future__ import annotations

from typing import Callable, Iterable, Iterator

from judge import Fault, Record, Result, find_fault
from judge_facts import Prose, has_signs_of, masks_in, missing_row, numbered_lines, words_on
from judge_printed import printing_faults
from judge_recorded import check_result, with_case_doubt
from judge_screen import ending_told, excerpt, folded, names_word

Aspect = Callable[[Record, "list[Result]", Prose], Iterable[Result]]


def failed_game(game: Result, fault: Fault) -> Result:
    return game._replace(fault=fault.fields)


def wrong_results(task: Record, games: list[Result], prose: Prose) -> Iterator[Result]:
    for game in games:
        if fault := find_fault(task, game.case, game.seen, (check_result,)):
            yield game._replace(fault=fault)


def wrong_displays(task: Record, games: list[Result], prose: Prose) -> Iterator[Result]:
    def lacks(game: Result, turn: Record, screen: str) -> str:
        if "mask" in turn:
            mask: str = turn["mask"]
            return "" if mask in masks_in(screen, game.case["secret"]) else mask
        return missing_row(turn["rows"], screen, prose, task)

    def has_keys_sentence(game: Result, turn: Record, screen: str, row: str) -> bool:
        return any("".join(turn["figures"].get(words, [])) == row and " " in words
                   for words in numbered_lines(screen, game.case["secret"]))
    turns = [(game, turn, screen, lacks(game, turn, screen)) for game in games
             for turn, screen in zip(game.case["turns"], game.seen["said"][1:])
             if "mask" in turn or "rows" in turn]
    agreed = sum(not row for *_, row in turns)
    screens = [screen for _, _, screen, _ in turns]
    for game, turn, screen, row in turns:
        if row:
            is_sure = agreed > 1 if "mask" in turn else (
                has_keys_sentence(game, turn, screen, row)
                or 2 * agreed > len(turns) and has_signs_of(row, screens, task))
            yield failed_game(game, Fault("fault.not_shown", excerpt(turn.get("text", row)),
                                          excerpt(screen), repr(turn["typed"]),
                                          doubt="" if is_sure else "reason.display"))


def wrong_secrets(task: Record, games: list[Result], prose: Prose) -> Iterator[Result]:
    messages = "\n".join(prose.pieces)
    for game in games:
        secret, said = game.case["secret"], game.seen["said"]
        early = [text for text in said[:game.case["hidden"]] if names_word(text, secret)]
        if early and not names_word(messages, secret):
            yield failed_game(game, Fault("fault.secret_shown", "", excerpt(early[0]), secret,
                                          "secret_shown"))
        elif game.case["reveals"] and not (  # A space before it may be missing.
                names_word(said[-1], secret) or folded(secret) in folded(said[-1])):
            yield failed_game(game, Fault("fault.not_revealed", f'"{secret}"', excerpt(said[-1])))


def single_games(games: list[Result]) -> list[Result]:
    return [game for game in games if "replay_at" not in game.case]


def closing_words(games: list[Result]) -> list[set[str]]:
    """Those of each game's last screen that no turn of any game prints, and no player types."""
    usual = words_on("\n".join(text for game in games for text in game.seen["said"][1:-1]
                               + [turn["typed"] for turn in game.case["turns"]]))
    return [words_on(game.seen["said"][-1]) - usual - {game.case["secret"].upper()}
            for game in games]


def ending_marks(games: list[Result]) -> tuple[set[str], set[str]]:
    """The words by which a program tells its wins, and its losses."""
    closings = list(zip(games, closing_words(games)))
    wins = [words for game, words in closings if game.case["rule"] == "win"]
    losses = [words for game, words in closings if game.case["rule"] == "loss"]
    if not wins or not losses:
        return set(), set()
    won, lost = set.intersection(*wins), set.intersection(*losses)
    # One word of the losses may be in a win by chance, but not their whole sentence.
    return won - lost, lost.difference(*wins) or (lost - won if len(lost - won) > 1 else set())


def seems_swapped(game: Result) -> bool:
    said = game.seen["said"]
    return ("won" if game.case["lost"] else "lost") in ending_told(said[-1], "".join(said[:-1]))


def wrong_endings(task: Record, games: list[Result], prose: Prose) -> Iterator[Result]:
    games = single_games(games)
    if not {"win", "loss"} <= {game.case["rule"] for game in games}:
        return
    marks = ending_marks(games)
    for game, words in zip(games, closing_words(games)):
        is_lost = game.case["lost"]
        got = excerpt(game.seen["said"][-1])
        if marks[not is_lost] and marks[not is_lost] <= words:
            yield failed_game(game, Fault("fault.wrong_ending", "", got, "", "endings_swapped"))
        elif task["tells_endings"][is_lost] and not marks[is_lost] or (
                task["has_usual_endings"] and seems_swapped(game)):
            yield failed_game(game, Fault("fault.differs", "", got, doubt="reason.endings"))


def closing_numbers(games: list[Result]) -> list[dict[str, list[str]]]:
    usual = {words for game in games for text in game.seen["said"][1:-1]
             for words in numbered_lines(text, game.case["secret"])}
    return [{words: numbers for words, numbers
             in numbered_lines(game.seen["said"][-1], game.case["secret"]).items()
             if words not in usual} for game in games]


def wrong_numbers(task: Record, games: list[Result], prose: Prose) -> Iterator[Result]:
    games = single_games(games)
    wanted = [(game, sentence, number, lines) for game, lines in zip(games, closing_numbers(games))
              for sentence, number in game.case["numbers"]]
    right: dict[str, set[str]] = {}  # The right figures that each of its lines has given.
    for *_, number, lines in wanted:
        for words in lines:
            right.setdefault(words, set()).update({number} & set(lines[words]))
    for game, sentence, number, lines in wanted:
        screen = game.seen["said"][-1]
        if any(number in numbers for numbers in lines.values()) or not lines and any(
                number in numbers
                for numbers in numbered_lines(screen, game.case["secret"]).values()):
            continue
        # It gives that figure in other games, or it has the key's very sentence.
        is_sure = len(game.case["numbers"]) == 1 and any(
            len(right[words]) > 1 or words == sentence and " " in words for words in lines)
        yield failed_game(game, Fault("fault.wrong_number" if is_sure else "fault.differs", number,
                                      excerpt(screen), doubt="" if is_sure else "reason.numbers"))


ASPECTS: dict[str, Aspect] = {"secret": wrong_secrets, "result": wrong_results,
                              "display": wrong_displays, "ending": wrong_endings,
                              "numbers": wrong_numbers}


def all_failures(task: Record, results: list[Result], prose: Prose) -> list[Result]:
    """Those of each case, then those that only all the cases show. Each fault gets its `rule`."""
    def ruled(result: Result, rule: str) -> Result:
        return result._replace(
            fault={**with_case_doubt(result.case, result.fault or {}), "rule": rule})
    failures = [ruled(result, result.case["rule"]) for result in results if result.fault]
    if task["role"] == "call":
        return failures + [ruled(result, result.case["rule"])
                           for result in printing_faults(task, results, prose)]
    games = [result for result in results if not result.fault]
    return failures + [ruled(result, rule) for rule in ASPECTS if rule in task["rules"]
                       for result in ASPECTS[rule](task, games, prose)]
