"""Answers the requests of answer_key.hpp."""
from __future__ import annotations

import ast
import re
from typing import Callable

from judge import Record
from judge_trial import SCRIPT
from key_bench import Bench, KeyProblem
from key_examples import failed_examples
from key_files import as_written, kept_files, missing_lists
from key_mutants import Mutants
from key_outputs import transcript_of, verdicts_of
from key_skeleton import Skeleton
from key_study import WIDER, Study
from pupil_runner import serve_runner, serve_runner_in_page

STATED_POINTS = re.compile(r"(?:[(\[#]|bar[èe]me\W*|sur )\s*(\d{1,2}(?:[.,]\d+)?)"
                           r" ?(?:points?|pts?)\b")


class KeyRunner(Bench):
    def handle(self, request: Record) -> Record:
        try:
            return {"outcome": "returned", **self.answer(request)}
        except KeyProblem as problem:
            return {"outcome": "raised", "error": problem.args}

    def answer(self, request: Record) -> Record:
        settled, whole_files = request["functions"], dict(self.files)
        self.open_key()
        if not settled:  # It is studied with the files that its assignment will hold.
            # An example may rest on a whole list.
            notes = [["key.example", code] for code in dict.fromkeys(failed_examples(self))]
            strings = [text for source in self.program.sources() for text in source.strings]
            notes += [["key.no_list", name] for name in missing_lists(self.files, strings)]
            kept = kept_files(self.files, strings, request["spare"])
            self.files.clear()
            self.files.update(kept)
            self.open_key()
            self.notes = notes
        study = Study(self, request["spare"], request.get("seed", ""), settled)
        if request["do"] == "transcript":
            return transcript_of(study, whole_files, request["target"], request["typed"])
        if request["do"] == "verdicts":
            return verdicts_of(study, request["pairs"])
        tasks = study.all_tasks()
        if request["do"] == "skeleton":
            given = [name for name in settled or {} if settled[name]["is_given"]]
            return {"text": Skeleton(self, tasks, given).text()}
        if request["do"] == "draft":
            return self.draft(study, tasks, request["spare"])
        modules = {task["file"] for task in tasks.values()}
        solved = {own["file"] for name, own in self.functions.items()
                  if not settled.get(name, {}).get("is_given")}
        return {"tasks": tasks, "public_files": sorted(self.files.keys() - solved),
                "key": {"sources": {file: self.text_of(file) for file in modules},
                        "prose": self.facts["prose"]}}

    def points_of(self, name: str, task: Record, study: Study) -> float:
        """Those that the key states, or else the usual ones."""
        if name != SCRIPT:
            node = self.nodes[name]
            before = "\n".join(self.text_of(task["file"]).splitlines()[:node.lineno])
            around = re.search(r"(^[ \t]*#.*\n)*.*\Z", before, re.M)
            stated = STATED_POINTS.search((around[0] if around else "")
                                          + (ast.get_docstring(node) or ""))
            if stated and float(stated[1].replace(",", ".")):
                return float(stated[1].replace(",", "."))
        if not task["cases"] or "draws" in task["cases"][0] or task["role"] == "game" and any(
                other != name and other in self.uses[name] for other in study.games):
            return 1
        return 4 if task["role"] == "game" or "pair" in task["cases"][0] else 2

    def draft(self, study: Study, tasks: dict[str, Record], spare: list[str]) -> Record:
        if not any(task["cases"] for task in tasks.values()):
            asks = any("input" in uses for uses in self.uses.values())
            failures = [note[2:] for note in self.notes if note[0] == "key.fails"]
            raise KeyProblem("key.raises", *failures[0]) if failures else (
                KeyProblem("key.no_secret" if asks else "key.nothing_known"))
        notes = list(self.notes)
        wider = Study(self, spare, WIDER, None)
        wider.may_play = set(study.games)  # A search that finds no game is the longest.
        wider.all_tasks()
        self.notes = notes  # Its own are about cases that the assignment does not have.
        mutants = Mutants(study, wider)
        for name, task in sorted(tasks.items(), key=lambda pair: bool(pair[1]["role"] == "game")):
            parameters = "" if name == SCRIPT else f"({', '.join(task['parameters'])})"
            task.update(signature=name + parameters, points=self.points_of(name, task, study),
                        added=mutants.test(name, task) if task["cases"] else [])
            if not task["cases"]:
                self.remark("key.unplayed" if "input" in self.uses[name] else "key.by_hand", name)
        self.remark("key.mutants", *map(str, (mutants.caught, mutants.missed, mutants.alike)))
        used = [name for name in sorted(self.files) if name in self.program.helpers
                or name in self.folder.read_names or name.endswith((".txt", ".csv"))]
        return {"tasks": tasks, "notes": self.notes,
                "files": {name: as_written(name, self.files[name]) for name in used
                          if name != "eleve.py"}}


def serve_key_runner() -> None:
    serve_runner(KeyRunner)


def serve_key_runner_in_page(start: str, send: Callable[[str], None],
                             clock: Callable[[], float]) -> Callable[[str], None]:
    return serve_runner_in_page(start, send, clock, KeyRunner)
