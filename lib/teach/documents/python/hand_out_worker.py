"""Comes first in the handed-out tests, so that a worker loads neither the judge nor the cases."""
from __future__ import annotations

import sys

from pupil_runner import serve_runner

WORKER_OPTION = "--worker"

if __name__ == "__main__" and sys.argv[1:] == [WORKER_OPTION]:
    serve_runner()
