"""Assignments as files that give each function a role or examples."""
import os
import shutil
import subprocess
import tempfile

import pytest

from running import SAMPLES, graded, teach, written


def test_a_teacher_who_is_not_root_grades_without_a_sandbox():
    """The limit on processes does not hold root, so root runs this as nobody."""
    nobody = {"user": 65534, "env": {"PATH": os.defpath}} if os.getuid() == 0 else {}
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        program = shutil.copy(os.environ["MOTUS_TEACH"], folder)
        shutil.copy(SAMPLES / "motus/correct/plain.py", folder)
        done = subprocess.run([program, "grade", "plain.py", "--no-sandbox", "--lang=en"],
                              cwd=folder, capture_output=True, encoding="utf-8", **nobody)
    assert "mean 17.0 out of 17" in done.stdout, done.stderr


def test_a_file_that_1_0_wrote_from_a_key_still_grades():
    folder = SAMPLES / "released"
    report = graded(folder / "corrige.py", "--assignment", folder / "sujet.toml")["corrige.py"]
    assert (report["points"], report["out_of"], report["status"]) == (11, 11, "graded")


def test_a_verdict_is_written_in_the_assignments_notation(tmp_path):
    file = written(tmp_path / "sujet.toml", '''game = "wordle"
repeats = "anywhere"
notation = { placed = "V", misplaced = "O", absent = "G" }
[[function]]
name = "analyse"
role = "verdict"
parameters = ["secret", "guess"]
''')
    assert "VOG" in teach("verdict", "--assignment", file, "AAC", "ABB").stdout


@pytest.mark.parametrize("game, target, inputs", [("motus", "BANANE", "bravos bananes banane"),
                                                  ("simple", "Valse", "Veste Valse"),
                                                  ("pendu", "feu", "e z f u")])
def test_a_printed_built_in_assignment_is_that_assignment(game, target, inputs, tmp_path):
    file = written(tmp_path / "sujet.toml", teach("assignment", "--game", game).stdout)
    for command in (["tests"], ["transcript", "--target", target, *inputs.split()]):
        built_in = teach(*command, "--game", game).stdout
        assert teach(*command, "--assignment", file).stdout == built_in


def test_examples_partial_points_and_the_teachers_items(tmp_path):
    file = written(tmp_path / "sujet.toml", '''game = "wordle"
[[function]]
name = "double"
points = 1.5
partial = true
example = [{ arguments = [2], result = 4 }, { arguments = [3], result = 6 },
           { code = "double(double(0))", result = 0 }]
[[function]]
name = "salue"
example = [{ typed = ["Zoé"], prints = "Bonjour Zoé", result = { python = "(1, 2)" } }]
[[teacher]]
name = "style"
points = 2.5
''')
    pupil = written(tmp_path / "class/a.py", "def double(n):\n    return n * n\n"
                    "def salue():\n    print('Bonjour', input('Ton prénom ? '))\n    return 1, 2\n")
    assert graded(pupil, "--assignment", file)["a.py"]["points"] == 2
    teach("grade", pupil, "--assignment", file, "--no-sandbox", "--feedback", tmp_path / "out")
    assert "style: __ / 2.5\n    mark: __ / 5" in (tmp_path / "out/a-retour.txt").read_text()


@pytest.mark.parametrize("text, remedy", [
    ('length = cinq', "line 2: this is not TOML"),
    ('tries = "6"', "line 2: tries takes a whole number from 2 to 20"),
    ('essais = 6', "line 2: essais is not a key here; use one of: name, game"),
    ('words = "absent.txt"', "line 2: there is no file absent.txt"),
    ('[function]\nname = "f"', "line 2: start each function with a line [[function]]"),
    ('[[function]]\nname = "f()"', "line 3: \"f()\" is not the name"),
    ('[[function]]\nname = "f"', "line 3: f has neither a role nor an example"),
    ('[[function]]\nname = "f"\nrole = "verdit"', "line 4: role cannot be \"verdit\"; use one of"),
    ('[[function]]\nname = "f"\nrole = "verdict"\nparameters = ["guess"]', "line 5: a function"),
    ('', "no function has points")])
def test_a_mistake_in_the_file_gets_its_line_and_the_remedy(text, remedy, tmp_path):
    file = written(tmp_path / "sujet.toml", 'game = "wordle"\n' + text)
    assert remedy in teach("tests", "--assignment", file, code=2).stderr
