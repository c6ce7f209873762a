"""Marks one program against what the teacher's key did."""
from __future__ import annotations

import re

from judge import Fault, Record, Result
from judge_examination import Examination
from judge_games import ASPECTS
from judge_pupil import Pupil
from judge_remarks import syntax_note
from judge_slips import near_name
from judge_trial import SCRIPT, SELDOM_ASKED, Trial, TrialRunner, rule_of
from judge_wording import NOT_ABOUT_A_CASE, behaviour_of, with_failure

WAYS_OF_WRITING = ("reason.type", "reason.spacing", "reason.separators", "reason.case",
                   "reason.signs", "reason.order", "reason.wording")


def way_of_differing(failure: Result) -> str:
    """All who differ in one such way alone are one group, whatever their very answers: a way of
    writing, or a rule that their handout may not have."""
    doubt: str = (failure.fault or {})["doubt"]
    if doubt == "reason.unusual" and failure.case["rule"] in SELDOM_ASKED:
        return str(failure.case["rule"])
    return doubt.partition(".")[2] if doubt in WAYS_OF_WRITING else ""


def broken_rules(failures: list[Result]) -> list[str]:
    """A wrong number of tries also upsets each other game that goes as far as the last try."""
    rules = list(dict.fromkeys(map(rule_of, failures)))
    if "loss" not in rules or "win" in rules:
        return rules
    return [rule for rule in rules if rule in ("loss", *ASPECTS) or any(
        rule_of(one) == rule and not one.case["goes_far"] for one in failures)]


