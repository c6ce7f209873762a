"""The files, the chance and the operating system that a pupil's code sees."""
from __future__ import annotations

import builtins
import importlib.util
import os
import random
import re
import shutil
import sys
import time
import warnings
from typing import Any, Callable

NO_SECRETS = {"oui", "non", "yes", "quitter", "stop", "facile", "bravo", "dommage", "raté", "corps"}


class Folder:
    """The scratch folder, whose files are put back when the pupil's code damages them."""

    def __init__(self) -> None:
        self.path = os.getcwd()
        self.files: dict[str, bytes] = {}
        self.real_open = builtins.open
        setattr(builtins, "open", self.open)

    def open(self, file: Any, *arguments: Any, **options: Any) -> Any:
        """A path of the pupil's own computer to one of the given files leads to that file."""
        if isinstance(file, str) and not os.path.exists(file):
            name = re.split(r"[\\/]", file)[-1]
            file = os.path.join(self.path, name) if name in self.files else file
        return self.real_open(file, *arguments, **options)

    def reset(self, files: dict[str, bytes]) -> None:
        self.files = files
        os.makedirs(self.path, exist_ok=True)
        os.chmod(self.path, 0o700)
        os.chdir(self.path)
        for entry in list(os.scandir()):
            if entry.is_dir(follow_symlinks=False):
                shutil.rmtree(entry.path, ignore_errors=True)
            else:
                os.remove(entry.path)
        for name, content in files.items():
            with self.real_open(name, "wb") as file:
                file.write(content)

    def repair(self) -> None:
        try:
            os.chdir(self.path)
            if all(os.path.getsize(name) == len(data) for name, data in self.files.items()):
                return
        except OSError:
            pass
        self.reset(self.files)

    def read(self, name: str) -> str:
        path = os.path.join(self.path, name)
        if not os.path.isfile(path):
            return ""
        with self.real_open(path, encoding="utf-8-sig", errors="replace") as file:
            return file.read(4096)


class Draw:
    """While `secret` is set, it is the word that the pupil's program draws, however it draws."""

    def __init__(self) -> None:
        self.secret = ""
        self.owns_words = False  # The game takes its words from the pupil's own file.
        self.used = False
        self.seed = random.seed
        self.rig("choice", lambda items: self.among(items) or items[0])
        self.rig("choices", lambda items, *_, k=1, **__: [self.among(items) or items[0]] * k)
        self.rig("sample", lambda items, k: list(items)[:k])
        self.rig("shuffle", lambda items: None)
        self.rig("randint", lambda a, b: a)
        self.rig("randrange", lambda start, stop=None, step=1: 0 if stop is None else start)
        self.rig("random", lambda: 0.0)

    def rig(self, name: str, rigged: Callable[..., object]) -> None:
        fair = getattr(random, name)

        def draw(*values: object, **named: object) -> object:
            self.used = True
            return (rigged if self.secret else fair)(*values, **named)
        setattr(random, name, draw)

    def give_secret(self, *_: object, **__: object) -> str:
        self.used = True
        return self.secret

    def among(self, items: Any) -> str:
        """The secret, in the case of `items`, if those are the words to draw from."""
        if isinstance(items, str) or not all(isinstance(item, str) for item in items):
            return ""
        if not self.owns_words:
            return self.secret if self.secret in items else ""
        words = [item for item in items if re.fullmatch(r"[^\W\d_][\w-]{2,}", item.strip())]
        if not words or len(words) < 0.9 * len(items):
            return ""
        # A short list may as well hold answers, cheers or the parts of the hanged man.
        if len(words) < 10 and any(word.istitle() or word.lower() in NO_SECRETS for word in words):
            return ""
        return self.secret.upper() if words[0].isupper() else self.secret.lower()

    def offer_words(self, items: Any) -> Any:
        if self.owns_words and type(items) in (list, tuple) and len(items) >= 2:
            word = self.among(items)
            return type(items)([word] * len(items)) if word else items
        return items


class Colourless(str):
    """Stands in for a colour library that is not installed."""

    def __getattr__(self, name: str) -> Colourless:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, text: object = "", *_: object, **__: object) -> str:
        return str(text)


def remove_distractions(text: str) -> None:
    """Waiting and clearing the screen do nothing, and missing colours are no fault."""
    warnings.simplefilter("ignore")
    setattr(time, "sleep", lambda seconds: None)
    setattr(os, "system", lambda command: 0)
    if "subprocess" in text:
        import subprocess
        setattr(subprocess, "call", lambda *_, **__: 0)
        setattr(subprocess, "run", lambda *a, **_: subprocess.CompletedProcess(a, 0, "", ""))
    for name in ("colorama", "termcolor"):
        if name in text and importlib.util.find_spec(name) is None:
            module = type(sys)(name)
            parts = ("Fore", "Back", "Style", "init", "deinit", "just_fix_windows_console",
                     "colored")
            vars(module).update(dict.fromkeys(parts, Colourless()),
                                cprint=lambda text, *_, end="\n", **__: print(text, end=end))
            sys.modules[name] = module
