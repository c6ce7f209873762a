"""Judges what a function printed, over all its cases.

A program that agrees with the key on some cases writes as the key does, so where it differs it is
wrong. One that never agrees may only have its own way of writing, and is to check.
"""
from __future__ import annotations

import re
from typing import Iterator

from judge import Fault, Record, Result
from judge_facts import Prose, bare_rows, has_signs_of, missing_row
from judge_screen import excerpt, folded, uncoloured


def squeezed_text(text: str) -> str:
    return re.sub(r"\s", "", uncoloured(text))


def extra_words(result: Result, prose: Prose) -> list[str]:
    """Those that it worked out, and that neither the key printed nor the call holds."""
    known = folded(result.case["text"] + " " + str(result.case["arguments"]))
    facts = folded(uncoloured(prose.taken_from(result.seen["said"][0])))
    return [word for word in re.findall(r"(?<![\w*.-])[^\W\d_]{3,}(?![\w*-])", facts)
            if word not in known and word not in squeezed_text(known)]


def printing_fault(result: Result, doubt: str, gist: object = "") -> Result:
    screen = result.seen["said"][0]
    is_returned = not screen.strip() and result.seen["value"] is not None and not doubt
    fault = Fault("fault.wrong_print", excerpt(result.case["text"]), excerpt(screen), doubt=doubt,
                  mistake="returned_not_printed" if is_returned else "")
    return result._replace(fault={**fault.fields, "gist": gist})


def wrong_facts(task: Record, results: list[Result], prose: Prose) -> Iterator[Result]:
    screens = [result.seen["said"][0] for result in results]
    differences = [(result, missing_row(result.case["facts"], screen, prose, task),
                    extra_words(result, prose)) for result, screen in zip(results, screens)]
    agreed = {str(result.case["facts"]) for result, row, extra in differences
              if result.case["facts"] and not row and not extra}
    for result, row, extra in differences:
        if not row and not extra:
            continue
        facts = "".join(bare_rows(prose.taken_from(result.seen["said"][0]), task))
        if sorted(facts) == sorted("".join(result.case["facts"])):
            yield printing_fault(result, "reason.order")
        elif len(agreed) > 1 and has_signs_of(row, screens, task) or (
                task["only_prints"] and not result.seen["said"][0].strip() and not agreed):
            yield printing_fault(result, "", facts)
        else:
            yield printing_fault(result, "reason.display", facts)


def untold_cases(results: list[Result]) -> Iterator[Result]:
    """Those that the key tells apart from the others, and the program does not. Where the key has
    a message in place of facts, such as that nothing was found, it needs words of its own."""
    def words_in(text: str) -> set[str]:
        return set(re.findall(r"[^\W\d_]{2,}", folded(uncoloured(text))))
    factual = [result for result in results if result.case["facts"]]
    keys_usual = words_in("\n".join(result.case["text"] for result in factual))
    usual = words_in("\n".join(result.seen["said"][0] for result in factual))
    told: dict[str, str] = {"": ""}  # What the key prints, by what the program prints.
    for result in results:
        text, screen = result.case["text"], result.seen["said"][0]
        if told.setdefault(squeezed_text(screen), squeezed_text(text)) != squeezed_text(text) or (
                factual and words_in(text) - keys_usual and words_in(screen) <= usual):
            yield printing_fault(result, "reason.display")


def printing_faults(task: Record, results: list[Result], prose: Prose) -> list[Result]:
    results = [result for result in results if "text" in result.case and not result.fault]
    printing = [result for result in results if result.case["text"].strip()]
    if printing and not any(result.seen["said"][0].strip() for result in results):
        if task["only_prints"] or any(result.case["facts"] for result in printing):
            return [printing_fault(result, "" if task["only_prints"] else "reason.display")
                    for result in printing]
        return []
    if any(result.case["facts"] for result in results):
        if faults := list(wrong_facts(task, results, prose)):
            return faults
    elif task["only_prints"]:  # Nothing but a message or a drawing.
        return [printing_fault(result, "reason.wording") for result in results
                if squeezed_text(result.case["text"]) != squeezed_text(result.seen["said"][0])]
    return list(untold_cases(results)) if task["only_prints"] else []
