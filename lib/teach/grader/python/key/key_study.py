"""Makes the cases of each function of the key, from its own play.

1. Run its examples, and find the functions that play a game.
2. Play those, and record the calls that they make to the others.
3. Make up calls for each function that is still not called.
4. Keep the cases that the key answers, and passes when it is judged as a pupil would be.

The same key and the same seed give the same cases on every machine.
"""
from __future__ import annotations

import ast
import re

from judge import Record, Result
from judge_games import ASPECTS
from judge_pupil import Pupil
from judge_trial import SCRIPT, Trial, TrialRunner, rule_of
from key_bench import Bench, KeyProblem, as_argument, call_text, names_in
from key_calls import answer_calls, as_case, call_cases, describe_calls, describe_values, shown_case
from key_calls import watched_variables
from key_examples import failed_examples, is_test
from key_game import Game, find_game
from key_moments import Moments, is_hinted, passed_words, recorded_values
from key_rounds import Rounds
from key_words import Words
from pupil_scene import OBJECT

WIDER = "wider"  # The seed of the spare cases, which are only used to catch mutants.
MOST_TRIALS = 3
PLAIN_RULES = ("win", "loss", "last_try", "replay", "command")


def has_own_script(bench: Bench) -> bool:
    """Whether the top level does more to play than to call a function."""
    return any(isinstance(part, (ast.While, ast.For)) and "input" in bench.used_by(names_in(part))
               for node in bench.script for part in ast.walk(node))


def graded_names(bench: Bench) -> list[str]:
    names = [name for name in bench.functions if not is_test(bench, name)
             and not bench.functions[name].get("empty")
             and not re.match(r"_(?!_\w+__$)", name.rpartition(".")[2])]
    return names + [SCRIPT] * has_own_script(bench)


def own_trial(bench: Bench, task: Record) -> Trial:
    """The key, tried by the very judge of the pupils. The bench obeys its orders."""
    async def examine() -> Trial:
        pupil = Pupil({"tasks": [task], "key": {}, "length": 0, "tries": 0})
        await pupil.learn_facts()
        name = "" if task["function"] == SCRIPT else task["function"]
        return await TrialRunner(pupil).trial(task, name, [])
    steps, reply = examine(), None
    try:
        while True:
            request = steps.send(reply).get("ask", {"skip": []})
            reply = bench.load(request) if "skip" in request else bench.call_each(request)
    except StopIteration as end:
        trial: Trial = end.value
        return trial


