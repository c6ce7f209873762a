"""The keyboard, the screen and the clock that a pupil's code sees."""
from __future__ import annotations

import _thread
import builtins
import getpass
import io
import itertools
import re
import signal
import sys
import threading
import time
import traceback
from typing import Any, Callable, Iterator, NoReturn

from pupil_source import PUPIL_FILE

KEPT_BYTES = 1 << 14  # Between two answers: the start and the end of what is printed.
FLOOD_BYTES = 1 << 21

# Questions that no assignment asks and many pupils add. They are answered outside the script.
PAUSE = re.compile(r"\W*(appu|press|tape\w* sur)(?!.* o[ur] ).*(entr[ée]e|enter|touche|key)", re.I)
YES_OR_NO = re.compile(r"rejou|recommenc|(autre|nouvelle) partie|\b(o|oui|y|yes) ?/ ?n"
                       r"|^\W*(encore|(on )?continuer?|une autre)( une fois)? ?\?", re.I)
ASKS_NAME = re.compile(r"\b(pr[ée]nom|pseudo|(ton|votre) nom)\b", re.I)
ABOUT_SCORES = re.compile(r"score|classement", re.I)
PLAYER_NAME = "Joueur"
MENU_ANSWERS = ("1", "", "2", "6", "o", "normal", "facile", "moyen", "f")

SPELLINGS = {"o": ("o", "oui", "O", "OUI", "Oui", "y", "Y", "yes"),
             "n": ("n", "non", "N", "NON", "Non", "no")}
NUMBERED = {"o": r"oui|rejou|continu|recommenc|sauv|enregistr", "n": r"non|arr[êe]t|quitt|stop"}


def spell(answer: str, question: str, compared: list[tuple[int, str]]) -> str:
    """Yes or no as this program wants it: a number that `question` offers, or else the spelling
    that its code compares with nearest to the line that asks."""
    if answer not in SPELLINGS:
        return answer
    numbers = {key: re.findall(rf"\b([012])\W+(?:pour |si )?(?:{words})", question, re.I)
               for key, words in NUMBERED.items()}
    if all(numbers.values()):
        return str(numbers[answer][-1])
    asking = next((line for frame, line in traceback.walk_stack(sys._getframe())
                   if frame.f_code.co_filename == PUPIL_FILE), 0)
    near = [(abs(line - asking), SPELLINGS[answer].index(word)) for line, word in compared
            if word in SPELLINGS[answer]]
    return SPELLINGS[answer][min(near)[1]] if near else answer


class Stop(BaseException):
    """Ends the pupil's code. Each of its `except` clauses is made to let this through."""


class Wire(io.BufferedIOBase):
    """Under sys.stdin and sys.stdout, so that they can be wrapped and reconfigured as usual."""

    def __init__(self, console: Console) -> None:
        self.console = console

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def read1(self, size: int = -1) -> bytes:
        return (self.console.input() + "\n").encode()

    def read(self, size: int | None = -1) -> bytes:
        return self.read1()

    def write(self, data: Any) -> int:
        self.console.record(bytes(data))
        return len(data)

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass


class Console:
    """Types the scripted answers, and records what is printed between two of them."""

    def __init__(self) -> None:
        self.said = [bytearray()]
        self.written = 0
        self.stopped = ""
        self.deadline: float | None = None
        self.next_answer: Callable[[], str | None] = lambda: None
        self.answers_extras = False
        self.menu: Iterator[str] | None = None
        self.asks_yes_or_no = False  # In hangman, "o" and "n" are letters.
        self.compared_strings: list[tuple[int, str]] = []
        self.screen = self.new_stream()
        signal.signal(signal.SIGINT, self.on_timer)
        threading.Thread(target=self.watch, daemon=True).start()

    def new_stream(self) -> io.TextIOWrapper:
        wire: Any = Wire(self)
        return io.TextIOWrapper(wire, "utf-8", "replace", newline="\n")

    def watch(self, sleep: Callable[[float], None] = time.sleep) -> None:
        # Processor time, so that a busy machine costs nothing; a thread, so that Windows has it.
        while True:
            sleep(0.05)
            if self.is_late():
                _thread.interrupt_main()

    def is_late(self) -> bool:
        deadline = self.deadline
        return deadline is not None and time.process_time() > deadline

    def on_timer(self, *_: object) -> None:
        if self.is_late():
            self.stop("time")

    def stop(self, reason: str) -> NoReturn:
        self.stopped = self.stopped or reason
        self.deadline = time.process_time() + 0.5  # The time to unwind.
        raise Stop()

    def keep_stopping(self) -> None:
        if self.stopped:
            raise Stop()

    def record(self, data: bytes) -> None:
        self.said[-1] += data
        if len(self.said[-1]) > KEPT_BYTES:
            del self.said[-1][KEPT_BYTES // 2:-KEPT_BYTES // 2]
        self.written += len(data)
        if self.written > FLOOD_BYTES and self.deadline is not None:
            self.stop("flood")

    def flush(self) -> None:
        for stream in (self.screen, sys.stdout):
            try:
                stream.flush()
            except (AttributeError, ValueError):
                pass

    def expect_a_menu(self) -> None:
        """Until `menu` is reset, questions are taken for a level or a name to choose."""
        self.menu = itertools.islice(itertools.cycle(MENU_ANSWERS), 40)

    def input(self, prompt: object = "", stream: object = None) -> str:
        self.keep_stopping()
        self.flush()
        self.record(str(prompt).encode("utf-8", "replace"))
        screen = self.said[-1][-400:].decode("utf-8", "replace").rstrip()
        question = screen.rpartition("\n")[2]
        self.record(b"\n")
        if self.answers_extras and PAUSE.match(question):
            return ""
        if self.answers_extras and len(self.said) == 1 and ASKS_NAME.search(question):
            return PLAYER_NAME
        if self.menu is not None:
            for choice in self.menu:
                return choice
        answer = self.next_answer()
        if answer is not None:
            self.said.append(bytearray())
            return spell(answer, screen, self.compared_strings) if self.asks_yes_or_no else answer
        if self.answers_extras and YES_OR_NO.search(question):
            answer = "o" if ABOUT_SCORES.search(question) else "n"
            return spell(answer, screen, self.compared_strings)
        self.stop("starved")

    def run(self, action: Callable[[], object], seconds: float) -> tuple[str, Any]:
        """How `action` ended, and the value that it returned or the exception that it raised."""
        try:
            self.screen.flush()
        except ValueError:  # The pupil detached it.
            self.screen = self.new_stream()
        self.said, self.written, self.stopped = [bytearray()], 0, ""
        sys.stdin, sys.stdout, sys.stderr = self.new_stream(), self.screen, self.screen
        setattr(builtins, "input", self.input)
        setattr(getpass, "getpass", self.input)
        result: tuple[str, Any]
        try:
            self.deadline = time.process_time() + seconds
            try:
                result = "returned", action()
            finally:
                self.deadline = None
        except MemoryError:
            result = "memory", None
        except SystemExit:
            result = "exited", None
        except BaseException as error:
            result = "raised", error
        self.deadline = None
        self.flush()
        return (self.stopped, None) if self.stopped else result
