"""What is said of a program as a whole, and which of it explains a lost point."""
from __future__ import annotations

import difflib
import re

from judge import Record
from judge_screen import folded

USUAL_MODULES = ("random", "time", "math", "string", "unicodedata", "collections")
ONLY_IN_PYTHON_2 = re.compile(r"name '(raw_input|xrange|unicode)'|attribute '(has_key|iteritems)'"
                              r"|'string' has no attribute '(lowercase|uppercase|letters)'")


def incident_note(incident: Record) -> list[str]:
    key = {"starved": "remark.starts_on_import", "exited": "remark.load_exits",
           "crashed": "remark.load_exits", "raised": "remark.load_raises",
           "memory": "remark.load_memory"}.get(incident["outcome"], "remark.load_endless")
    return [key, incident["line"], incident.get("error", "")]


def syntax_note(syntax: Record, facts: Record) -> list[str]:
    if syntax["needs"] == "2":
        return ["reason.python2"]
    if syntax["needs"]:
        return ["reason.newer_python", syntax["line"], syntax["needs"], facts["python"]]
    return ["remark.syntax", syntax["line"], syntax["error"]]


def lack_note(error: Record) -> list[str]:
    """A library, a file or a Python that the grader lacks. `import randon` is the pupil's fault."""
    if ONLY_IN_PYTHON_2.search(error.get("error", "")):
        return ["reason.python2"]
    library = error.get("library", "")
    if library and not difflib.get_close_matches(library.lower(), USUAL_MODULES, 1, 0.8):
        return ["reason.library", library]
    is_data = "file" in error and not re.search("score", error["file"], re.I)
    return ["reason.file", error["file"]] if is_data else []


def cause_of(seen: Record, name: str, facts: Record) -> list[str]:
    """What, outside a function, left it without `name` or without what it opens. A key that starts
    with "reason" is a doubt."""
    cause = lack_note(seen)
    incidents = seen.get("incidents", []) + facts["incidents"]
    for _ in range(10):
        if not name or cause[:1] and cause[0].startswith("reason"):
            break
        for syntax in facts["syntax"]:
            if name in syntax["broken"]:
                return syntax_note(syntax, facts)
        incident = next((one for bound in (name, "*") for one in incidents
                         if bound in one["binds"] and not one.get("guarded")), None)
        incident = incident or next((one for one in incidents if name in one["binds"]), None)
        if not incident:
            is_lost = facts["syntax"] and seen["outcome"] != "missing"
            return syntax_note(facts["syntax"][0], facts) if is_lost else cause
        cause, name = lack_note(incident) or incident_note(incident), incident.get("name", "")
    return cause


def loading_remarks(facts: Record) -> list[list[str]]:
    remarks = [syntax_note(syntax, facts) for syntax in facts["syntax"]]
    # Once a statement is left out or cut short, the errors of those after it are not the pupil's.
    is_intact = not remarks
    for incident in facts["incidents"]:
        outcome, note = incident["outcome"], lack_note(incident) or incident_note(incident)
        is_fine = outcome in ("starved", "exited") and incident.get("guarded")
        follows_on = not is_intact and outcome in ("raised", "exited")
        if not is_fine and not follows_on and all(note[0] != other[0] for other in remarks):
            remarks.append(note)
        is_intact = False
    return remarks


def identity_remarks(suite: Record, facts: Record, file: str) -> list[list[str]]:
    """A platform may have put its own words in front of NOM_Prenom."""
    remarks = []
    names = re.search(rf"(?:^|_)([^_a-z]+)_([^_]+){re.escape(suite['file_end'])}$", file)
    if not names:
        remarks.append(["remark.file_name", suite["file_end"]])
    header = folded(facts["header"])
    if not (any(folded(name) in header for name in names.groups()) if names
            else re.search("[A-Z]", header)):
        remarks.append(["remark.name_comment"])
    return remarks


def form_remarks(suite: Record, facts: Record, file: str) -> list[list[str]]:
    remarks = identity_remarks(suite, facts, file) if suite["file_end"] else []
    functions = facts["functions"]
    bare = sorted(name for name in functions if not functions[name].get("documented", True))
    if suite["docstrings"] and bare:
        remarks.append(["remark.docstrings", ", ".join(bare)])
    constants = suite["constants"]
    remarks += [["remark.unused_constant", name] for name in constants
                if name not in facts["reads"]]
    given = [task["function"] for task in suite["tasks"] if not task["points"]]
    for value in sorted(set(constants.values())):
        lines = sorted({line for name in functions if name not in given
                        for number, line in functions[name].get("numbers", []) if number == value})
        if lines:
            remarks.append(["remark.bare_number", str(len(lines)), ", ".join(map(str, lines)),
                            str(value), " / ".join(n for n in constants if constants[n] == value)])
    return remarks
