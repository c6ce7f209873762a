"""Tells where the interpreter behind `python3` lives, through any shim or virtual environment."""
import json
import os
import site
import sys

sys.stdout.write(json.loads(sys.stdin.readline())["marker"] + json.dumps({
    "version": list(sys.version_info[:2]),
    "executable": os.path.realpath(sys.executable),
    "prefixes": [sys.base_prefix, sys.base_exec_prefix],
    "packages": [os.path.realpath(path) for path in sys.path + [site.getusersitepackages()]
                 if path.endswith("-packages") and os.path.isdir(path)],
}) + "\n")
