"""What an evaluation keeps in a pickle."""

from __future__ import annotations

from . import _core
from ._errors import Error


class StoredEvaluation:
    """Answers as the extension's evaluation did, without its lists."""

    def __init__(self, core: _core.Evaluation, classes: int) -> None:
        self._html = core.html()
        self._title = core.title()
        self._inputs = core.inputs()
        self._games = [core.games(index) for index in range(classes)]
        self._trees = [core.tree(index) for index in range(classes)]
        self._texts: dict[str, str | Error] = {}
        for format in ("json", "lines", "selby"):
            try:
                self._texts[format] = core.tree_text(format)
            except Error as error:  # Not every format holds every tree.
                self._texts[format] = error

    def html(self) -> str:
        return self._html

    def title(self) -> str:
        return self._title

    def games(self, index: int, /) -> list[list[str]]:
        return self._games[index]

    def tree(self, index: int, /) -> _core.NodeTuple:
        return self._trees[index]

    def save_tree(self, path: bytes, format: str, force: bool, /) -> None:
        _core.check_tree_format(format)
        text = self._texts[format]
        if isinstance(text, Error):
            raise text
        _core.save_tree_text(path, text, self._inputs, force)
