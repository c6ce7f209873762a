"""Has cases run on a pupil's program, wherever it runs, and starts it again when it is ruined."""
from __future__ import annotations

import types
from typing import Generator

from judge import Record
from judge_screen import names_word

RUINOUS = ("time", "memory", "flood", "crashed", "unrun")
MOST_SPENT = 15  # The time of a whole program, in calls' limits.
SPENT_IN_SILENCE = 2
MOST_SKIPPED = 5
BATCH = 50
WAYS_OF_ANSWERING = ("extras", "menu", "bold", "name_first", "owns_words", "fixed_word")
# All that the pupil's code is told of a case: no right answer is among it.
TOLD = ("arguments", "code", "draws", "rounds", "secret", "next_secret", "replay_at", "moves",
        "setup", "watch", "fresh", "signs", "prelude")


@types.coroutine
def reply_to(order: Record) -> Generator[Record, Record, Record]:
    """Suspends the judge until its host has obeyed, since a browser cannot make it wait.

    "start" ends any earlier runner and starts one. "ask" gets the runner's reply; else why none
    came, with the last statement that it announced.
    """
    return (yield order)


def needs_fresh_start(case: Record) -> bool:
    """A whole game starts from a program just loaded, as it does for its player. One that is
    "fresh" has the runner load it."""
    return "fresh" not in case and ("secret" in case or "files" in case or "code" in case)


class Pupil:
    def __init__(self, suite: Record) -> None:
        self.suite = suite
        self.is_started = self.is_used = False
        self.loaded: Record | None = None
        self.skipped: list[Record] = []  # The top-level statements that went past a limit.
        self.unloadable = ""
        self.spent = 0.0
        self.aliases: dict[str, str] = {}  # The pupil's name for each function.
        self.stand_ins: list[str] = []
        self.incidents: list[Record] = []  # Of the last load.
        self.facts: Record = {
            "functions": {}, "top_level": [], "reads": [], "header": "", "incidents": [],
            "strings": "", "syntax": [], "python": "", "methods": {}, "prose": [], "words": [],
            "lent": []}

    async def learn_facts(self) -> None:
        self.facts = (await self.load({"facts": True})).get("facts") or self.facts
        self.facts["incidents"] = self.skipped + self.facts["incidents"]

    def is_late(self) -> bool:
        return self.spent > MOST_SPENT

    async def ask(self, request: Record) -> Record:
        reply = await reply_to({"ask": request})
        self.spent += reply.get("spent", SPENT_IN_SILENCE if reply.get("outcome") == "time" else 0)
        return reply

    def restart(self) -> None:
        self.is_started, self.loaded = False, None

    async def load(self, request: Record) -> Record:
        while not self.unloadable:
            was_used, self.is_used = self.is_started and self.is_used, False
            reply = {"outcome": "returned"} if self.is_started else await reply_to({"start": True})
            self.is_started = True
            if reply.get("outcome") == "returned":
                skip = [skipped["statement"] for skipped in self.skipped]
                reply = await self.ask({**request, "skip": skip})
            if reply.get("outcome") == "returned":
                self.incidents = reply.get("incidents", [])
                return reply
            self.restart()
            if was_used:
                continue  # An earlier call may have ruined the process, and not the file.
            if "statement" in reply and len(self.skipped) < MOST_SKIPPED:
                self.skipped.append({**reply, "line": str(reply["line"]), "binds": ["*"]})
            else:
                self.unloadable = reply.get("outcome", "crashed")
        return {"outcome": self.unloadable}

    def call(self, case: Record, way: Record) -> Record:
        call = {key: case[key] for key in TOLD if key in case}
        if "fresh" in case and "words" in case:
            call["words"] = case["words"]
        if "is_example" in case:
            call["role"] = "examples"
        if "turns" in case:  # Only a stand-in needs to know which lines are refused.
            told = ("typed", "topic", "refused") if way.get("stand_ins") else ("typed", "topic")
            call["turns"] = [{key: turn[key] for key in told} for turn in case["turns"]]
        if "order" in way and "is_example" not in case:
            call["arguments"] = [case["arguments"][at] for at in way["order"]]
        if "more" in way:
            call["arguments"] = call.get("arguments", []) + way["more"]
        return call

    async def run(self, task: Record, cases: list[Record], way: Record) -> list[Record]:
        """What the first cases did: at least one. `way` says how the function is called, and how
        its added questions are answered."""
        first = cases[0]
        if self.is_late():
            return [{"outcome": "unrun"}]
        stand_ins = [other["function"] for other in way.get("stand_ins", [])]
        if set(self.stand_ins) - set(stand_ins):  # A table must not reach the function it replaces.
            self.restart()
        if stand_ins != self.stand_ins:
            self.stand_ins, self.loaded = stand_ins, None
        answers = {"length": self.suite["length"], "tries": self.suite["tries"],
                   **{key: way[key] for key in WAYS_OF_ANSWERING if key in way}}
        before = [first["before"]] if "before" in first else []
        start = (before or [first])[0]
        load = {"owns_words": task["owns_words"], **answers,
                **{key: start[key] for key in ("secret", "words", "files") if key in start}}
        if needs_fresh_start(first) or self.loaded != load and not (
                "fresh" in first and self.is_started):
            await self.load(load)
        self.loaded = None if needs_fresh_start(first) or "fresh" in first else load
        if self.unloadable:
            return [{"outcome": self.unloadable}]
        request = {**answers, "function": way.get("name", task["function"]), "role": task["role"],
                   "stand_ins": way.get("stand_ins", []), "score_file": task["score_file"],
                   "choosers": self.named("choose") if "secret" in first else [],
                   "round": "".join(self.named("round")[:1])}
        batch = cases[:BATCH] if not any(map(needs_fresh_start, cases[:BATCH])) else [first]
        self.is_used = True
        for calls in ([before] if before else []) + [batch]:
            told = [self.call(case, way) for case in calls]
            reply = await self.ask({**request, "calls": told})
            seen: list[Record] = reply.get("seen") or [{"outcome": reply.get("outcome", "crashed")}]
            if seen[-1]["outcome"] in RUINOUS:
                self.restart()
                if "seen" not in reply and len(calls) > 1:
                    return await self.run(task, [first], way)
                break
        if "secret" in first and not task["owns_words"]:
            seen[0]["says_secret"] = names_word(self.facts["strings"], first["secret"])
        if {"numpy", "secrets", "datetime"} & set(self.facts["top_level"]):
            seen = [{**one, "drew": True} for one in seen]  # By means that are not watched.
        return [{**one, "incidents": self.incidents} for one in seen]

    def named(self, role: str) -> list[str]:
        return [self.aliases.get(task["function"]) or task["function"]
                for task in self.suite["tasks"] if task["role"] == role]

    def reaches(self, caller: str, callee: str) -> bool:
        """Whether `caller` uses `callee`, itself or through others. "" is the top level."""
        pending, visited = [caller] if caller else list(self.facts["top_level"]), set()
        while pending:
            name = pending.pop()
            if name == callee:
                return True
            if name not in visited:
                visited.add(name)
                pending += self.facts["functions"].get(name, {}).get("uses", [])
        return False
