"""The exceptions."""

from __future__ import annotations


class Error(Exception):
    """Its message names the cause and then the remedy, which `remedy` holds alone.

    `code` is stable, such as "file.missing", and `values` has what was involved, by name.
    """

    def __init__(self, message: str, code: str = "",
                 values: dict[str, str | list[str]] | None = None, remedy: str = "") -> None:
        super().__init__(message)
        self.code = code
        self.values = values or {}
        self.remedy = remedy


class InputError(Error, ValueError):
    """The request or a file is at fault."""


class NoAnswer(Error):
    """The request is sound and the answer is no: no strategy always wins, or a tree is invalid."""
