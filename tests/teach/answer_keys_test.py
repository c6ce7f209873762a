"""Assignments whose reference is a teacher's key."""
import csv
import itertools
import json
import re
import subprocess
import sys
import textwrap
import tomllib

import pytest

from running import SAMPLES, graded, teach, written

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

SCRIPT = '''import random
secret = random.choice(["pomme", "table", "verre", "livre"])
trouvees, vies = "", 6
while vies > 0 and any(lettre not in trouvees for lettre in secret):
    print(" ".join(lettre if lettre in trouvees else "_" for lettre in secret))
    lettre = input("Lettre ? ")
    if lettre in trouvees:
        print("Déjà proposée")
        continue
    trouvees += lettre
    if lettre not in secret:
        vies -= 1
print("Gagné !" if vies else "Perdu, c'était " + secret)
'''

CLASS = '''class Pendu:
    def __init__(self, mot):
        self.mot, self.lettres = mot, []

    def propose(self, lettre):
        self.lettres.append(lettre)
        return lettre in self.mot

    def masque(self):
        """
        >>> jeu = Pendu("verre")
        >>> jeu.propose("e")
        True
        >>> jeu.masque()
        '_e__e'
        """
        return "".join(lettre if lettre in self.lettres else "_" for lettre in self.mot)
'''

WORDS = '''def jouer():
    secret = "verre"
    for essai in range(1, 5):
        mot = input("Mot ? ")
        print(mot, "".join(a if a == b else "." for a, b in zip(mot, secret)))
        if mot == secret:
            print("Gagné")
            return
    print("Fin de la partie")
'''

PEGS = '''import random
code = [random.choice("RVBJ") for _ in range(4)]
def demande():
    while True:
        pions = input("Pions ? ").split()
        if len(pions) == 4 and set(pions) <= set("RVBJ"):
            return pions
for essai in range(6):
    noirs = sum(a == b for a, b in zip(demande(), code))
    print(noirs, "bien placés")
    if noirs == 4:
        break
'''

COLOURS = '''import random
COULEURS = ["rouge", "vert", "bleu", "jaune", "noir"]
code = [random.choice(COULEURS) for _ in range(3)]
for essai in range(5):
    pions = input("Pions ? ").split()
    print(sum(a == b for a, b in zip(pions, code)), "bien placés")
    if pions == code:
        break
'''

DRAW = 'random.choice(["pomme", "table", "verre", "livre"])'

MASK = '''def trous(mot, lettres):
    return "".join(lettre if lettre in lettres else "_" for lettre in mot)
'''


def looped(header):
    return f"import random\n{header}\n" + textwrap.indent(SCRIPT.partition("\n")[2], "    ")


def findings(report):
    """The functions that lose points, with a ? if they are to check."""
    return {name + "?" * (mark["status"] == "check")
            for name, mark in report["functions"].items() if not mark["passed"]}


def from_key(key, folder, *options):
    done = teach("assignment", "--key", key, *options, "--no-sandbox")
    return written(folder / "sujet.toml", done.stdout), done.stderr


def from_text(text, folder, *options):
    return from_key(written(folder / "corrige.py", text), folder, *options)[0]


def class_of(folder, file, *options, **programs):
    for name, text in programs.items():
        written(folder / f"class/{name}.py", text)
    reports = graded(folder / "class", "--assignment", file, *options)
    return {name: reports[f"{name}.py"] for name in programs}


def edit(file, pattern, replacement):
    text, count = re.subn(pattern, replacement, file.read_text(encoding="utf-8"), count=1)
    assert count
    written(file, text)


def findings_by(folder, key, **programs):
    """The key has full marks; these are the findings of the others."""
    reports = class_of(folder, from_text(key, folder), key=key, **programs)
    assert not findings(reports.pop("key"))
    return [findings(report) for report in reports.values()]


def points_in(file):
    tasks = tomllib.loads(file.read_text(encoding="utf-8"))["function"]
    return {task["name"]: task["points"] for task in tasks}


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


def test_a_draw_may_name_its_list(tmp_path):
    assert findings_by(tmp_path, SCRIPT, named=SCRIPT.replace("choice([", "choice(seq=[")) == [
        set()]


def test_a_program_may_want_its_no_in_capitals(tmp_path):
    key = WORDS + 'jouer()\nwhile input("Again? (yes/no)").upper() != "NO":\n    jouer()\n'
    assert findings_by(tmp_path, key, wrong=key.replace("1, 5", "1, 6")) == [{"jouer"}]


def test_a_program_may_have_another_written_secret_than_the_key(tmp_path):
    other = WORDS.replace("verre", "table")
    assert findings_by(tmp_path, WORDS, other=other, wrong=other.replace("1, 5", "1, 6")) == [
        set(), {"jouer"}]


