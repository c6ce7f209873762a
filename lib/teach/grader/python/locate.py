"""Tells where the interpreter behind `python3` lives, through any shim or virtual environment.

It writes its JSON itself, as importing json would take longer than all the rest.
"""
import os
import site
import sys

ESCAPES = {code: "\\u%04x" % code for code in list(range(32)) + [ord('"'), ord("\\")]}


def quoted(*paths: str) -> str:
    return ", ".join('"%s"' % path.translate(ESCAPES) for path in paths)


marker = sys.stdin.readline().split('"')[3]
packages = [os.path.realpath(path) for path in sys.path + [site.getusersitepackages()]
            if path.endswith("-packages") and os.path.isdir(path)]
reply = '{"version": %s, "executable": %s, "prefixes": [%s], "packages": [%s]}\n' % (
    list(sys.version_info[:2]), quoted(os.path.realpath(sys.executable)),
    quoted(sys.base_prefix, sys.base_exec_prefix), quoted(*packages))
sys.stdout.buffer.write((marker + reply).encode("utf-8", "surrogateescape"))
