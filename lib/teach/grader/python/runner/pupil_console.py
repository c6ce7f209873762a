"""The screen and the clock that a pupil's code sees."""
from __future__ import annotations

import _thread
import io
import re
import signal
import sys
import time
from contextlib import suppress
from types import FrameType
from typing import Any, Callable, NoReturn

from pupil_keyboard import Keyboard, question_in
from pupil_source import PUPIL_FILE, pupil_frames

KEPT_BYTES = 1 << 14  # Between two answers: the start and the end of what is printed.
FLOOD_BYTES = 1 << 21
STEPS_A_SECOND = 1e6
PATIENCE = 30  # Lines that are slow in themselves get this many times the limit, by the wall.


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
    """Records what is printed between two lines of a case, and stops code that runs too long.

    In a process of its own, a thread watches the processor time, so that a busy machine costs
    nothing. In the teachers' page, the worker sends that thread's signal. In the pupil's own
    interpreter nothing can, and each line of the pupil's code is traced and counted.
    """

    def __init__(self, has_own_process: bool) -> None:
        self.keyboard = Keyboard()
        self.before_question: Callable[[], None] = lambda: None
        self.said = [bytearray()]
        self.answers: list[str] = []  # Every line typed, but at a pause.
        self.written = self.steps = 0
        self.stopped = ""
        self.deadline: float | None = None
        self.screen = self.new_stream()
        self.traces = not has_own_process
        self.clock: Callable[[], float] = time.process_time if has_own_process else self.traced_time
        if has_own_process:
            signal.signal(signal.SIGINT, self.on_timer)
            if sys.platform != "emscripten":
                _thread.start_new_thread(self.watch, ())

    def traced_time(self) -> float:
        return self.steps / STEPS_A_SECOND + time.monotonic() / PATIENCE

    def new_stream(self) -> io.TextIOWrapper:
        wire: Any = Wire(self)
        return io.TextIOWrapper(wire, "utf-8", "replace", newline="\n")

    def watch(self, sleep: Callable[[float], None] = time.sleep) -> None:
        while True:
            sleep(0.05)
            if self.is_late():
                _thread.interrupt_main()

    def trace(self, frame: FrameType, event: str, _: object) -> Any:
        if not frame.f_code.co_filename.startswith(PUPIL_FILE):
            return None
        self.steps += 1
        if event == "line":
            self.keep_stopping()
        if self.steps % 1000 == 0:
            self.on_timer()
        return self.trace

    def is_late(self) -> bool:
        deadline = self.deadline
        return deadline is not None and self.clock() > deadline

    def on_timer(self, *_: object) -> None:
        if self.is_late():
            self.stop("time")

    def stop(self, reason: str) -> NoReturn:
        self.stopped = self.stopped or reason
        self.deadline = self.clock() + 0.5  # The time to unwind.
        if self.traces:  # Python drops a tracer that raises, and a cell's `except:` has no hook.
            sys.settrace(self.trace)
            for frame in pupil_frames():
                frame.f_trace = self.trace
        raise Stop()

    def keep_stopping(self) -> None:
        if self.stopped:
            self.stop(self.stopped)

    def record(self, data: bytes) -> None:
        self.said[-1] += data
        if len(self.said[-1]) > KEPT_BYTES:
            del self.said[-1][KEPT_BYTES // 2:-KEPT_BYTES // 2]
        self.written += len(data)
        if self.written > FLOOD_BYTES and self.deadline is not None:
            self.stop("flood")

    def flush(self) -> None:
        for stream in (self.screen, sys.stdout):
            with suppress(AttributeError, ValueError):
                stream.flush()

    def input(self, prompt: object = "", stream: object = None) -> str:
        self.keep_stopping()
        self.flush()
        self.before_question()
        self.record(str(prompt).encode("utf-8", "replace"))
        screen = re.sub(r"\x1b\[[0-9;]*m", "", self.said[-1][-500:].decode("utf-8", "replace"))
        lines = [line.strip() for line in screen.splitlines() if line.strip()] or [""]
        self.record(b"\n")
        question = question_in(lines)[-160:]
        if self.keyboard.is_past_the_game(question, screen, str(prompt)):
            self.keyboard.asked.append(question)
            self.stop("exited")
        answer, is_scripted = self.keyboard.answer(question, screen.rstrip())
        if answer is None:
            self.stop("starved")
        if is_scripted or answer:
            self.answers.append(answer)
        if is_scripted:
            self.said.append(bytearray())
        return answer

    def run(self, action: Callable[[], object], seconds: float) -> tuple[str, Any]:
        """How `action` ended, and the value that it returned or the exception that it raised."""
        try:
            self.screen.flush()
        except ValueError:  # The pupil detached it.
            self.screen = self.new_stream()
        self.said, self.answers, self.written, self.stopped = [bytearray()], [], 0, ""
        streams, tracer = (sys.stdin, sys.stdout, sys.stderr), sys.gettrace()
        sys.stdin, sys.stdout, sys.stderr = self.new_stream(), self.screen, self.screen
        result: tuple[str, Any]
        try:
            self.deadline = self.clock() + seconds
            try:
                sys.settrace(self.trace if self.traces else tracer)
                result = "returned", action()
            finally:
                self.deadline = None
        except MemoryError:
            result = "memory", None
        except SystemExit as error:
            result = "exited", error
        except BaseException as error:
            result = "raised", error
        self.deadline = None
        sys.settrace(tracer)
        self.flush()
        sys.stdin, sys.stdout, sys.stderr = streams
        return (self.stopped, None) if self.stopped else result
