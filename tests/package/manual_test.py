"""Runs the examples of the manual, and follows its links. tests/python runs those of the module."""
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SAMPLES = ROOT / "tests/teach/submissions"

# These change the machine. The checks of the packages and of the wheel do the same in a folder.
INSTALLS = re.compile(r"^(sudo|pip|cmake --install) .*", re.M)

STAND_INS = {
    # The programs are built already, and ./dev test is what runs this.
    "dev": f'''"{ROOT}/dev" help | grep -q "^  $1 " || exit
[ "$1" != run ] || {{ shift; exec "$@"; }}''',
    # Runs the tasks of a job one after the other.
    "sbatch": '''tasks=1
for word; do case $word in --array=1-*) tasks=${word#*=1-};; esac; done
for task in $(seq $tasks); do SLURM_ARRAY_TASK_ID=$task sh -c "$word" >&2 || exit; done
echo 1''',
}

FILES = {
    "animaux.txt": "lapin\ncheval\nrenard\n",
    "liste.txt": "élève\nmaison\n",
    "past.txt": "banane\nmaison\nchemin\n",
    "share.txt": "SUTOM #1 3/6\n\n🟥🟦🟡🟦🟦🟦\n🟥🟥🟦🟡🟡🟦\n🟥🟥🟥🟥🟥🟥\n",
    "sanat.txt": "pöytä\npitki\ntalvi\n",
    "slova.txt": "книга\nслово\nпочта\n",
    "nerdle.txt": "54-36=18\n12+35=47\n9*8-2=70\n10+15=25\n",
    "feuille.csv": "Identifiant,Nom complet,Statut,Note,Note maximale\nParticipant1,plain,,,20\n",
}


def blocks_of(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", page.read_text(encoding="utf-8"), re.M | re.S)


def pages_with(*kinds):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if any(kind in kinds for kind, _ in blocks_of(page))],
        ids=lambda page: page.name)


@pytest.fixture
def shell(tmp_path):
    """Runs a script in a folder that has the files which the manual names."""
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    for name, script in STAND_INS.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    shutil.copytree(SAMPLES / "motus/correct", tmp_path / "copies")
    shutil.make_archive(tmp_path / "copies", "zip", tmp_path / "copies")
    shutil.copy(SAMPLES / "released/corrige.py", tmp_path)
    (tmp_path / "tests").symlink_to(ROOT / "tests")
    programs = Path(os.environ["MOTUS_TEACH"]).parent
    environment = {"PATH": f"{programs}:{tmp_path}:{os.environ['PATH']}", "LANG": "C.UTF-8",
                   "HOME": str(tmp_path)}
    has_sandbox = subprocess.run("bwrap --unshare-all --ro-bind / / true", shell=True,
                                 capture_output=True).returncode == 0

    def run(script):
        if not has_sandbox:
            script = re.sub(r"motus-teach (grade|\w+(?= --key))", r"\g<0> --no-sandbox", script)
        done = subprocess.run(["bash", "-e", "-c", INSTALLS.sub("", script)], cwd=tmp_path,
                              env=environment, stdin=subprocess.DEVNULL, capture_output=True,
                              encoding="utf-8")
        assert done.returncode == 0, f"{script}\n{done.stderr}"
        return done
    return run


@pages_with("sh", "console")
def test_each_command_runs_and_prints_what_is_shown(page, shell, tmp_path):
    for kind, text in blocks_of(page):
        if kind == "sh":
            shell(text)
        elif kind == "ts":
            (tmp_path / "words.ts").write_text(text)
        elif kind == "python" and "motus." not in text:
            shell(f"'{sys.executable}' - <<'END'\n{text}END")
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
            done = shell(command)
            pieces = map(re.escape, re.split(r"(?m)^\.\.\.\n", shown))
            assert re.match("(?:.*\n)*".join(pieces) + r"\Z", done.stdout + done.stderr), (
                f"{command}\n{done.stdout}{done.stderr}")


@pytest.mark.parametrize("name", ["analysis.md", "enseignants.md"])
def test_each_command_of_a_table_runs(name, shell):
    commands = re.findall(r"\| `(motus-\w+ [^`]*)` \|", prose_of(ROOT / "docs" / name))
    assert len(commands) > 5
    shell("\n".join(commands))


@pages_with("cpp")
def test_each_line_of_cpp_is_in_a_test(page):
    compiled = "".join((ROOT / "tests/compatibility/manual_test.cpp").read_text("utf-8").split())
    lines = [line for kind, text in blocks_of(page) if kind == "cpp" for line in text.splitlines()
             if not re.search(r"#include|int main|catch \(|std::c(out|err)", line)]
    assert [line for line in lines if "".join(line.split()) not in compiled] == []


@pages_with("toml")
def test_each_piece_of_an_assignment_is_toml(page):
    assert all(tomllib.loads(text) for kind, text in blocks_of(page) if kind == "toml")


def prose_of(page):
    return re.sub(r"(?ms)^```.*?^```$", "", page.read_text(encoding="utf-8"))


def anchors_of(page):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
            for title in re.findall(r"^#+ (.*)", prose_of(page), re.M)}


def test_every_link_leads_somewhere():
    broken = []
    for page in [*PAGES, ROOT / "CHANGELOG.md", ROOT / "data/README.md"]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose_of(page)):
            target = page.parent / path if path else page
            if not target.exists() or anchor and anchor not in anchors_of(target):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = prose_of(PAGES[0])
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
