"""Assignments whose reference is a teacher's key."""
import csv
import json
import re
import subprocess
import sys

import pytest

from running import SAMPLES, graded, teach, written
from small_keys import (CLASS, DRAW, MASK, SCRIPT, class_of, edit, findings, from_key, from_text,
                        looped, points_in)

KEYS = sorted((SAMPLES / "keys").iterdir())
CASES = SAMPLES / "key_cases"
MISTAKES = ("copies_not_counted placed_copy_cancels last_letter_skipped first_copy_only "
            "wrong_word_searched nothing_misplaced placed_copy_counts_twice one_pass_over_guess "
            "one_pass_over_target rightmost_copy_marked unplaced_not_used_up").split()

# A sample's teste_mot, under the name and in the notation of keys/reponse_etoiles.
ADAPTER = '''
def reponse(secret, essai):
    return "".join("_" if mark == "." else mark.lower() if mark.isupper() else "*"
                   for mark in teste_mot(essai.upper(), secret.upper()))
'''


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key.name)
def test_from_key_to_graded_class(key, tmp_path):
    file, notes = from_key(key / "corrige.py", tmp_path)
    assert ("Check your key" in notes) == (key.name == "cle_fautive")
    reports = graded(key / "class", "--assignment", file)
    with open(key / "expected.tsv", encoding="utf-8") as table:
        assert {name: findings(report) for name, report in reports.items()} == {
            row["file"]: set(re.findall(r"[\w?]+", row["must_fail"]))
            for row in csv.DictReader(table, delimiter="\t")}

    text = teach("tests", "--assignment", file, "--no-sandbox").stdout
    assert not any(f"\ndef {name}(" in text for name in points_in(file))
    right = [key / "class" / name for name, report in reports.items() if not findings(report)]
    tests = written(tmp_path / "tests.py", text)
    program = right[0] if right else key / "corrige.py"
    assert subprocess.run([sys.executable, tests, program]).returncode == 0


@pytest.mark.parametrize("name, functions, lost", [
    ("won_read_as_contains", "tout_vu trous jouer", "tout_vu"),
    ("plain_function", "trous encore_libres jouer", "encore_libres"),
    ("mask_spacing", "trous jouer", "trous?"),
    ("english_ending", "jouer", "jouer"),
    ("helper_fault_charged_twice", "couleurs jouer", "couleurs?"),
    ("hangman_read_as_wordle", "trous dessine", ""),
    ("key_rule_overridden", "couleurs", ""),
    ("message_read_as_mask", "annonce_defaite", ""),
    ("fixed_secret", "couleurs main", ""),
    ("mask_alone_unrecognised", "trous", ""),
    ("comma_import", "tire trous", ""),
    ("mastermind", "pions_noirs bilan", "")])
def test_keys_that_1_0_misread(name, functions, lost, tmp_path):
    key, copies = CASES / name / "corrige.py", CASES / name / "copies"
    file, _ = from_key(key, tmp_path)
    (report,) = graded(copies if copies.exists() else key, "--assignment", file).values()
    assert set(report["functions"]) == set(functions.split())
    assert findings(report) == set(lost.split())


def test_mistakes_are_named_in_the_keys_notation(tmp_path):
    file, _ = from_key(SAMPLES / "keys/reponse_etoiles/corrige.py", tmp_path)
    reports = class_of(tmp_path, file, **{
        mistake: (SAMPLES / f"motus/changes/{mistake}.py").read_text(encoding="utf-8") + ADAPTER
        for mistake in MISTAKES})
    assert [report["functions"]["reponse"].get("mistake")
            for report in reports.values()] == MISTAKES


def test_a_key_that_miscounts_is_told(tmp_path):
    _, notes = from_key(SAMPLES / "keys/cle_fautive/corrige.py", tmp_path)
    assert "where the usual rule gives" in notes and "Copies are not counted" in notes


def test_stated_points_are_kept_and_provided_functions_have_none(tmp_path):
    file, _ = from_key(SAMPLES / "keys/fichier_et_couleurs/corrige.py", tmp_path)
    assert points_in(file)["juger"] == 5
    given = "def double(n):\n    return 2 * n\n"
    skeleton = written(tmp_path / "depart.py", given + "def trous(mot, lettres):\n    pass\n")
    points = points_in(from_text(given + MASK, tmp_path, "--skeleton", skeleton))
    assert points["trous"] > 0 == points.get("double", 0)


def test_a_script_is_graded_rule_by_rule(tmp_path):
    file = from_text(SCRIPT, tmp_path)
    programs = {"other_words": SCRIPT.replace("Lettre ?", "À toi :").replace("Gagné", "Bravo"),
                "seven_lives": SCRIPT.replace('"", 6', '"", 7'),
                "repeat_costs": SCRIPT.replace("continue", "vies -= 1\n        continue")}
    assert [findings(report) for report in class_of(tmp_path, file, **programs).values()] == [
        set(), {"__main__"}, {"__main__"}]
    edit(file, r"(?s)points = \d+\nrules = \[.*?\n\]", "rules = { win = 2, loss = 1, repeat = 1 }")
    assert class_of(tmp_path, file, **programs)["repeat_costs"]["points"] == 3
    edit(file, ", repeat = 1", "")
    assert not findings(class_of(tmp_path, file, **programs)["repeat_costs"])


