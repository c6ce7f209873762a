"""Runs clang-tidy on a build's units, apart from those that have passed before as they are now.

Usage, from the checkout's root: tidy.py BUILD_FOLDER PATTERN

A pass is kept under a digest of all that clang-tidy reads: its own program, its configuration, the
unit's command, and every file that the unit includes, with its comments. The checkout's path is
left out, so that every clone shares the cache. A failure is never kept.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path.cwd()
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "motus-tidy"
# Compiler warnings are left to the build: Clang finds deprecated calls inside libstdc++ 12.
TIDY = ["clang-tidy-19", "--quiet", "--config-file=.clang-tidy", "--extra-arg=-Wno-error"]

Unit = dict[str, str]  # An entry of compile_commands.json.


def digest(*parts: bytes) -> str:
    """The same in every checkout."""
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.replace(bytes(ROOT) + b"/", b"\0")).digest())
    return total.hexdigest()


def tool_digest() -> str:
    program = Path(shutil.which(TIDY[0]) or TIDY[0])
    version = subprocess.check_output([program, "--version"]).partition(b"Host CPU")[0]
    files = [program, ROOT / ".clang-tidy", Path(__file__)]
    return digest(version, *(file.read_bytes() for file in files))


def included_files(units: list[Unit], build: Path) -> dict[str, set[str]]:
    """By source file. One that cannot be preprocessed is left out, for clang-tidy to explain."""
    database = build / "tidy_commands.json"
    as_tidy_reads = [{**u, "command": u["command"] + " -D__clang_analyzer__"} for u in units]
    database.write_text(json.dumps(as_tidy_reads))
    scan = subprocess.run(
        ["clang-scan-deps-19", f"-compilation-database={database}", "-format=make"],
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    included: dict[str, set[str]] = {}
    for rule in scan.stdout.replace("\\\n", " ").splitlines():
        words = re.findall(r"(?:\\ |\S)+", rule.partition(": ")[2])
        files = [re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in words]
        included.setdefault(files[0], set()).update(files)
    return included


def keys(units: list[Unit], build: Path) -> dict[str, str]:
    """The digest of each source file's run."""
    tool = tool_digest()
    included = included_files(units, build)
    contents = {file: digest(os.fsencode(file), Path(file).read_bytes())
                for file in set().union(*included.values())}
    result = {}
    for source, files in included.items():
        commands = [f"{u['directory']}/ {u['command']}" for u in units if u["file"] == source]
        parts = [tool, *commands, *sorted(contents[file] for file in files)]
        result[source] = digest(*(part.encode() for part in parts))
    return result


def passes(source: str, build: Path) -> bool:
    run = subprocess.run([*TIDY, "-p", str(build), source], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout + run.stderr, end="", flush=True)
    return run.returncode == 0


def main(build: Path, pattern: str) -> int:
    units = [unit for unit in json.loads((build / "compile_commands.json").read_text())
             if re.search(pattern, unit["file"]) and not re.search(
                 r"packed_lists|/translations/", unit["file"])]
    sources = sorted({unit["file"] for unit in units})
    if not sources:
        print(f"clang-tidy: no unit of {build}/compile_commands.json matches {pattern}")
        return 1
    before = keys(units, build)
    due = [s for s in sources if s not in before or not (CACHE / before[s]).exists()]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = [s for s, ok in zip(due, pool.map(lambda s: passes(s, build), due)) if ok]

    # A file that was saved meanwhile may not be the one that passed.
    after = keys([unit for unit in units if unit["file"] in passed], build) if passed else {}
    CACHE.mkdir(mode=0o700, parents=True, exist_ok=True)
    for source, key in after.items():
        if key == before.get(source):
            (CACHE / key).touch()
    failed = len(due) - len(passed)
    print(f"clang-tidy: {len(sources) - len(due)} unchanged, {len(passed)} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2]))
