"""One function run on its cases in one way, and the other ways of playing that are worth a try."""
from __future__ import annotations

from judge import Record, Result, check_turns, find_fault
from judge_pupil import RUINOUS, Pupil
from judge_recorded import recorded_fault
from pupil_keyboard import ASKS_A_SETTING, OFFERS_REPLAY, is_strange, topic_of, wording_of

MENUS = 5  # How many answers are tried to a question that the assignment does not foresee.
OUT_OF_STEP = ("fault.starved", "fault.asks", "fault.ended_early", "fault.accepted", "fault.raised",
               "fault.exited", "fault.no_draw")
# No level or other setting excuses these.
WHATEVER_THE_SETTINGS = (
    "fault.secret_shown", "fault.wrong_ending", "fault.stale_rows", "fault.not_revealed",
    "fault.miss_untold", "fault.win_untold", "fault.unexplained", "fault.same_refusal",
    "fault.scores_not_shown", "fault.accepted", "fault.time", "fault.flood")


class Attempt:
    """Runs the cases as far as they are asked for."""

    def __init__(self, pupil: Pupil, task: Record, way: Record, variant: int = 0) -> None:
        self.pupil, self.task, self.way, self.variant = pupil, task, way, variant
        self.cases = [case for case in task["cases"] if case.get("variant", variant) == variant]
        self.results: list[Result] = []
        self.doubt: list[str] = []  # Why its failure may be the grader's: a key and its values.

    def otherwise(self, **changes: object) -> Attempt:
        return Attempt(self.pupil, self.task, {**self.way, **changes}, self.variant)

    async def advance(self) -> bool:
        rest = self.cases[len(self.results):]
        if not rest or self.results and self.results[-1].seen["outcome"] in RUINOUS and (
                self.results[-1].costs()):
            return False
        if self.results and self.results[-1].seen["outcome"] in RUINOUS:
            while rest and "advice" in rest[0]:  # They would only wait for the same loop.
                self.results.append(self.results[-1]._replace(case=rest.pop(0)))
        asked = rest if self.results else rest[:1]
        for case, seen in zip(rest, await self.pupil.run(self.task, asked, self.way)
                              if rest else []):
            fault = (recorded_fault(self.task, case, seen) if "key" in self.pupil.suite
                     else find_fault(self.task, case, seen))
            self.results.append(Result(case, seen, fault))
        return True

    async def failure(self) -> Result | None:
        while not any(result.costs() for result in self.results) and await self.advance():
            pass
        return next((result for result in self.results if result.costs()), None)

    async def all_results(self) -> list[Result]:
        while await self.advance():
            pass
        return self.results

    async def progress(self) -> tuple[int, bool, int]:
        failure = await self.failure()
        if not failure or not failure.fault:
            return len(self.cases), True, 0
        return (self.results.index(failure), failure.fault["key"] not in OUT_OF_STEP,
                len(failure.seen["said"]))

    def moves(self) -> set[str]:
        """The questions that are known to ask for a move."""
        return {wording_of(question) for result in self.results if not result.fault
                for question in result.seen["asked"]}


async def furthest(attempts: list[Attempt]) -> Attempt:
    progress = [await attempt.progress() for attempt in attempts]
    return attempts[progress.index(max(progress))]


async def unforeseen_question(attempt: Attempt, moves: set[str]) -> str:
    """A question that may have taken a line meant for the game, or left a variable unset."""
    failure = await attempt.failure()
    if not failure or not failure.fault:
        return ""
    questions = [incident["question"] for incident in failure.seen.get("incidents", [])
                 if incident["outcome"] == "starved" and incident["binds"]]
    if attempt.task["role"] == "session":
        questions = [question for question in questions if ASKS_A_SETTING.search(question)]
    elif failure.fault["key"] in OUT_OF_STEP and "turns" in failure.case:
        questions += failure.seen.get("asked", [])
    tried = moves | set(attempt.way.get("extras", []))
    return next((question for question in questions
                 if is_strange(question) and wording_of(question) not in tried), "")


async def best_of_menus(attempt: Attempt, **changes: object) -> Attempt:
    attempts = []
    for menu in range(MENUS):
        attempts.append(attempt.otherwise(**changes, menu=menu))
        failure = await attempts[-1].failure()
        if not failure or failure.seen["outcome"] in RUINOUS:
            break
    return await furthest(attempts)


