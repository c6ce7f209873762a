"""What a pupil is told of a failure, as keys of the catalogue. Each host only translates them."""
from __future__ import annotations

import binascii

from judge import Record, Result

NOT_ABOUT_A_CASE = ("fault.missing", "fault.unparsed", "fault.unwritten", "fault.misnamed",
                    "fault.no_saving")


def text_lines(key: str, text: str) -> list[list[list[str]]]:
    """A text of several lines starts on the next one, so that a grid stays a grid."""
    rows = text.splitlines()
    if len(rows) < 2:
        return [[[key, row]] for row in rows]
    return [[[key, ""]]] + [[["feedback.row", row]] for row in rows]


def with_failure(mark: Record, case: Record, fault: Record) -> Record:
    """Each of its `lines` is made of parts, and each part is a key with its values."""
    lines = [[[fault["key"], fault["detail"]]]]
    if fault["key"] not in NOT_ABOUT_A_CASE:
        lines.insert(0, [["feedback.call", case["call"]], *case["circumstances"]])
        lines += text_lines("feedback.expected", fault["expected"])
    lines += text_lines("feedback.got", fault["got"])
    lines += [[["feedback.rule"], ["rule." + rule]] for rule in fault.get("rules", [])]
    lines += [[note] for note in fault["notes"]]
    lines += [[["feedback.mistake"]]] * bool(fault["mistake"])
    if mark.get("total", 0) > 1:
        lines.append([["feedback.cases", str(mark["passed"]), str(mark["total"])]])
    return {**mark, "fault": fault, "lines": lines, "call": case["call"],
            "inputs": [turn["typed"] for turn in case.get("turns", [])]}


def behaviour_of(fault: Record, failures: list[Result]) -> str:
    """The same name for all who fail the same cases in the same way, whatever their messages."""
    def gist(result: Result) -> object:
        own = result.fault or {}
        answer = own.get("gist", result.seen.get("value"))
        return (result.case["call"], result.case["circumstances"], own["key"], answer,
                len(result.seen["said"]), result.seen.get("error", "").partition(":")[0])
    text = ascii([[note[0] for note in fault["notes"]], *map(gist, failures)])
    return "%08x" % binascii.crc32(text.encode())
