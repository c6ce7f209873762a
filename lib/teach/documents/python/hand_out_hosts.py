"""Where the handed-out tests run a pupil's code: in another process, or failing that here."""
from __future__ import annotations

import json
import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from typing import Any

from hand_out_worker import WORKER_OPTION
from judge import Record
from pupil_runner import Runner
from pupil_world import decoded

REPLY_MARKER = "motus-reply:"
CALL_SECONDS = 2.0
SILENCE_SECONDS = 20.0
MOST_BYTES = 16 << 20


def read_bytes(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def read_start(path: str | None, suite: Record) -> Record:
    """The program, and the files beside it that it names. A notebook's is the current folder."""
    home = os.path.dirname(os.path.abspath(path or "eleve.py"))
    source = text = decoded(read_bytes(path)) if path else ""
    files = {name: content.encode() for name, content in suite["files"].items()}
    beside: list[str] = []
    for folder, inner, names in os.walk(home):
        inner[:] = [name for name in inner if name in source and folder == home]
        beside += [os.path.join(folder, name) for name in names]
    for _ in range(3):  # A helper module may name others.
        for file in list(beside):
            name = os.path.relpath(file, home).replace(os.sep, "/")
            stem, ending = os.path.splitext(os.path.basename(name).lower())
            is_wanted = name in files or (stem in text.lower() if path else
                                          ending in (".txt", ".csv", ".json"))
            if "key" in suite and name in suite["files"] and ending != ".py":
                continue  # The cases were made with the key's own.
            if is_wanted and os.path.isfile(file) and os.path.getsize(file) < MOST_BYTES:
                beside.remove(file)
                files[name] = read_bytes(file)
                text += decoded(files[name]) if ending == ".py" else ""
    return {"marker": REPLY_MARKER, "seconds": CALL_SECONDS, "source": source, "packages": [],
            "files": {name: data.decode("latin-1") for name, data in files.items()},
            "word_file": suite["word_file"], "has_key": "key" in suite,
            "limits": {"RLIMIT_AS": 1 << 30}}


class Worker:
    """The file of the tests again, in another process and another folder."""

    def __init__(self, start: Record, own_file: str) -> None:
        self.request, self.own_file = start, own_file
        self.process: subprocess.Popen[bytes] | None = None

    def start(self) -> Record:
        self.close()
        self.scratch = tempfile.mkdtemp()
        self.process = subprocess.Popen(
            [sys.executable, "-B", "-X", "utf8", self.own_file, WORKER_OPTION],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=self.scratch,
            env={**os.environ, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"})
        self.replies: queue.Queue[Record] = queue.Queue()
        threading.Thread(target=self.listen, args=(self.process.stdout, self.replies),
                         daemon=True).start()
        return self.ask(self.request)

    @staticmethod
    def listen(lines: Any, replies: queue.Queue[Record]) -> None:
        with lines:
            for line in lines:
                if line.startswith(REPLY_MARKER.encode()):
                    replies.put(json.loads(line[len(REPLY_MARKER):]))
        replies.put({"outcome": "crashed"})

    def ask(self, request: Record) -> Record:
        assert self.process and self.process.stdin
        reply: Record = {}
        try:
            self.process.stdin.write(json.dumps(request).encode() + b"\n")
            self.process.stdin.flush()
            while "outcome" not in reply:
                reply.update(self.replies.get(timeout=SILENCE_SECONDS))
        except OSError:
            reply["outcome"] = "crashed"
        except queue.Empty:
            reply["outcome"] = "time"
        return reply

    def close(self) -> None:
        process, self.process = self.process, None
        if process and process.stdin:
            process.kill()
            process.wait()
            shutil.rmtree(self.scratch, ignore_errors=True)
            with suppress(OSError):
                process.stdin.close()


class OwnInterpreter:
    """For a browser or a notebook. All that the runner changes is put back when it is closed."""

    def __init__(self, start: Record, notebook: dict[str, Any] | None) -> None:
        self.request, self.notebook = start, notebook
        self.home = os.getcwd()
        self.runner: Runner | None = None
        self.statement: Record = {}

    def start(self) -> Record:
        self.close()
        self.scratch = tempfile.mkdtemp()
        os.chdir(self.scratch)
        self.runner = Runner(self.request, self.statement.update, False, self.notebook)
        return {"outcome": "returned"}

    def ask(self, request: Record) -> Record:
        assert self.runner
        self.statement.clear()
        try:
            reply = json.loads(json.dumps(self.runner.handle(json.loads(json.dumps(request)))))
        except Exception:  # The pupil's code broke the runner, as it could in any process.
            reply = {"outcome": "crashed"}
        return {**self.statement, **reply}

    def close(self) -> None:
        runner, self.runner = self.runner, None
        if runner:
            runner.close()
            os.chdir(self.home)
            shutil.rmtree(self.scratch, ignore_errors=True)