class Study:
    """`settled` has, for each function of an assignment's file, its rules and its added cases."""

    def __init__(self, bench: Bench, spare: list[str], seed: str, settled: Record | None) -> None:
        self.bench, self.seed, self.settled = bench, seed, settled or {}
        self.names = list(settled or graded_names(bench))
        for name in self.names:
            if name != SCRIPT and name not in bench.functions:
                raise KeyProblem("key.no_function", name)
        self.calls: dict[str, list[Record]] = {}
        failed_examples(bench)
        self.keep(bench.calls, {"rule": "plain", "is_example": True})
        seen, self.opening = bench.record(SCRIPT, {}, "key")
        if seen["outcome"] == "raised" and seen["line"]:
            bench.remark("key.fails", SCRIPT, seen["line"], seen["error"])
        self.keep(self.opening, {"rule": "plain"})
        self.words = Words(bench, passed_words(self.calls) + passed_words(self.opening), spare,
                           seed)
        self.may_play = {name for name in bench.uses if "input" in bench.uses[name]}
        self.games: dict[str, Game] = {}
        self.tasks: dict[str, Record] = {}
        self.answers: dict[str, list[Result]] = {}
        lengths = {len(word) for word in self.words.named + self.words.listed}
        self.moments = Moments(bench, self.words, lengths.pop() if len(lengths) == 1 else 0)

    def keep(self, calls: dict[str, list[Record]], more: Record,
             odd: set[str] | None = None) -> None:
        """After an odd move, only the functions that are given it are sure to have to take it."""
        for name, own in calls.items():
            for call in own:
                if "result" in call:
                    given = call["arguments"] + call["typed"]
                    is_given = any(move in given for move in odd or ())
                    aside = {} if odd is None or is_given else {"rule": "plain", "is_unsure": True}
                    self.calls.setdefault(name, []).append({**call, **more, **aside})

    def known_values(self, name: str) -> list[list[object]]:
        """For each parameter, what it or a namesake in another function was given."""
        bench = self.bench

        def given_to(parameter: str, other: str) -> list[object]:
            return recorded_values([call for call in self.calls[other] if "kinds" not in call],
                                   bench.parameters(other).index(parameter))
        return [recorded_values(self.calls.get(name, []), at)
                or [value for other in self.calls if parameter in bench.parameters(other)
                    for value in given_to(parameter, other)]
                for at, parameter in enumerate(bench.parameters(name))]

    def starts(self, name: str) -> list[Record]:
        """The ways in which a game might be called."""
        seen = self.opening.get(name, [])[:1] or self.calls.get(name, [])[:1]
        if seen or name == SCRIPT:
            return [{"arguments": call["arguments"], "setup": "\n".join(call["story"])}
                    for call in seen] or [{"arguments": []}]
        if "." in name:
            return []
        starts = []
        readings = list(self.moments.readings(name, self.known_values(name)))
        model = self.words.model
        for kinds in readings[:4]:
            for secret in [self.moments.all[0]["secret"], *(
                    self.words.secrets(spelling, 1, length)[0] for length in (5, 6)
                    for spelling in (model, model.swapcase()))][:5 if "secret" in kinds else 1]:
                values = {**self.moments.all[0], "secret": secret, "number": 6,
                          "words": self.words.listed[:40] or self.words.secrets(model, 30, 5)}
                starts.append({"arguments": [as_argument(values[kind]) for kind in kinds]})
        return starts

    def find_games(self, names: list[str]) -> list[str]:
        for name in names:
            if name in self.may_play:
                if game := find_game(self.bench, name, self.starts(name), self.words):
                    self.games[name] = game
        return [name for name in names if name in self.games]

    def wants(self, name: str, rule: str) -> bool:
        rules = self.settled.get(name, {}).get("rules")
        return rules is None or rule in rules

    def play(self, name: str, case: Record, length: int) -> Result | None:
        game = self.games[name]
        seen, calls = self.bench.record(name, case, "game")
        is_plain = case["rule"] in PLAIN_RULES
        more = {"rule": "plain" if is_plain else case["rule"], "secret": case["secret"],
                "signs": case.get("signs"), "is_drawn": game.origin == "drawn",
                "is_unsure": "is_unsure" in case or length not in (0, len(case["secret"]))}
        odd = {turn["typed"] for turn in case["turns"]
               if turn["refused"] or case["rule"] in ("other_case", "whole_word")}
        self.keep(calls, more, None if is_plain else odd)
        if seen["outcome"] == "raised" and is_plain:
            self.bench.remark("key.fails", name, seen["line"], seen["error"])
        case["restarts"] = seen.get("restarted", False)
        if seen["drew_later"] and "replay_at" not in case:
            case["is_unsure"] = True  # Chance has a part in it.
        is_whole = seen["outcome"] in ("returned", "exited") and (
            len(seen["said"]) == len(case["turns"]) + 1)
        return Result(case, seen, None) if is_whole else None

    def study_game(self, name: str) -> None:
        game = self.games[name]
        rounds = Rounds(game, self.words)
        cases = [case for case in rounds.cases(is_wide=self.seed == WIDER)
                 if self.wants(name, case["rule"])]
        played = [self.play(name, case, 0) for case in cases]
        for added in self.settled.get(name, {}).get("inputs", []):
            case = rounds.finished(added["rule"] or "win",
                                   game.pegs.code_of(added["secret"]) or game.secret,
                                   game.moves_in(added["typed"]))
            played.append(self.play(name, case, 0))
            if not played[-1]:
                raise KeyProblem("key.bad_case", " ".join([name, *added["typed"]]))
        for secret in rounds.other_secrets():
            for other in filter(None, list(rounds.plain_cases(secret))[-2:]):
                self.play(name, other, 0 if game.by_letter else len(game.secret))
        results = [result for result in played if result and self.wants(name, result.case["rule"])]
        if not results:
            return
        task = {"role": "game", **rounds.describe(results),
                **describe_values(results, self.bench.prose.pieces)}
        cases = [result.case for result in results]
        shown = {"secret": any(case["hidden"] or case["reveals"] for case in cases),
                 "result": "returns" in cases[0], "ending": any(task["tells_endings"]),
                 "numbers": any(case["numbers"] for case in cases),
                 "display": any("mask" in turn or "rows" in turn
                                for case in cases for turn in case["turns"])}
        self.settle(name, task, results, [rule for rule in ASPECTS if shown[rule]])

    def made_up_calls(self, name: str) -> list[Record]:
        owner, _, method = name.partition(".")
        known, moments = self.known_values(name), self.moments
        stories = [call for other in self.calls if other.startswith(owner + ".")
                   for call in self.calls[other] if call["story"] and "kinds" not in call]
        calls = moments.calls(name, known, stories[::max(len(stories) // 20, 1)] * (
            method != "__init__"))
        if calls and not method:
            moments.add_results(name, [call["value"] for call in calls])
        for call, story, moment in zip(calls, moments.stories, moments.all) if method else ():
            if call["typed"] or stories:
                break
            call["story"] = [] if method == "__init__" else list(story)
            letters = moment["letters"] if call["kinds"] == ("letter",) else []
            lines = [call_text(name, [letter]) for letter in letters]
            story[:] = call["story"] + (lines or [call_text(name, call["arguments"])])
        kinds = calls[0]["kinds"] if calls else ()
        unknown = [(node.arg, kind) for values, node, kind in zip(
            known, self.bench.nodes[name].args.args[bool(method):], kinds)
            if not values and not node.annotation]
        # Where not even its name says what a parameter takes, the calls may be nonsense.
        is_blind = set(kinds) != {"secret", "guess"} and not all(
            is_hinted(*pair) for pair in unknown)
        return [{**call, "is_guessed": bool(unknown), "is_unsure": is_blind} for call in calls]

    def study_calls(self, name: str) -> None:
        bench = self.bench
        calls = self.calls.get(name, [])
        is_in_a_game = any("secret" in call and not call.get("is_example") for call in calls)
        if not is_in_a_game:
            calls = self.calls[name] = calls + self.made_up_calls(name)
        cases = call_cases(bench, name, calls, self.words) if calls else []
        cases = [case for case in cases if self.wants(name, case["rule"])]
        added: list[Record] = [
            {**as_case(name, {**one, "story": one["setup"].splitlines(), "globals": {},
                              "rule": one["rule"] or "plain"},
                       watched_variables(bench, name, calls)), "is_added": True}
            for one in self.settled.get(name, {}).get("inputs", [])]
        for case in added if cases and "pair" in cases[0] else []:
            case["pair"] = [value for value in case["arguments"] if isinstance(value, str)]
        results = answer_calls(bench, name, cases + added)
        for case in added:
            if not any(result.case is case for result in results) and "draws" not in case:
                raise KeyProblem("key.bad_case", shown_case(name, case)["call"])
        task = {"role": "call", **describe_calls(bench, results)} if results else {}
        if task.get("is_seen"):
            self.settle(name, task, results, [])

    def settle(self, name: str, task: Record, results: list[Result], aspects: list[str]) -> None:
        """Leaves out what the key itself fails, until it passes a whole run. One whose answers
        keep changing gets no case."""
        task.update(self.outline(name), rules=[rule for rule in aspects if self.wants(name, rule)],
                    cases=[result.case for result in results])
        for _ in range(MOST_TRIALS):
            trial = own_trial(self.bench, task)
            if not trial.failures:
                task["rules"] += dict.fromkeys(case["rule"] for case in task["cases"])
                task["cases"] = [{**case, "shown": shown_case(name, case)}
                                 for case in task["cases"]]
                self.tasks[name], self.answers[name] = task, trial.attempt.results
                return
            rules = set(map(rule_of, trial.failures))
            if "ending" in rules:
                self.bench.remark("key.endings", name)
            task["rules"] = [rule for rule in task["rules"] if rule not in rules]
            failed = [failure.case for failure in trial.failures if rule_of(failure) not in ASPECTS]
            task["cases"] = [case for case in task["cases"] if case not in failed]
            if 2 * len(task["cases"]) <= len(results):
                break
        self.bench.remark("key.unsteady", name)

    def outline(self, name: str) -> Record:
        bench = self.bench
        return {"function": name, "parameters": bench.parameters(name), "score_file": "",
                "owns_words": False, "file": bench.functions.get(name, {}).get("file", "")}

    def feeders(self, name: str) -> list[str]:
        """The functions whose results it is given: it may count on their notation."""
        given = {repr(value) for call in self.calls.get(name, []) for value in call["arguments"]
                 if isinstance(value, (str, list)) and len(value) > 2
                 and not (isinstance(value, str) and value.isalpha() and (
                     value.upper() in map(str.upper, self.words.listed + self.words.spare)))}
        return [other for other in self.calls if other != name and any(
            call["result"] in given and not call["typed"] for call in self.calls[other])]

    def all_tasks(self) -> dict[str, Record]:
        bench = self.bench
        self.find_games([SCRIPT, *bench.functions])
        uncalled = [name for name in bench.functions if name not in {*self.calls, *self.opening}]
        if list(self.games) == [SCRIPT] and SCRIPT not in self.names and not self.settled:
            self.names.append(SCRIPT)
        for name in sorted(self.games, key=lambda name: name == SCRIPT):
            # The script may be the only one to call a function.
            if name != SCRIPT or name in self.names or len(self.games) == 1 or (
                    bench.uses[SCRIPT] & bench.functions.keys() - {*self.calls, *self.games}):
                self.study_game(name)
        # Those games have shown how to call others.
        for name in self.find_games([name for name in uncalled
                                     if name in self.calls and name not in self.games]):
            self.study_game(name)
        for name in bench.functions:
            if name in self.names and name not in self.games:
                self.study_calls(name)
        tasks = {}
        for name in self.names:
            task = self.tasks.get(name, {"role": "call", "rules": [], "cases": []})
            setups = " ".join(case.get("setup", "") for case in task["cases"])
            tasks[name] = {
                **task, **self.outline(name), "feeders": self.feeders(name),
                "needs": [other for other in bench.functions if "." in other
                          and (call_text(other, [])[:-1] in setups
                               or other.endswith(".__init__") and OBJECT in setups)]}
        return tasks