def test_an_echo_of_the_guess_does_not_hide_a_win_told_as_a_loss(tmp_path):
    both = WORDS.replace("return", "if essai < 4:\n                return")
    assert findings_by(tmp_path, WORDS, both=both) == [{"jouer"}]


def test_a_loss_that_every_win_also_tells_is_to_check(tmp_path):
    always = WORDS.replace("return", "break")
    assert findings_by(tmp_path, WORDS, always=always) == [{"jouer?"}]


def test_a_wrong_figure_in_the_keys_own_sentence_is_firm(tmp_path):
    key = WORDS.replace('"Gagné"', '"Gagné en", essai')
    early = key.replace('en", essai', 'en", essai - 1')
    assert findings_by(tmp_path, key, early=early,
                       left=early.replace("Gagné en", "Bravo, erreurs :")) == [
        {"jouer"}, {"jouer?"}]


def test_a_program_that_knows_one_case_only_is_to_check(tmp_path):
    key = SCRIPT.replace('input("Lettre ? ")', 'input("Lettre ? ").lower()')
    stops = SCRIPT.replace("    trouvees += ", "    assert not lettre.isupper()\n    trouvees += ")
    reports = class_of(tmp_path, from_text(key, tmp_path), lower_only=SCRIPT, stops=stops)
    assert [(findings(report), report["functions"]["__main__"]["behaviour"])
            for report in reports.values()] == [({"__main__?"}, "other_case")] * 2


def test_a_game_that_starts_again_unasked_is_to_check(tmp_path):
    asks = looped("while True:") + '    if input("Rejouer ? (o/n) ") == "n":\n        break\n'
    assert findings_by(tmp_path, SCRIPT, endless=looped("while True:"), asks=asks) == [
        {"__main__?"}, set()]


@pytest.mark.parametrize("key, found", [
    (SCRIPT, set()),
    (SCRIPT.replace("+= lettre", "+= lettre if lettre == secret else lettre[:1]"), {"__main__?"})],
    ids=["by_chance", "on_purpose"])
def test_a_whole_word_is_a_rule_only_if_the_key_means_it(key, found, tmp_path):
    first_letter = SCRIPT.replace('input("Lettre ? ")', 'input("Lettre ? ")[:1]')
    assert findings_by(tmp_path, key, first_letter=first_letter) == [found]


def test_a_secret_has_a_letter_three_times_if_the_key_has_such_a_word(tmp_path):
    words = "pomme verre carre terre botte natte salle villa ferme sucre ananas".split()
    key = MASK + f"MOTS = {words}\n"
    twice = key.replace("if lettre in lettres", "if lettre in lettres and mot.count(lettre) < 3")
    assert findings_by(tmp_path, key, twice=twice) == [{"trous"}]


def test_a_helper_with_more_parameters_is_not_surely_charged_twice(tmp_path):
    key = WORDS + "def partie():\n    jouer()\n"
    wrong = key.replace("def jouer()", "def jouer(fin=6)").replace("1, 5", "1, fin").replace(
        "    jouer()", "    jouer(6)")
    assert findings_by(tmp_path, key, wrong=wrong) == [{"jouer", "partie?"}]


def test_a_game_may_move_the_cursor_between_its_colours(tmp_path):
    key = WORDS.replace("print(mot, ", r'print("\x1b[1A\x1b[2K\x1b[32m" + ')
    assert findings_by(tmp_path, key, wrong=key.replace("1, 5", "1, 6")) == [{"jouer"}]


def test_pegs_may_be_typed_apart(tmp_path):
    assert findings_by(tmp_path, PEGS, seven=PEGS.replace("range(6)", "range(7)"),
                       any_count=PEGS.replace("len(pions) == 4 and ", "")) == [
        {"__main__"}, {"demande"}]


@pytest.mark.parametrize("secret, guess", [
    ("random.sample(COULEURS, 3)", 'input("Pions ? ").split(",")'),
    ('["vert", "noir", "vert"]', '[input("Pion ? ") for _ in range(3)]'),
    ("[COULEURS[random.randrange(0, 4)] for _ in range(3)]",
     '[COULEURS[int(chiffre) - 1] for chiffre in input("Pions ? ")]'),
    ("random.choices(COULEURS, k=3)",
     '[COULEURS["RVBJN".index(input("Pion ? "))] for _ in range(3)]')],
    ids=["names", "fixed_line_by_line", "numbers", "initials_line_by_line"])
def test_a_secret_may_be_a_list_of_colours(secret, guess, tmp_path):
    key = COLOURS.replace("[random.choice(COULEURS) for _ in range(3)]", secret).replace(
        'input("Pions ? ").split()', guess)
    chosen = key.replace(secret, "[random.choice(COULEURS) for _ in range(3)]")
    assert findings_by(tmp_path, key, chosen=chosen, six=key.replace("range(5)", "range(6)")) == [
        set(), {"__main__"}]


