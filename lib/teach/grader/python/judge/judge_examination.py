"""Marks one program. `grade` and the handed-out tests both do it with this code."""
from __future__ import annotations

from judge import Fault, Record, Result
from judge_attempt import Attempt, furthest, play_fairly
from judge_pupil import RUINOUS, Pupil
from judge_remarks import cause_of, form_remarks, loading_remarks
from judge_slips import find_slips, guess_arguments, near_name, required
from judge_wording import NOT_ABOUT_A_CASE, behaviour_of, with_failure

NOT_CALLED = ("round", "session", "choose", "ask_secret", "examples")  # They have no stand-in.


class Examination:
    """1. Every function is tried with the pupil's own code alone.
    2. One that failed and uses others that failed is tried again with stand-ins in their place.
    """

    def __init__(self, pupil: Pupil) -> None:
        self.pupil, self.suite, self.facts = pupil, pupil.suite, pupil.facts
        self.tasks: list[Record] = self.suite["tasks"]
        self.moves: set[str] = set()
        self.names = {task["function"]: self.name_given_to(task) for task in self.tasks}
        self.pupil.aliases = self.names

    def strangers(self) -> list[str]:
        known = [task["function"] for task in self.tasks]
        return [name for name in self.facts["functions"] if name not in known]

    def name_given_to(self, task: Record) -> str:
        """"" stands for the top level, which may do for a session."""
        name: str = task["function"]
        own = self.facts["functions"].get(name)
        is_broken = any(name in syntax["broken"] for syntax in self.facts["syntax"])
        if task["role"] == "session" and not is_broken and (not own or own["required"]) and any(
                self.pupil.reaches("", played) for played in self.pupil.named("round")):
            return ""  # Only the pupil's own call knows what to pass.
        return name if own or is_broken else near_name(name, self.strangers()) or name

    async def attempt(self, task: Record, stand_ins: list[Record]) -> Attempt:
        way: Record = {"name": self.names[task["function"]], "stand_ins": stand_ins}
        own = self.facts["functions"].get(way["name"], {})
        added = own.get("parameters", [])[len(task["parameters"]):own.get("required", 0)]
        if added and task["role"] != "examples":
            way["more"] = guess_arguments(added, self.suite)
        attempts = []
        for variant in sorted({case.get("variant", 0) for case in task["cases"]}):
            attempts.append(await play_fairly(Attempt(self.pupil, task, way, variant), self.moves))
            failure = await attempts[-1].failure()
            if not failure or failure.seen["outcome"] in RUINOUS + ("missing",):
                break
        best = await furthest(attempts)
        self.moves |= best.moves()
        if added and task["role"] == "round" and await best.failure() and not best.doubt:
            best.doubt = ["reason.parameters", ", ".join(added)]
        failure = await best.failure()
        if failure and self.pupil.is_late() and failure.seen["outcome"] != "time":
            best.doubt = ["reason.slow"]  # Another way of playing might have passed.
        return best

    def relies_on(self, task: Record, other: Record) -> bool:
        """Two functions that pass the work to each other cannot both be excused."""
        caller, callee = self.names[task["function"]], self.names[other["function"]]
        is_used = any(self.pupil.reaches(caller, name) for name in (other["function"], callee))
        return is_used and not self.pupil.reaches(callee, caller)

    def stand_ins_for(self, task: Record, failed: list[Record]) -> list[Record]:
        return [{**other, "cases": [], "names": [other["function"], self.names[other["function"]]]}
                for other in failed if other["role"] not in NOT_CALLED and other is not task
                and self.relies_on(task, other)]

    async def attempts(self) -> list[Attempt]:
        first: list[Attempt | None] = []
        failed: list[Record] = []
        endless: list[Record] = []
        for task in self.tasks:
            # The caller of an endless loop would only wait for it again: it goes straight to 2.
            would_wait = self.stand_ins_for(task, endless)
            first.append(None if would_wait else await self.attempt(task, []))
            failure = await first[-1].failure() if first[-1] else None
            if failure or not first[-1] or self.names[task["function"]] != task["function"]:
                failed.append(task)
            if failure and failure.seen["outcome"] == "time":
                endless.append(task)
        final = []
        for task, attempt in zip(self.tasks, first):
            stand_ins = self.stand_ins_for(task, failed)
            if not attempt or await attempt.failure() and stand_ins:
                attempt = await self.attempt(task, stand_ins)
            final.append(attempt)
        return final

    async def find_renamed(self, attempt: Attempt) -> str:
        """A function of quite another name that passes every case."""
        task = attempt.task
        if task["role"] in ("session", "examples", "contains"):
            return ""
        candidates = [name for name in self.strangers() if name not in self.names.values() and
                      self.facts["functions"][name]["required"] == len(task["parameters"])]
        for name in candidates[:4]:
            if not await attempt.otherwise(name=name).failure():
                return name
        return ""

    async def explain(self, attempt: Attempt, failure: Result) -> Record:
        task = attempt.task
        fault = dict(failure.fault or {}, notes=[])
        name = attempt.way["name"]
        is_missing = failure.seen["outcome"] == "missing"
        cause = cause_of(failure.seen, name if is_missing else failure.seen.get("name", ""),
                         self.facts)
        lines = [syntax["broken"][name] for syntax in self.facts["syntax"]
                 if name in syntax["broken"]]
        if cause and cause[0].startswith("reason"):
            attempt.doubt = cause
        elif cause:
            fault["notes"].append(cause)
        if is_missing and lines:
            fault.update(key="fault.unparsed", detail=lines[0])
        elif self.facts["functions"].get(name, {}).get("empty"):
            fault.update(Fault("fault.unwritten").fields)
            attempt.doubt = []
        elif is_missing and (other := await self.find_renamed(attempt)):
            fault.update(key="fault.misnamed", detail=other, notes=[["slip.logic_right"]])
        elif task["role"] == "session" and not any(
                self.pupil.reaches(name, saver) for saver in self.pupil.named("save_score")) and (
                fault["key"] in ("fault.ended_early", "fault.missing")):
            fault.update(Fault("fault.no_saving").fields)
            attempt.doubt = []
        elif not is_missing and not cause:
            slips, mistake, is_right = await find_slips(attempt)
            fault["notes"] += slips + [["slip.logic_right"]] * is_right
            fault["mistake"] = mistake or fault["mistake"]
            attempt.doubt = [] if mistake or is_right else attempt.doubt
        return fault

    async def mark(self, attempt: Attempt) -> Record:
        task, name = attempt.task, attempt.way["name"]
        is_misnamed = name not in ("", task["function"])
        failure = await attempt.failure()
        if not failure and not is_misnamed:
            return {"points": task["points"]}
        if not failure:
            fault = dict(Fault("fault.misnamed", detail=name).fields, notes=[["slip.logic_right"]])
            return with_failure({"points": 0}, attempt.cases[0], fault)
        if failure.fault and failure.fault["doubt"]:
            return {"points": 0, "doubt": [failure.fault["doubt"]]}
        fault = await self.explain(attempt, failure)
        if attempt.doubt:
            return {"points": 0, "doubt": attempt.doubt}
        if is_misnamed:
            fault["notes"].insert(0, ["fault.misnamed", name])
        mark: Record = {"points": 0}
        if fault["key"] not in NOT_ABOUT_A_CASE:
            results = await attempt.all_results()
            counted = required(results)
            if len(results) == len(attempt.cases) and not self.pupil.is_late():
                mark["behaviour"] = behaviour_of(fault, [one for one in counted if one.costs()])
                mark["passed"] = sum(not result.costs() for result in counted)
                mark["total"] = len(counted)
                if not is_misnamed:
                    mark["points"] = self.partial_points(task, mark)
            failure = self.smallest(results, failure, fault)
        return with_failure(mark, failure.case, fault)

    @staticmethod
    def partial_points(task: Record, mark: Record) -> float:
        """In quarters of a point, rounded down."""
        share = mark["passed"] / mark["total"] if task["partial"] else 0
        return int(4 * task["points"] * share + 1e-9) / 4

    @staticmethod
    def smallest(results: list[Result], failure: Result, fault: Record) -> Result:
        """Short words show a mistake best, unless the function is made for one length."""
        short = [result for result in results if result.case.get("is_short")]
        shown = next((result for result in short if result.fault), None)
        if not shown or not shown.fault or shown.fault["key"] != fault["key"] or any(
                result.seen["outcome"] == "raised" and "IndexError" in result.seen["error"]
                for result in short) or all(result.fault for result in short):
            return failure
        fault.update({key: shown.fault[key] for key in ("expected", "got", "detail")})
        return shown

    def given_remark(self, task: Record, mark: Record) -> list[list[str]]:
        name = task["function"]
        if "fault" in mark and "doubt" not in mark:
            is_missing = mark["fault"]["key"] in ("fault.missing", "fault.misnamed")
            return [["remark.given_missing" if is_missing else "remark.given_broken", name]]
        shapes = {functions[name].get("shape") for functions in (
            self.facts["functions"], self.suite.get("skeleton", {})) if name in functions}
        return [["remark.given_changed", name]] if len(shapes) > 1 else []

    async def marks(self) -> list[tuple[Record, list[list[str]]]]:
        """For each function, its mark and its remarks."""
        attempts = await self.attempts()
        marks: list[tuple[Record, list[list[str]]]] = [
            (await self.mark(attempt), []) for attempt in attempts]
        for attempt, (mark, remarks) in zip(attempts, marks):
            name = attempt.task["function"]
            if mark["points"] == attempt.task["points"] > 0:
                remarks += [[result.fault["advice"], name] for result in await attempt.all_results()
                            if result.fault and not result.fault["doubt"]]
                remarks += [["remark.more_parameters", name]] * ("more" in attempt.way)
        return marks

    async def report(self, file: str) -> Record:
        found = await self.marks()
        marks = [mark for mark, _ in found]
        causes = [note for mark in marks
                  for note in mark.get("fault", {}).get("notes", []) + [mark.get("doubt")]]
        # Only our own handouts ask for a main guard.
        remarks = [remark for remark in loading_remarks(self.facts) if remark not in causes
                   and not ("key" in self.suite and remark[0] == "remark.starts_on_import")]
        for task, (mark, own) in zip(self.tasks, found):
            remarks += own if task["points"] else self.given_remark(task, mark)
        remarks += form_remarks(self.suite, self.facts, file)
        return {"marks": marks, "remarks": list({str(one): one for one in remarks}.values()),
                "syntax": self.facts["syntax"]}
