"""What is learnt from a key, and what a program that differs from it is charged."""
import itertools
import textwrap

import pytest

from running import teach, written
from small_keys import (CLASS, COLOURS, MASK, PEGS, SCRIPT, WORDS, class_of, findings, findings_by,
                        from_key, from_text, looped, points_in)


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
