"""Drafts an assignment from a teacher's key, by what its functions do.

Each function gets a few readings, the most demanding first. The caller grades the key against
them, and keeps the first that the key passes.
"""
from __future__ import annotations

import re
from typing import Any, Callable

from judge import Record
from key_dialogues import HITS, describe_round, find_round, reads_a_word, recognise_check
from key_dialogues import row_shown
from key_examples import examples_of, settle_example
from key_probe import Probe
from key_values import mask_notations, recognise_answer, recognise_list, recognise_mask
from key_values import recognise_score, recognise_show, recognise_verdict
from pupil_runner import Runner, serve_runner, serve_runner_in_page
from pupil_stand_ins import from_json
from pupil_world import NAMES_A_WORD_LIST, decoded

USUAL_POINTS = {"verdict": 4, "round": 4, "reveal": 3, "choose": 1, "load": 1, "score": 1, "won": 1}
STATED_POINTS = re.compile(r"(?:[(\[#]|bar[èe]me\W*|sur )\s*(\d{1,2}(?:[.,]\d+)?)"
                           r" ?(?:points?|pts?)\b")
NOT_FOR_PUPILS = re.compile(r"_|main$|tests?$|tests?_\w*$")


def plain_words(items: Any) -> list[str]:
    if not isinstance(items, (list, tuple, set, frozenset)) or not all(
            isinstance(item, str) for item in items):
        return []
    words = [item for item in items if re.fullmatch("[a-z]{3,20}|[A-Z]{3,20}", item)]
    return sorted(words) if len(words) > max(2, len(items) / 2) else []