def test_a_list_of_colours_is_a_target_and_its_pegs_are_judged(tmp_path):
    wrong = COLOURS.replace("a == b", "a in code")
    assert findings_by(tmp_path, COLOURS, wrong=wrong) == [{"__main__"}]
    asked = ["transcript", "--key", tmp_path / "corrige.py", "--no-sandbox", "--target"]
    assert "2 bien" in teach(*asked, "noir,vert,noir", "noir bleu noir", "noir vert noir").stdout
    assert "rose" in teach(*asked, "noir,vert,rose", "noir bleu noir", code=2).stderr.lower()


def test_a_secret_of_one_long_list_stays_in_the_other(tmp_path):
    words = ["".join(word) for word in itertools.product("bcdflmprt", "aeiou", "lnrs", "aeio", "s")]
    written(tmp_path / "permis.txt", "\n".join(words))
    written(tmp_path / "secrets.txt", "\n".join(words[:-1][::-1]))
    key = (f'import random\npermis = open("permis.txt").read().split()\n'
           f'assert len(permis) == {len(words)}\n' + WORDS).replace(
        '"verre"', 'random.choice(open("secrets.txt").read().split())').replace(
        'mot = input("Mot ? ")', 'while (mot := input("Mot ? ")) not in permis:\n            pass')
    assert "its own example" not in from_key(written(tmp_path / "corrige.py", key), tmp_path)[1]
    assert findings_by(tmp_path, key, wrong=key.replace("1, 5", "1, 6")) == [{"jouer"}]


def test_a_function_may_end_the_program(tmp_path):
    key = ('def fin(vies):\n    print("Vies :", vies)\n    if not vies:\n        exit()\n'
           + SCRIPT.replace("vies -= 1", "vies -= 1\n        fin(vies)"))
    assert findings_by(tmp_path, key, goes_on=key.replace("exit()", "pass")) == [{"fin?"}]
    file = written(tmp_path / "tests.txt", teach(
        "tests", "--assignment", tmp_path / "sujet.toml", "--as=doctest", "--no-sandbox").stdout)
    assert ">>> fin(1)" in file.read_text() and ">>> fin(0)" not in file.read_text()


def test_a_method_is_called_on_the_class_that_inherits_its_constructor(tmp_path):
    key = CLASS.replace("    def masque", "class Affiche(Pendu):\n    def masque").replace(
        'Pendu("verre")', 'Affiche("verre")')
    assert findings_by(tmp_path, key, wrong=key.replace('else "_"', 'else lettre')) == [
        {"Affiche.masque"}]


def test_a_function_that_only_the_script_calls_gets_its_calls(tmp_path):
    key = WORDS + ('def note(scores, nom):\n    return scores[nom] + 1\n'
                   'jouer()\nprint(note({"Léa": 2}, "Léa"))\n')
    assert findings_by(tmp_path, key, wrong=key.replace("+ 1", "- 1")) == [{"note"}]


def test_a_variable_may_have_the_name_of_another_modules_function(tmp_path):
    written(tmp_path / "donnees.py", "vies = 6\n")
    key = "import donnees\ndef vies_de(niveau):\n    return donnees.vies - niveau\n" + (
        "def vies():\n    return 0\nassert vies_de(1) == 5\n")
    assert findings_by(tmp_path, key, wrong=key.replace("- niveau", "+ niveau")) == [{"vies_de"}]


@pytest.mark.parametrize("body", ['[input("Pion ? ") for _ in couleur]',
                                  'input("Pion ? ") == couleur or input("Un autre ? ")'])
def test_a_function_that_ends_whatever_is_typed_is_no_game(body, tmp_path):
    file = from_text(MASK + f'def pions():\n    couleur = "bleu"\n    return {body}\n', tmp_path)
    assert '"win"' not in file.read_text(encoding="utf-8")


def test_an_empty_function_of_the_key_is_not_asked_for(tmp_path):
    assert list(points_in(from_text(MASK + "def bonus():\n    pass\n", tmp_path))) == ["trous"]


def test_two_letters_that_a_key_refuses_by_chance_are_no_rule(tmp_path):
    key = "import string\n" + SCRIPT.replace(
        "if lettre in trouvees:", "if lettre in trouvees or lettre not in string.ascii_letters:")
    other = key.replace("lettre not in string.ascii_letters", "not lettre.isalpha()")
    assert findings_by(tmp_path, key, other=other) == [set()]


def test_a_function_that_the_key_itself_would_fail_is_left_to_the_teacher(tmp_path):
    key = MASK + "def code(mot):\n    import os\n    return mot + os.urandom(8).hex()\n"
    file, notes = from_key(written(tmp_path / "corrige.py", key), tmp_path)
    assert "code does not answer the same" in notes
    assert findings(class_of(tmp_path, file, key=key)["key"]) == {"code?"}


