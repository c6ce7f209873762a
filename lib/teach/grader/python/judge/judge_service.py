"""The judge as its hosts see it."""
from __future__ import annotations

import json
import sys
from typing import Callable, Coroutine

from judge import Record
from judge_by_key import ExaminationByKey
from judge_examination import Examination
from judge_pupil import Pupil


class Judge:
    """Is told a file's name, then the reply to each order that it gives, until it gives a report.
    Its host, which obeys, is `motus-teach grade`, the teachers' page or the handed-out tests."""

    def __init__(self, suite: Record) -> None:
        self.suite = suite
        self.steps: Coroutine[Record, Record | None, Record] | None = None

    async def examine(self, file: str) -> Record:
        pupil = Pupil(self.suite)
        await pupil.learn_facts()
        kind = ExaminationByKey if "key" in self.suite else Examination
        return await kind(pupil).report(file)

    def tell(self, message: Record) -> Record:
        reply = message if self.steps else None
        self.steps = self.steps or self.examine(message["file"])
        try:
            return self.steps.send(reply)
        except StopIteration as end:
            self.steps = None
            return {"report": end.value}


def serve_judge() -> None:
    """Messages are lines of JSON: the marker that starts each answer, the suite, then the rest."""
    marker = json.loads(sys.stdin.readline())["marker"]

    def exchange(answer: Record) -> Record:
        print(marker + json.dumps(answer), flush=True)
        message: Record = json.loads(sys.stdin.readline())
        return message
    judge = Judge(exchange({}))
    answer: Record = {}
    while True:
        answer = judge.tell(exchange(answer))


def serve_judge_in_page(suite: str, send: Callable[[str], None]) -> Callable[[str], None]:
    """The page passes on the lines of a reply unread, so a message is those lines together."""
    judge = Judge(json.loads(suite))

    def receive(lines: str) -> None:
        message: Record = {}
        for line in lines.split("\n"):
            message.update(json.loads(line))
        answer = judge.tell(message)
        kind = next(iter(answer))
        is_load = kind == "ask" and "skip" in answer[kind]
        send(("load" if is_load else kind) + " " + json.dumps(answer[kind]))
    return receive