async def answer_questions(attempt: Attempt, moves: set[str]) -> Attempt:
    """The attempt that gets furthest by answering the questions that the pupil added."""
    moves = moves | attempt.moves()
    answered: list[str] = []
    failure = await attempt.failure()
    if failure and failure.seen.get("menus"):
        attempt = await best_of_menus(attempt)
    if attempt.task["role"] == "session" and await attempt.failure():
        attempt = await furthest([attempt, attempt.otherwise(name_first=True)])
    for _ in range(4):
        question = await unforeseen_question(attempt, moves)
        if not question:
            break
        extras = attempt.way.get("extras", []) + [wording_of(question)]
        other = await best_of_menus(attempt, extras=extras)
        failure = await other.failure()
        is_stuck = failure and failure.seen.get("exhausted")
        if is_stuck and not (failure and len(failure.seen["said"]) == 1
                             and ASKS_A_SETTING.search(question)):
            # Answering it never lets the game go on: it is the prompt for a move, reworded.
            moves.add(wording_of(question))
        elif await other.progress() == await attempt.progress() and "turns" not in attempt.cases[0]:
            break  # The function does not depend on the answer.
        else:
            attempt = other
            answered.append(question)
    failure = await attempt.failure()
    if not failure or not failure.fault or failure.fault["key"] in WHATEVER_THE_SETTINGS:
        return attempt
    if attempt.task["role"] == "session":
        is_lost = failure.fault["key"] in OUT_OF_STEP
        answered += [question for question in failure.seen.get("asked", [])
                     if is_lost and not topic_of(question)]
        answered += failure.seen.get("menus", []) if is_lost else []
        if failure.fault["key"] == "fault.starved" and len(failure.case["rounds"]) > 1:
            answered += [question for question in failure.seen["asked"][-1:]
                         if topic_of(question) == "save"]  # It saves after each round.
    if answered and ("turns" in failure.case or failure.seen.get("name")):
        attempt.doubt = ["reason.question", answered[-1]]
    return attempt


async def impose_secret(attempt: Attempt) -> Attempt:
    """A game that was played with another word than the case's shows nothing."""
    async def is_unheld(tried: Attempt) -> bool:
        failure = await tried.failure()
        return bool(failure and "secret" in failure.case and failure.seen.get("drew")
                    and failure.seen.get("asked") and not failure.seen["holds_secret"])
    if not attempt.task["owns_words"] or attempt.doubt or not await is_unheld(attempt):
        return attempt
    bold = attempt.otherwise(bold=True)
    if await is_unheld(bold):
        bold.doubt = ["reason.draw"]
    return bold


async def settle_second_round(attempt: Attempt, moves: set[str]) -> None:
    """A round that fails only after another may rely on its caller to reset it. The whole program
    is then played twice. If it offers no second round and none is owed, the pupil is only told."""
    failure = await attempt.failure()
    if not failure or not failure.fault or "before" not in failure.case:
        return
    failure.fault["mistake"] = "state_not_reset"
    task, pupil, case = attempt.task, attempt.pupil, failure.case
    first = case["before"]
    whole = {"secret": first["secret"], "next_secret": case["secret"],
             "turns": first["turns"] + case["turns"], "replay_at": len(case["turns"]),
             "moves": sorted(moves | attempt.moves()), "words": case.get("words", []),
             "files": {pupil.suite["word_file"]: "\n".join(case.get("words", []) + [""])}
             if case.get("words") and pupil.suite["word_file"] else {}}
    entry = next((name for name in pupil.named("session") if name in pupil.facts["functions"]
                  and not pupil.reaches("", task["function"])), "")
    way = {**attempt.way, "name": entry, "order": [], "more": []}
    seen = (await pupil.run(task, [whole], way))[0]
    said = seen.get("said", [])[len(first["turns"]):]
    if seen.get("replayed") and len(said) > 1:
        is_right = len(said) > len(case["turns"]) and not find_fault(
            task, case, {**seen, "said": said}, (check_turns,))
    else:
        replays = OFFERS_REPLAY.search(pupil.facts["strings"])
        is_right = not pupil.named("session") and (not replays or bool(seen.get("replayed")))
        if not is_right and not pupil.named("session"):
            attempt.doubt = ["reason.second_round"]
    if is_right:
        failure.fault["advice"] = "remark.state_not_reset"


async def play_fairly(attempt: Attempt, moves: set[str]) -> Attempt:
    attempt = await impose_secret(await answer_questions(attempt, moves))
    await settle_second_round(attempt, moves)
    failure = await attempt.failure()
    if failure and failure.seen.get("window") and "turns" in failure.case and (
            len(failure.seen["said"]) == 1):
        attempt.doubt = ["reason.window"]
    return attempt