class ExaminationByKey(Examination):
    def __init__(self, pupil: Pupil) -> None:
        functions = pupil.facts["functions"]
        for name, facts in pupil.facts["methods"].items():  # So that `reaches` finds them.
            owner, _, method = name.partition(".")
            functions[name] = facts
            alias = functions.setdefault(owner if method == "__init__" else method,
                                         {"required": -1})
            alias["uses"] = alias.get("uses", []) + [name]
        super().__init__(pupil)
        self.trial_runner = TrialRunner(pupil)

    def name_given_to(self, task: Record) -> str:
        name: str = task["function"]
        if name == SCRIPT:
            return ""
        return name if "." in name else super().name_given_to(task)

    async def trial(self, task: Record, stand_ins: list[Record]) -> Trial:
        return await self.trial_runner.trial(task, self.names[task["function"]], stand_ins)

    def excuses(self, task: Record, failed: list[Record]) -> list[Record]:
        """The failed functions that this one uses, or that prepare its cases."""
        return [other for other in failed if other is not task and other["function"] != SCRIPT
                and (other["function"] in task["needs"] or self.relies_on(task, other))]

    async def charged_once(self, own: Trial, failed: list[Record]) -> Trial:
        """Tries it again with the key's functions in place of the faulty ones that it uses."""
        task = own.attempt.task
        excuses = self.excuses(task, failed)
        if not own.failures or not excuses or own.failures[0].seen["outcome"] == "missing":
            return own
        doubt = ["reason.helper", task["function"], ", ".join(one["function"] for one in excuses)]
        if not self.suite["key"]:
            own.attempt.doubt = own.attempt.doubt or doubt
            return own
        lent = await self.trial(task, [
            {"function": one["function"], "source": self.suite["key"]["sources"][one["file"]],
             "names": list({one["function"], self.names[one["function"]]})} for one in excuses])

        def faults(trial: Trial) -> tuple[int, bool, int]:
            whole = sum(not result.fault for result in trial.attempt.results)
            rest = trial._replace(failures=trial.under("display", False))
            return -whole, bool(rest.firm()), len(rest.failures)
        best, other = (lent, own) if faults(lent) <= faults(own) else (own, lent)
        if best is own and not lent.under("display"):  # It shows what its own function gives.
            best = own._replace(failures=own.under("display", False))
        # The key's function may not take the arguments that the pupil's does.
        cases = [one.case for one in other.failures if other is own or not re.match(
            "TypeError: .* argument", one.seen.get("error", ""))] + (
            other.attempt.cases[len(other.attempt.results):])
        if best.firm() and not any(one.case in cases for one in best.firm()):
            best.attempt.doubt = best.attempt.doubt or doubt
        return best

    async def fails_in_own_notation(self, trial: Trial, feeders: list[Trial]) -> bool:
        """Whether it also fails when given what its own feeders return, in place of the key's."""
        own = {repr(case["returns"]): seen["value"] for feeder in feeders
               for case, seen, _ in feeder.attempt.results
               if "returns" in case and isinstance(seen.get("value"), (str, list))
               and not any(isinstance(part, dict) for part in seen["value"])}
        task = trial.attempt.task
        cases = [{**case, "arguments": [own.get(repr(value), value) for value in case["arguments"]]}
                 for case in task["cases"] if own.keys() & map(repr, case["arguments"])]
        way = trial.attempt.way["stand_ins"]
        return bool(cases and (await self.trial({**task, "cases": cases}, way)).firm())

    async def outside_doubt(self, trial: Trial, failure: Result, unsure: list[Trial]) -> list[str]:
        """Why a failure that looks firm may not be the function's own."""
        task, seen = trial.attempt.task, failure.seen
        for syntax in self.facts["syntax"] if trial.firm() else []:
            if syntax["needs"] == "2" or syntax["needs"] and task["function"] == SCRIPT:
                return syntax_note(syntax, self.facts)
        if seen["outcome"] == "missing" or seen["outcome"] == "raised" and not seen["line"]:
            return []
        if set(failure.case.get("watch", [])) - set(self.facts["reads"]):
            return ["reason.state", task["function"]]
        feeders = {name: one for one in unsure
                   if (name := one.attempt.task["function"]) in task["feeders"]}
        if feeders and not await self.fails_in_own_notation(trial, list(feeders.values())):
            return ["reason.helper", task["function"], ", ".join(feeders)]
        return []

    def points_left(self, trial: Trial, mark: Record) -> float:
        task = trial.attempt.task
        weights = {rule: weight for rule, weight in (task["weights"] or {}).items()
                   if rule in task["rules"]}
        broken = broken_rules(trial.failures)
        if "total" not in mark or trial.attempt.doubt or "win" in broken:
            return 0
        if not any(weights.values()):
            return self.partial_points(task, mark)
        kept = [weights[rule] for rule in weights if rule not in broken]
        return float(round(task["points"] * sum(kept) / sum(weights.values()), 2))

    async def failed_mark(self, trial: Trial, unsure: list[Trial]) -> Record:
        attempt, task, firm = trial.attempt, trial.attempt.task, trial.firm()
        failure = (firm or trial.failures)[0]
        fault = await self.explain(attempt, failure) if firm else dict(failure.fault or {})
        is_whole = (fault["key"] not in NOT_ABOUT_A_CASE
                    and len(attempt.results) == len(attempt.cases))
        mark: Record = {}
        if is_whole:
            mark.update(total=len(attempt.cases),
                        passed=len(attempt.cases) - len({id(one.case) for one in trial.failures}))
        if fault["key"] != "fault.unwritten":
            attempt.doubt = await self.outside_doubt(trial, failure, unsure) or attempt.doubt
        mark["points"] = self.points_left(trial, mark)
        fault["rules"] = [rule for rule in broken_rules(firm or trial.failures) if rule != "plain"]
        if "win" in fault["rules"] or not is_whole:
            fault["rules"] = []
        if attempt.doubt:
            is_unrun = failure.seen["outcome"] in ("unrun", "missing")
            mark["doubt"] = attempt.doubt
            return mark if is_unrun else with_failure(mark, failure.case, fault)
        doubts = [one.fault["doubt"] for one in trial.failures if one.fault and one.fault["doubt"]]
        if fault["mistake"] == "copies_counted":
            firm, doubts, fault["mistake"] = [], ["reason.usual_rule"], ""
        mark["behaviour"] = behaviour_of(fault, firm or trial.failures)
        # Points that are given rule by rule are not settled while one rule is in doubt.
        if not firm or doubts and any((task["weights"] or {}).values()) and set(
                broken_rules(trial.failures)) > set(broken_rules(firm)):
            mark["doubt"] = [doubts[0], task["function"]]
        if not firm and all(ways := set(map(way_of_differing, trial.failures))):
            mark["behaviour"] = "+".join(sorted(ways))
        if not firm and fault["key"] in ("fault.wrong_value", "fault.wrong_print",
                                         "fault.not_shown"):
            fault["key"] = "fault.differs"
        return with_failure(mark, failure.case, fault)

    async def trial_mark(self, trial: Trial, unsure: list[Trial]) -> Record:
        task, name = trial.attempt.task, trial.attempt.way["name"]
        file = self.facts["functions"].get(name, {}).get("file")
        if file in self.facts["lent"] and task["points"]:
            return {"points": 0, "doubt": ["reason.lent", name, file]}
        if name not in ("", task["function"]):
            fault = dict(Fault("fault.misnamed", detail=name).fields,
                         notes=[] if trial.failures else [["slip.logic_right"]])
            behaviour = {} if trial.failures else {"behaviour": "misnamed"}
            return with_failure({"points": 0, **behaviour}, task["cases"][0], fault)
        if not trial.failures:
            return {"points": task["points"]}
        return await self.failed_mark(trial, unsure)

    def mark_by_hand(self, task: Record) -> Record:
        name = task["function"]
        is_written = name == SCRIPT or not self.facts["functions"].get(name, {"empty": True}).get(
            "empty") or self.facts["syntax"] or near_name(name, self.strangers())
        if is_written:
            return {"points": 0, "doubt": ["reason.by_hand", name]}
        key = "fault.unwritten" if name in self.facts["functions"] else "fault.missing"
        return with_failure({"points": 0}, {"call": name}, Fault(key).fields)

    async def marks(self) -> list[tuple[Record, list[list[str]]]]:
        # Games last: should the time run out, the quick functions have their marks.
        tasks = sorted((task for task in self.tasks if task["cases"]),
                       key=lambda task: bool(task["role"] == "game"))
        trials = {task["function"]: await self.trial(task, []) for task in tasks}
        failed = [task for task in tasks if trials[task["function"]].failures
                  or self.names[task["function"]] != task["function"]]
        unsure = [trial for trial in trials.values() if trial.failures and not trial.firm()]
        marks = {}
        for name, own in trials.items():
            trial = await self.charged_once(own, failed)
            word = trial.attempt.way.get("fixed_word")
            marks[name] = (await self.trial_mark(trial, unsure),
                           [["remark.other_secret", name, word]] if word else [])
        return [marks.get(task["function"]) or (self.mark_by_hand(task), []) for task in self.tasks]
