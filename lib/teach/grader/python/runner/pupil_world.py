"""The files and the operating system that a pupil's code sees."""
from __future__ import annotations

import builtins
import io
import os
import re
import sys
import time
import weakref
from contextlib import suppress
from typing import Any, Callable

NAMES_A_WORD_LIST = re.compile(r"(mot|dic|lexi|liste|word)[^/]*\.txt$", re.I)
ABSENT = object()


class Patches:
    """Changes to the interpreter, which are undone where it is the pupil's own."""

    def __init__(self) -> None:
        self.made: list[tuple[dict[str, Any], str, object, object]] = []

    def put(self, names: dict[str, Any], name: str, value: object) -> None:
        self.made.append((names, name, names.get(name, ABSENT), value))
        names[name] = value

    def set(self, owner: object, **values: object) -> None:
        for name, value in values.items():
            self.put(vars(owner), name, value)

    def replacement(self, value: object) -> object:
        return next((new for _, _, old, new in self.made if old is value), value)

    def undo(self) -> None:
        while self.made:
            names, name, old, _ = self.made.pop()
            if old is ABSENT:
                names.pop(name, None)
            else:
                names[name] = old


def encoding_of(data: bytes) -> str:
    """Of a file without a byte order mark."""
    return "utf-8" if data.decode("utf-8", "ignore").encode() == data else "cp1252"


def decoded(data: bytes) -> str:
    """As the library's `decode_text`."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    has_mark = data.startswith(b"\xef\xbb\xbf")
    return data.decode("utf-8-sig" if has_mark else encoding_of(data), "replace")


def remove_entry(entry: os.DirEntry[str]) -> None:
    if entry.is_dir(follow_symlinks=False):
        import shutil  # It is slow to load, and few programs make a folder.
        shutil.rmtree(entry)
    else:
        os.remove(entry)


class Folder:
    """The scratch folder, whose files are put back when the pupil's code damages them."""

    def __init__(self, patches: Patches) -> None:
        self.path = os.getcwd()
        self.files: dict[str, bytes] = {}
        self.written: dict[str, tuple[bytes, int]] = {}
        self.was_used = False  # Whether a file was opened since the last repair.
        self.spare_list = ""  # Read in place of a word list that was not handed in.
        self.opened: weakref.WeakSet[Any] = weakref.WeakSet()
        self.read_names: list[str] = []
        self.written_names: list[str] = []
        self.real_open: Callable[..., Any] = builtins.open
        patches.set(builtins, open=self.open)
        patches.set(io, open=self.open)

    def find(self, path: str, reads: bool) -> str:
        """A path of the pupil's own computer to one of the files, in any case, leads to it."""
        if os.path.exists(path):
            return path
        last = re.split(r"[\\/]", path)[-1]
        for name in self.files:
            if name.rpartition("/")[2].lower() == last.lower():
                return os.path.join(self.path, name)
        if reads and self.spare_list and NAMES_A_WORD_LIST.search(last):
            return os.path.join(self.path, self.spare_list)
        return path if reads or os.path.isdir(os.path.dirname(path) or ".") else last

    def open(self, file: Any, mode: str = "r", buffering: int = -1, encoding: str | None = None,
             *values: Any, **named: Any) -> Any:
        if isinstance(file, (str, os.PathLike)):
            file, self.was_used = self.find(os.fsdecode(file), "r" in mode), True
            name = os.path.abspath(file)[len(self.path) + 1:].replace(os.sep, "/")
            if name in self.files and name not in self.read_names and "r" in mode:
                self.read_names.append(name)
            if set(mode) & set("wax+") and name not in self.written_names:
                self.written_names.append(name)
            if "b" not in mode and (encoding or "locale").lower() in ("locale", "ansi", "mbcs"):
                encoding = encoding_of(self.files.get(name, b""))  # Windows's, if it was saved so.
        stream = self.real_open(file, mode, buffering, encoding, *values, **named)
        if isinstance(file, str):
            self.opened.add(stream)
        return stream

    def close_files(self) -> None:
        """Windows can neither remove nor replace a file that was left open."""
        for stream in list(self.opened):
            with suppress(OSError, ValueError):
                stream.close()

    def is_intact(self, name: str) -> bool:
        try:
            status = os.stat(os.path.join(self.path, name))
        except OSError:
            return False
        data = self.files[name]
        return status.st_size == len(data) and self.written.get(name) == (data, status.st_mtime_ns)

    def enter(self) -> None:
        """The pupil's code may have left the folder, locked it or removed it."""
        if not os.access(self.path, os.R_OK | os.W_OK | os.X_OK):
            os.makedirs(self.path, exist_ok=True)
            os.chmod(self.path, 0o700)
        os.chdir(self.path)

    def reset(self, files: dict[str, bytes]) -> None:
        self.close_files()
        self.files = files
        self.enter()
        kept = {name.partition("/")[0] for name in files}
        for entry in list(os.scandir()):
            if entry.name not in kept:
                with suppress(OSError):
                    remove_entry(entry)
        self.repair()

    def repair(self) -> None:
        self.was_used = False
        self.enter()
        for name, content in self.files.items():
            if self.is_intact(name):
                continue
            with suppress(OSError):  # The code that needs it will say so.
                os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
                with self.real_open(name, "wb") as file:
                    file.write(content)
                os.utime(name, (10 ** 9, 10 ** 9))  # So that any later write shows.
                self.written[name] = content, os.stat(name).st_mtime_ns

    def read(self, name: str) -> str:
        self.close_files()
        path = os.path.join(self.path, name)
        if not os.path.isfile(path):
            return ""
        with self.real_open(path, "rb") as file:
            return decoded(file.read(4096))


def leave(code: object = None) -> None:
    raise SystemExit(code)


async def skip_sleep(delay: float, result: object = None) -> object:
    return result


def remove_distractions(patches: Patches, text: str) -> None:
    """Waiting and clearing the screen do nothing, and the terminal has a size."""
    patches.set(time, sleep=lambda seconds: None)
    patches.set(builtins, exit=leave, quit=leave)
    patches.set(os, system=lambda command: 0, startfile=lambda *_: None,
                get_terminal_size=lambda *_: os.terminal_size((80, 24)))
    patches.set(sys, argv=["eleve.py"])
    if "asyncio" in text:
        import asyncio
        patches.set(asyncio, sleep=skip_sleep)
    if "testmod" in text:  # It would test the runner, which is the true __main__.
        import doctest
        patches.set(doctest, testmod=lambda *_, **__: doctest.TestResults(0, 0))
    if "subprocess" in text:
        import subprocess
        patches.set(subprocess, call=lambda *_, **__: 0,
                    run=lambda *values, **_: subprocess.CompletedProcess(values, 0, "", ""))
