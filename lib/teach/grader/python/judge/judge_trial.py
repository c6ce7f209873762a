"""Tries one function on what the key did. The key itself is tried too, and needs no mark."""
from __future__ import annotations

from typing import NamedTuple

from judge import Record, Result
from judge_attempt import OUT_OF_STEP, Attempt, furthest, play_fairly
from judge_facts import Prose
from judge_games import all_failures
from judge_pupil import RUINOUS, Pupil

SCRIPT = "__main__"  # The name of a game that is played outside any function.
MOST_FIXED_WORDS = 8
SELDOM_ASKED = ("other_case", "whole_word", "empty", "wrong_length")


class Trial(NamedTuple):
    attempt: Attempt
    failures: list[Result]

    def firm(self) -> list[Result]:
        return [one for one in self.failures if one.fault and not one.fault["doubt"]]

    def under(self, rule: str, is_wanted: bool = True) -> list[Result]:
        return [one for one in self.failures if (rule_of(one) == rule) == is_wanted]


def rule_of(failure: Result) -> str:
    return str((failure.fault or {})["rule"])


async def is_unheld(attempt: Attempt) -> bool:
    """Whether it failed while playing with another word than the case's."""
    failure = await attempt.failure()
    return bool(failure and failure.seen.get("asked") and not failure.seen["holds_secret"])


class TrialRunner:
    def __init__(self, pupil: Pupil) -> None:
        self.pupil, self.suite, self.facts = pupil, pupil.suite, pupil.facts
        self.moves: set[str] = set()

    async def with_fixed_word(self, attempt: Attempt) -> Attempt:
        """A program may have another secret written in it than the key has."""
        secret, words = attempt.cases[0]["secret"], self.facts["words"]
        if secret.upper() in map(str.upper, words) or not await is_unheld(attempt):
            return attempt
        for word in sorted(words, key=lambda one: len(one) != len(secret))[:MOST_FIXED_WORDS]:
            other = attempt.otherwise(fixed_word=word)
            await other.advance()
            if not other.results[0].fault:
                return other
        return attempt

    async def with_drawn_word(self, first: Attempt, played: Attempt) -> Attempt:
        """Its own list may lack the secret, or the guesses."""
        other = await play_fairly(first.otherwise(owns_words=True), self.moves)
        if await is_unheld(other):
            other = await play_fairly(first.otherwise(owns_words=True, bold=True), self.moves)
        return other if await is_unheld(played) else await furthest([played, other])

    async def play(self, first_attempt: Attempt) -> Attempt:
        task = first_attempt.task
        self.moves |= set(task["prompts"])
        if task["origin"] == "fixed":
            first_attempt = await self.with_fixed_word(first_attempt)
        attempt = await play_fairly(first_attempt, self.moves)
        failure = await attempt.failure()
        if failure and task["origin"] in ("fixed", "drawn"):
            if failure.seen.get("drew") and failure.seen["outcome"] not in RUINOUS:
                attempt = await self.with_drawn_word(first_attempt, attempt)
            is_written = failure.case["secret"].upper() in map(str.upper, self.facts["words"])
            if await is_unheld(attempt) and "fixed_word" not in attempt.way and not (
                    is_written and task["origin"] == "fixed"):
                attempt.doubt = attempt.doubt or ["reason.draw"]
        self.moves |= attempt.moves()
        first = attempt.results[0]
        is_unstarted = task["function"] == SCRIPT and not first.seen.get("asked") and any(
            self.pupil.reaches(name, "input") for name in self.facts["functions"])
        if first.fault and first.fault["key"] in OUT_OF_STEP and (
                task["has_prelude"] or is_unstarted):
            attempt.doubt = attempt.doubt or ["reason.start", task["function"]]
        return attempt

    async def trial(self, task: Record, name: str, stand_ins: list[Record]) -> Trial:
        attempt = Attempt(self.pupil, task, {"name": name, "stand_ins": stand_ins})
        if task["role"] == "game":
            attempt = await self.play(attempt)
        prose = Prose(self.facts["prose"] + (self.suite["key"]["prose"] if stand_ins else []))
        trial = Trial(attempt, all_failures(task, await attempt.all_results(), prose))
        if trial.failures and self.pupil.is_late() and trial.failures[0].seen["outcome"] != "time":
            attempt.doubt = ["reason.slow"]
        return trial