def test_a_function_of_the_secret_meets_letters_that_the_keys_words_lack(tmp_path):
    key = ('def voyelles(mot):\n    return sum(lettre in "aeiouy" for lettre in mot)\n'
           + SCRIPT.replace("trouvees, vies =", "print(voyelles(secret))\ntrouvees, vies ="))
    reports = class_of(tmp_path, from_text(key, tmp_path), right=key,
                       no_u=key.replace("aeiouy", "aeioy"), no_y=key.replace("aeiouy", "aeiou"))
    assert [findings(report) for report in reports.values()] == [set(), {"voyelles"}, {"voyelles"}]


def test_each_letter_of_a_constant_is_tried(tmp_path):
    key = 'VOYELLES = "aeiou"\n' + SCRIPT.replace("vies -= 1", "vies -= 1 + (lettre in VOYELLES)")
    key = key.replace("if vies else", "if vies > 0 else")
    reports = class_of(tmp_path, from_text(key, tmp_path), right=key, **{
        vowel: key.replace("aeiou", "aeiou".replace(vowel, "")) for vowel in "aiou"})
    assert [findings(report) for report in reports.values()] == [set()] + [{"__main__"}] * 4


def test_the_accents_that_a_function_lists_are_tried(tmp_path):
    key = ('def sans_accent(mot):\n'
           '    return "".join({"é": "e", "ç": "c"}.get(lettre, lettre) for lettre in mot)\n')
    reports = class_of(tmp_path, from_text(key, tmp_path), right=key,
                       wrong=key.replace(', "ç": "c"', ""))
    assert [findings(report) for report in reports.values()] == [set(), {"sans_accent?"}]


@pytest.mark.parametrize("files", [
    {"corrige.py": "from outils import *\ntrous = trous('a', '')\n" + SCRIPT, "outils.py": MASK},
    {"corrige.py": SCRIPT + 'int(input("Rejouer ? 0 ou 1 "))\n'},
    {"corrige.py": SCRIPT + "input()\n"},
    {"corrige.py": SCRIPT + 'input("Une lettre pour fermer : ")\n'},
    {"corrige.py": SCRIPT + 'input("Tapez oui pour une revanche : ")\n'},
    {"corrige.py": 'import os\nassert not os.path.exists("fin")\n' + SCRIPT + 'open("fin", "w")\n'},
    {"corrige.py": looped("while True:")},
    {"corrige.py": looped('while input("1 : partie, 2 : fin ") != "2":')},
    {"corrige.py": looped('while input("Start a game (y/n): ") == "y":')},
    {"corrige.py": 'while input("Niveau : ") != "facile":\n    pass\n'
                   'int(input("Longueur : "))\nint(input("Essais : "))\n' + SCRIPT},
    {"corrige.py": SCRIPT.replace("secret = " + DRAW, 'def _tire():\n'
                                  '    mots = ["a", "pomme", "table", "verre"] * 50\n'
                                  "    mot = mots[random.randint(0, 199)]\n"
                                  "    return mot if len(mot) == 5 else _tire()\n"
                                  "secret = _tire()")},
    {"corrige.py": "from jeu import outils\n" + SCRIPT, "jeu/outils.py": MASK},
    {"corrige.py": SCRIPT.replace("secret = ", "random.seed()\nsecret = ")},
    {"corrige.py": "from unidecode import unidecode\n" + SCRIPT.replace(
        'input("Lettre ? ")', 'unidecode(input("Lettre ? "))')},
    {"corrige.py": SCRIPT.replace('secret = random.choice(["pomme", "table", "verre", "livre"])',
                                  'secret, _ = random.choice([("pomme", 1), ("verre", 2)])')},
    {"corrige.py": SCRIPT.replace(DRAW, 'open("mots.txt").read().split()[random.randrange(1, 4)]'),
     "mots.txt": "pomme\ntable\nverre\nlivre\n"},
    {"corrige.py": SCRIPT.replace("secret = " + DRAW, 'mots = open("mots.txt").readlines()\n'
                                  "secret = mots[random.randint(1, len(mots))].strip()"),
     "mots.txt": "".join(f"{letter}able\n" for letter in "cfrstjdgmp")},
], ids=["modules", "own_replay", "last_pause", "closing", "wants_a_yes", "writes", "endless",
        "menu", "asks_to_start", "three_settings", "draws_again", "package", "seeded", "unidecode",
        "pairs", "unsteered_draw", "draw_from_one"])