def test_a_last_message_is_read_for_what_it_tells(tmp_path):
    loss = "print(\"Perdu, c'était \" + secret)\n"
    key = SCRIPT.rpartition("print(")[0] + f"print('Gagné' * bool(vies))\nif not vies: {loss}"
    reports = class_of(tmp_path, from_text(key, tmp_path), glued=key.replace("était ", "était"),
                       both=key.replace("if not vies: print(\"Perdu,", "if vies < 6: print(\"Fin :"
                                        " le mot secret,"))
    assert [findings(report) for report in reports.values()] == [set(), {"__main__"}]


def test_a_function_that_a_repeated_letter_upsets_is_to_check(tmp_path):
    key = "def gagne(mot, lettres):\n    return all(lettre in lettres for lettre in mot)\n"
    counts = "def gagne(mot, lettres):\n    return sum(map(mot.count, lettres)) == len(mot)\n"
    reports = class_of(tmp_path, from_text(key, tmp_path), right=key, counts=counts)
    assert [findings(report) for report in reports.values()] == [set(), {"gagne?"}]


def test_a_repeated_letter_is_not_asked_of_a_function_that_the_game_spares_it(tmp_path):
    key = "def gagne(mot, lettres):\n    return set(mot) <= set(lettres)\n" + SCRIPT.replace(
        "any(lettre not in trouvees for lettre in secret)", "not gagne(secret, list(trouvees))")
    key = key.replace('"Lettre ? ")', '"Lettre ? ")[:1]')
    counts = key.replace("set(mot) <= set(lettres)", "sum(map(mot.count, lettres)) == len(mot)")
    assert findings_by(tmp_path, key, counts=counts) == [set()]


def test_a_function_that_is_wrong_in_its_own_notation_too_is_lost(tmp_path):
    key = MASK + 'def restantes(masque):\n    return masque.count("_")\n' + SCRIPT.replace(
        "    lettre = input", "    print(restantes(trous(secret, trouvees)))\n    lettre = input")
    stars = key.replace('"_"', '"*"')
    assert [found - {"__main__?"} for found in findings_by(
        tmp_path, key, stars=stars, wrong=stars.replace('count("*")', 'count("*") - 1'))] == [
        {"trous?", "restantes?"}, {"trous?", "restantes"}]


def test_a_function_that_prints_must_show_its_facts_and_say_when_it_has_none(tmp_path):
    key = '''def cherche(lettre):
    mots = [mot for mot in ["pomme", "table", "verre", "livre", "sucre"] if lettre in mot]
    if not mots:
        print("Aucun mot")
    else:
        print(*mots)
'''
    assert findings_by(tmp_path, key, reworded=key.replace("Aucun mot", "Rien"),
                       returns=key.replace("print(*mots)", "return mots"),
                       bare=key.replace("not mots", "False").replace("*mots", "mots")) == [
        set(), {"cherche"}, {"cherche?"}]


def test_a_round_is_played_with_the_arguments_that_the_keys_menu_gives(tmp_path):
    body = SCRIPT.partition("\n")[2].replace('"", 6', '"", niveau + 2')
    key = ("import random\ndef manche(niveau):\n" + textwrap.indent(body, "    ")
           + 'manche(int(input("Niveau : ")))\n')
    reports = class_of(tmp_path, from_text(key, tmp_path), right=key,
                       wrong=key.replace("niveau + 2", "niveau + 3"))
    assert [findings(report) - {"__main__"} for report in reports.values()] == [set(), {"manche"}]


def test_a_round_that_ends_on_a_question_of_its_own_is_played(tmp_path):
    body = SCRIPT.partition("\n")[2].replace('"", 6', '"", niveau + 2')
    key = ("import random\ndef manche(niveau):\n" + textwrap.indent(body, "    ")
           + '    input("Tapez oui pour une revanche : ")\nmanche(int(input("Niveau : ")))\n')
    (wrong,) = findings_by(tmp_path, key, wrong=key.replace("niveau + 2", "niveau + 3"))
    assert wrong - {"__main__"} == {"manche"}


def test_python_2_is_to_check(tmp_path):
    key = MASK + SCRIPT
    reports = class_of(
        tmp_path, from_text(key, tmp_path), raw=key.replace("input", "raw_input"),
        prints=key.replace('print("Déjà proposée")', 'print "Déjà proposée"'),
        path='FICHIER = "C:\\Users"\n' + key.replace("    return", "    print mot\n    return"))
    assert [findings(report) for report in reports.values()] == [
        {"__main__?"}, {"__main__?"}, {"trous?"}]
    assert all(report["reasons"] == ["The program seems to be written for Python 2."]
               for report in reports.values())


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