class KeyReader:
    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.text = decoded(runner.files["eleve.py"])
        self.probe = Probe(runner, decoded(runner.files[runner.word_file]))
        self.found: dict[str, Record] = {}
        self.settings: Record = {}
        self.examples = {name: examples_of(runner.program.source, self.text, name,
                                           runner.program.find(name).__doc__ or "")
                         for name in self.probe.functions}
        for name, examples in self.examples.items():
            self.probe.calls[name] = [from_json(example["arguments"]) for example in examples
                                      if "arguments" in example]

    def pending(self) -> list[str]:
        return [name for name in self.probe.functions if name not in self.found]

    def constant(self, words: str) -> int:
        return next((value for name, value in self.runner.program.names.items()
                     if type(value) is int and 2 < value <= 15
                     and re.search(words, name.upper())), 0)

    def read_words(self) -> list[str]:
        """Finds the list, and returns some words as the key's own functions get them."""
        probe, runner = self.probe, self.runner
        named = [re.split(r"[\\/]", text)[-1] for text in runner.program.source.strings]
        given = [name for name in runner.files if name in named and name != runner.word_file
                 and not name.endswith(".py") and not re.search("score", name, re.I)]
        absent = [name for name in named if NAMES_A_WORD_LIST.search(name) and " " not in name]
        probe.word_file = next(iter(given + absent), "")
        lists = [plain_words(value) for scope in runner.program.scopes()
                 for name, value in scope.items() if not re.search("couleur|colou?r", name, re.I)]
        own: list[str] = max(lists, key=len) if lists else []
        if given:
            self.settings["words"] = probe.word_file
            probe.words = plain_words(re.findall(r"\w+", decoded(runner.files[given[0]]).upper()))
        elif absent:
            self.settings["word_file"] = probe.word_file
            return own if own and own[0].islower() else []
        elif own:
            self.settings["words"] = own
        probe.words = [word.upper() for word in own] or probe.words
        return own

    def read_case(self, words: list[str]) -> None:
        """From the list, or else from what is made of a typed word, or else from the doctests."""
        probe = self.probe
        evidence = words[:1]
        for probe.is_upper in (False, True):
            for name in [] if evidence else probe.functions:
                drawn = recognise_list(probe, name)
                evidence += drawn[1][:1] if drawn and "word_file" not in self.settings else []
                evidence += [word for word in [reads_a_word(probe, name)] if not word.istitle()]
            evidence = list(filter(None, evidence))
        evidence += re.findall(r"input\(.*\.(upper|lower)\(", self.text)[:1]
        evidence += [value for calls in probe.calls.values() for call in calls for value in call
                     if isinstance(value, str) and len(value) > 2 and value.isalpha()]
        probe.is_upper = bool(evidence) and (evidence[0].isupper() or evidence[0] == "upper")
        if not evidence:  # The case in which a verdict tells most.
            ranks = {}
            for probe.is_upper in (False, True):
                ranks[probe.is_upper] = [reading["rank"] for name in probe.functions
                                         if (reading := recognise_verdict(probe, name))]
            probe.is_upper = ranks[True] > ranks[False]

    def recognise(self, recogniser: Any, *more: object) -> None:
        for name in self.pending():
            if keys := recogniser(self.probe, name, *more):
                self.found[name] = keys

    def notations(self, *roles: str, key: str = "notation") -> list[Record]:
        return [keys[key] for keys in self.found.values() if keys["role"] in roles and key in keys]

    def read_rounds(self) -> dict[str, Record]:
        probe = self.probe
        rounds = {name: keys for name in self.pending() if (keys := find_round(probe, name))}
        for name, keys in rounds.items():
            if "tries" not in keys["parameters"] or not probe.tries:
                probe.tries = keys["tries"]
            now, wrong, _ = probe.sample()
            keys["tries"] = probe.play(name, keys, now, wrong)["read"]
        return rounds

    def watch_a_round(self, name: str, keys: Record) -> list[Record]:
        """Notes what it passes to the other functions. Returns the hangman's mask, if it shows."""
        probe = self.probe
        now, wrong, _ = probe.sample()
        doctests, probe.calls = probe.calls, {}
        moves = ["L", wrong[0], *HITS[1:]] if probe.is_hangman else [wrong[0], now.secret]
        screen = (probe.play(name, keys, now, moves, spies=True)["said"] + [""])[1]
        probe.note_kinds(now.secret)
        for other, calls in doctests.items():
            probe.calls.setdefault(other, []).extend(calls)
        probe.reload()
        shown = probe.is_hangman and row_shown(probe, screen, now._replace(guess="L"),
                                               mask_notations(probe, []))
        return [shown] if shown else []

    def read_roles(self) -> None:
        probe = self.probe
        self.read_case(self.read_words())
        lengths = {len(word) for word in probe.words}
        probe.length = probe.length or self.constant("LONG|TAILLE|LEN|LETTRES|SIZE") or (
            lengths.pop() if len(lengths) == 1 else 0)
        probe.tries = self.constant("ESSAI|VIE|ERREUR|TRIES|CHANCE|TENTA|GUESS|ATTEMPT|LIVES|COUP")
        self.recognise(recognise_verdict)
        probe.is_hangman = not self.found and bool(re.search(
            r"pendu|hang|lettre\b|letter\b|\bl\b", self.text, re.I))
        for name in self.pending():
            if drawn := recognise_list(probe, name):
                self.found[name] = drawn[0]
                sizes = {len(word) for word in drawn[1]}
                if len(sizes) == 1 and "length" not in drawn[0]["parameters"] and len(lengths) > 1:
                    probe.length = sizes.pop()
        probe.choosers = [name for name, keys in self.found.items() if keys["role"] == "choose"]
        rounds = self.read_rounds()
        if not rounds and not self.notations("verdict") and probe.is_hangman:
            probe.is_hangman = False
            rounds = self.read_rounds()
            probe.is_hangman = not rounds
        shown = [mask for name in list(rounds)[:1]
                 for mask in self.watch_a_round(name, rounds[name])]
        self.found.update(rounds)
        probe.reload()
        verdicts = self.notations("verdict")
        if not probe.is_hangman:
            self.recognise(recognise_check)
            self.recognise(recognise_show, verdicts)
            self.recognise(recognise_score)
        displays = self.notations("show", "verdict", key="display") + verdicts + shown
        for name, keys in rounds.items():
            self.found[name] = describe_round(probe, name, keys, displays)
        for name, keys in rounds.items():
            other, wrong, _ = probe.sample(7)
            if not probe.is_hangman and not probe.length and probe.tries == 6 and probe.play(
                    name, keys, other, wrong)["read"] == 7:
                probe.tries = 0  # As many as there are letters.
        probe.reload()
        self.read_masks(shown)
        self.recognise(recognise_answer, mask_notations(probe, self.masks() + shown), verdicts)
        if probe.is_hangman:
            self.recognise(recognise_check)

    def masks(self) -> list[Record]:
        return self.notations("mask", "reveal")

    def read_masks(self, shown: list[Record]) -> None:
        probe = self.probe
        probe.gives_first_letter = any(
            "first_letter" in keys["parameters"] + keys.get("checks", []) or keys.get("opening")
            for keys in self.found.values())
        for gives in dict.fromkeys([probe.gives_first_letter, not probe.is_hangman]):
            was_given, probe.gives_first_letter = probe.gives_first_letter, gives
            # Those with the fewest parameters make masks, and so settle what the others take.
            for name in sorted(self.pending(),
                               key=lambda one: len(probe.functions[one]["parameters"])):
                if keys := recognise_mask(probe, name, mask_notations(probe, self.masks() + shown)):
                    self.found[name] = keys
            if self.masks():
                break
            probe.gives_first_letter = was_given

    def points_of(self, name: str, role: str) -> float:
        around = re.search(rf"(^#.*\n)*^def {name}\(.*", self.text, re.M)
        stated = STATED_POINTS.search(
            (around.group() if around else "") + (self.runner.program.find(name).__doc__ or ""))
        points = float(stated.group(1).replace(",", ".")) if stated else 0
        return points or USUAL_POINTS.get(role, 2)

    def readings(self, name: str) -> list[Record]:
        keys = {key: value for key, value in self.found.get(name, {}).items()
                if key != "rank" and value != [] and (key, value) != (
                    "notation", self.settings.get("notation"))}
        if "display" in keys and keys["display"] == self.found[name].get(
                "notation", self.settings.get("notation")):
            del keys["display"]

        def without(*dropped: str, **others: object) -> Record:
            return {**{key: keys[key] for key in keys if key not in dropped}, **others}
        readings = [keys] if keys else []
        if keys.get("role") == "round":
            readings += [without("won", "lost"), without("opening"),
                         without("display", shows="nothing")]
        readings += [without("fill")] * ("fill" in keys)
        readings += [without(checks=[other for other in keys["checks"] if other != check])
                     for check in keys.get("checks", []) if len(keys["checks"]) > 1]
        if keys.get("role") == "round":
            readings.append(without("won", "lost", "opening", "display", "checks", shows="nothing"))
        self.probe.reload()
        examples = [settle_example(example, self.runner.call(
            {"function": name, "role": "examples", **example})) for example in self.examples[name]]
        if any(examples):
            readings.append({"example": list(filter(None, examples))})
        return [{**reading, "points": self.points_of(name, reading.get("role", ""))}
                for at, reading in enumerate(readings) if reading not in readings[:at]]

    def draft(self) -> Record:
        probe = self.probe
        self.read_roles()
        rounds = [name for name, keys in self.found.items() if keys["role"] == "round"]
        if "main" in rounds and len(rounds) > 1:
            del self.found["main"]
        if any(keys["role"] == "score" for keys in self.found.values()):
            probe.tries = probe.tries or 6
        settings = {"game": "pendu" if probe.is_hangman else
                    "motus" if probe.gives_first_letter else "wordle",
                    "length": 0 if probe.is_hangman else probe.length, "tries": probe.tries,
                    "case": "upper" if probe.is_upper else "lower",
                    "repeats": "counted" if "misplaced" in str(self.found) else "", **self.settings,
                    "files": [name for name in self.runner.files if name not in (
                        "eleve.py", self.runner.word_file, probe.word_file)],
                    "notation": next(iter(self.notations("verdict") + self.masks()), {})}
        self.settings = {key: value for key, value in settings.items() if value}
        return {"outcome": "returned", "settings": self.settings, "functions": [
            {"name": name, "parameters": probe.functions[name]["parameters"],
             "readings": self.readings(name)}
            for name in probe.functions if name in self.found or self.examples[name]
            or not NOT_FOR_PUPILS.match(name)
            or probe.functions[name]["required"] and name[0] != "_"]}


class KeyRunner(Runner):
    def handle(self, request: Record) -> Record:
        loaded = self.load({"skip": [], "facts": True})
        if loaded["outcome"] != "returned":
            return loaded
        errors = [["key.syntax", syntax["line"], syntax["error"]]
                  for syntax in loaded["facts"]["syntax"]]
        errors += [["key.library", incident["line"], incident["library"]]
                   for incident in loaded["incidents"] if "library" in incident]
        return {"outcome": "raised", "error": errors[0]} if errors else KeyReader(self).draft()


def serve_key_reader() -> None:
    serve_runner(KeyRunner)


def serve_key_reader_in_page(start: str, send: Callable[[str], None],
                             clock: Callable[[], float]) -> Callable[[str], None]:
    return serve_runner_in_page(start, send, clock, KeyRunner)