def test_a_key_has_full_marks_on_its_own_assignment(files, tmp_path):
    (tmp_path / "class").mkdir()
    for pupil in ("key", "wrong"):
        for name, text in files.items():
            written(tmp_path / "class" / pupil / name,
                    text if pupil == "key" else text.replace('"", 6', '"", 7'))
    file, _ = from_key(tmp_path / "class/key/corrige.py", tmp_path)
    reports = graded(tmp_path / "class", "--assignment", file)
    assert [findings(report) for report in reports.values()] == [set(), {"__main__"}]


def test_a_notebook_serves_as_key_and_as_skeleton(tmp_path):
    def notebook(name, *codes):
        cells = [{"cell_type": "markdown", "source": ["# Le pendu"]}]
        cells += [{"cell_type": "code", "source": code.splitlines(True)} for code in codes]
        return written(tmp_path / name, json.dumps({"cells": cells, "nbformat": 4}))
    given = "def double(n):\n    return 2 * n"
    file, _ = from_key(notebook("corrige.ipynb", "%matplotlib inline", given, MASK), tmp_path,
                       "--skeleton", notebook("depart.ipynb", given))
    assert points_in(file)["trous"] > 0 == points_in(file).get("double", 0)
    reports = class_of(tmp_path, file, right=given + "\n" + MASK,
                       wrong=given + "\n" + MASK.replace(" in lettres", " not in lettres"))
    assert [findings(report) for report in reports.values()] == [set(), {"trous"}]


def test_methods_are_graded(tmp_path):
    reports = class_of(tmp_path, from_text(CLASS, tmp_path), right=CLASS,
                       wrong=CLASS.replace("return lettre in", "return lettre not in"))
    assert [findings(report) for report in reports.values()] == [set(), {"Pendu.propose"}]


def test_one_ruling_settles_all_who_behave_alike(tmp_path):
    file = from_text(MASK, tmp_path)
    spaced = MASK.replace('""', '" "')
    programs = {"a": spaced, "b": spaced.replace("lettres", "vues"),
                "c": MASK.replace(" in lettres", " not in lettres")}
    a, b, c = (report["functions"]["trous"]
               for report in class_of(tmp_path, file, **programs).values())
    assert a["status"] == "check" and a["behaviour"] == b["behaviour"] != c["behaviour"]
    table = teach("grade", tmp_path / "class", "--assignment", file, "--no-sandbox").stdout
    edit(file, r"\Z", table[table.index("[[ruling]]"):].replace("points = 2", "points = 1.5"))
    assert [(report["points"], report["status"])
            for report in class_of(tmp_path, file, **programs).values()] == [
        (1.5, "graded"), (1.5, "graded"), (0, "graded")]


def test_what_most_of_the_class_does_is_to_check(tmp_path):
    wrong = MASK.replace(" in lettres", " not in lettres")
    reports = class_of(tmp_path, from_text(MASK, tmp_path), a=wrong, b=wrong, c=wrong, d=wrong)
    assert all(findings(report) == {"trous?"} for report in reports.values())


def test_a_pupils_time_is_bounded(tmp_path):
    slow = MASK.replace("    return", "    import time\n    end = time.process_time() + 0.08\n"
                        "    while time.process_time() < end:\n        pass\n    return")
    report = class_of(tmp_path, from_text(MASK, tmp_path), "--time-limit", "0.1", slow=slow)["slow"]
    assert findings(report) == {"trous?"}
    assert "used up its time" in report["functions"]["trous"]["message"]


def test_the_key_gives_a_skeleton_a_transcript_and_verdicts(tmp_path):
    key = ["--key", SAMPLES / "keys/reponse_etoiles/corrige.py", "--no-sandbox"]
    skeleton = teach("skeleton", *key).stdout
    assert "def reponse(secret, essai):" in skeleton and ">>> reponse(" in skeleton
    assert "return" not in skeleton
    compile(skeleton, "skeleton.py", "exec")
    assert "_erre" in teach("verdict", *key, "terre", "verre").stdout
    assert "_erre" in teach("transcript", *key, "--target", "verre", "terre", "verre").stdout
    file, _ = from_key(key[1], tmp_path)
    assert teach("skeleton", "--assignment", file, "--no-sandbox").stdout == skeleton
    for form in ("doctest", "csv", "json"):
        assert "reponse(" in teach("tests", "--assignment", file, "--as", form, key[2]).stdout


@pytest.mark.parametrize("text, remedy", [("def f(:\n", "line 1: Python cannot read it"),
                                          ("import introuvable\n", "cannot be imported"),
                                          ("x = 1\n", "give its functions doctests"),
                                          ("while 1: input()\n", "make it stop after a win")])
def test_a_key_that_cannot_serve_gets_the_remedy(text, remedy, tmp_path):
    key = written(tmp_path / "corrige.py", text)
    assert remedy in teach("assignment", "--key", key, "--no-sandbox", code=2).stderr
