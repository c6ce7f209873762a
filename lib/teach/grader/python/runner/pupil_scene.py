"""The state around one call: what is set up before it, and what it leaves changed."""
from __future__ import annotations

import re
from typing import Any, Callable

from pupil_program import Program, is_pupil_function
from pupil_stand_ins import from_json
from pupil_world import Folder

OBJECT = "objet"  # What a case's setup calls the object whose method is tested.


def plain(value: object, depth: int = 0) -> Any:
    """`value` as JSON. An object of the pupil's own, which could equal anything, is named only."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return value[:2000].encode("utf-8", "replace").decode()
    if isinstance(value, (int, float)) and abs(value) < 1e15:
        return int(value) if value == int(value) else float(value)
    if isinstance(value, (list, tuple)) and depth < 4:
        return [plain(item, depth + 1) for item in value[:200 >> 2 * depth]]
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        return plain(getattr(value, "tolist")(), depth)
    if isinstance(value, dict) and type(value) is not dict:
        return plain(dict(value))
    if isinstance(value, (set, frozenset)) and value:  # The same text on every machine.
        return {"type": "set", "text": plain("{" + ", ".join(sorted(map(repr, value))) + "}")}
    return {"type": type(value).__name__[:50], "text": plain(re.sub(r" at 0x\w+", "", repr(value)))}


class Scene:
    def __init__(self, program: Program, folder: Folder, request: dict[str, Any]) -> None:
        self.program, self.folder, self.request = program, folder, request
        self.scope = program.names
        self.arguments: list[Any] = []
        self.before: dict[str, Any] = {}

    def prepare(self, function: Any) -> Callable[[], object]:
        """Runs the case's setup, and gives the call itself."""
        request, console = self.request, self.program.console
        if is_pupil_function(function):
            self.scope = function.__globals__
        if request.get("setup"):
            exec(compile(request["setup"], "<example>", "exec"), self.scope)
            console.flush()
            console.said[-1].clear()
        self.arguments = [self.scope[OBJECT] if value == {"python": OBJECT} else from_json(value)
                          for value in request.get("arguments", [])]
        self.folder.written_names.clear()
        if request.get("role") == "call":
            self.before = self.state()
        owner, _, method = request["function"].partition(".")

        def call() -> object:
            if not method:
                return function(*self.arguments)
            if method == "__init__":
                self.scope[OBJECT] = self.program.find(owner)(*self.arguments)
                return None
            bound = getattr(self.scope.get(OBJECT, self.program.find(owner)), method)
            return bound if isinstance(function, property) else bound(*self.arguments)
        return call

    def state(self) -> dict[str, Any]:
        """By name: "#0" is the first argument, and a name in quotes is a file."""
        values: dict[str, object] = {f"#{at}": value for at, value in enumerate(self.arguments)
                                     if isinstance(value, (list, dict, set))}
        values.update({name: self.scope[name] for name in self.request.get("watch", [])
                       if name in self.scope})
        values.update({f"{OBJECT}.{name}": value for name, value
                       in getattr(self.scope.get(OBJECT), "__dict__", {}).items()
                       if name[0] != "_"})
        values.update({repr(name): self.folder.read(name)
                       for name in self.folder.written_names[:5]})
        return {name: plain(value) for name, value in values.items()}

    def aftermath(self) -> dict[str, Any]:
        state = self.state()
        return {"state": state, "changed": [name for name in state if name not in self.before
                                            or state[name] != self.before[name]]}
