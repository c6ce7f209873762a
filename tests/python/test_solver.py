import json
import os
import signal
import subprocess
import threading
from pathlib import Path

import pytest

import motus

PROGRAMS = Path(motus.__file__).parents[2] / "bin"
UMPY = {"rules": "wordle", "targets": ["bumpy", "dumpy", "jumpy"], "guesses": ["jibed", "crane"]}
SHARED = "SUTOM #1 2/6\n🟥🟦🟡🟦🟦🟦\n🟥🟥🟥🟥🟥🟥"


def printed(command):
    program, *arguments = command.split(" ") if isinstance(command, str) else command
    output = subprocess.check_output([PROGRAMS / program, *arguments, "--format=json", "--lang=en"])
    return json.loads(output)


@pytest.mark.parametrize("call, command", [
    (lambda: motus.evaluate(length=6, first_letter="b"), "motus-eval --length 6 --first-letter B"),
    (lambda: motus.evaluate("optimal", opener="balise, boucan"),
     "motus-eval --strategy optimal --opener BALISE,BOUCAN"),
    (lambda: motus.evaluate(length=(4, 5), ultra_hard=True, any_word=True),
     "motus-eval --length 4-5 --ultra-hard --any-word"),
    (lambda: motus.compare_strategies(["entropy", "optimal"], first_letter="Z"),
     "motus-eval --compare entropy,optimal --first-letter Z"),
    (lambda: motus.compare_openers(["BALISE", ["BRAVOS", "BOUCAN"]]),
     "motus-eval --compare BALISE,BRAVOS+BOUCAN"),
    (lambda: motus.evaluate("optimal", first_letter="C", any_win=True),
     "motus-eval --strategy optimal --first-letter C --any-win"),
    (lambda: motus.rank_openers(2, first_letter="Z"),
     "motus-eval --rank-openers 2 --first-letter Z"),
    (lambda: motus.rank_openers(2, opener="BALISE", opening_length=2),
     "motus-eval --rank-openers 2 --opener BALISE --opening-length 2"),
    (lambda: motus.evaluate("random", opener="BALISE"),
     "motus-eval --strategy random --opener BALISE"),
    (lambda: motus.opener_grid(game="sutom", length=5), "motus-eval --grid --for sutom --length 5"),
    (lambda: motus.advise(groups=["BALISE", "BOUCAN"]), "motus-solve --groups BALISE,BOUCAN"),
    (lambda: motus.evaluate_boards(2, games=9, seed=5), "motus-eval --boards 2 --games 9 --seed 5"),
    (lambda: motus.advise("BRAVOS=B.a...", top=3, exclude=["banane"], lacks="Z"),
     "motus-solve BRAVOS=B.a... --top 3 --exclude BANANE --lacks Z"),
    (lambda: motus.advise("CRANE=00100", game="wordle"), "motus-solve --for wordle CRANE=00100"),
    (lambda: motus.advise_boards(2, "BRAVOS=201000,200000"),
     "motus-solve --boards 2 BRAVOS=201000,200000"),
    (lambda: motus.review("bravos", "banane", share_text=SHARED),
     ["motus-solve", "--review", "bravos", "banane", SHARED]),
])
def test_a_result_is_the_json_of_the_program_and_makes_a_table(call, command):
    result = call()
    assert result.to_dict() == printed(command)
    assert len(result.to_pandas()) > 0
    assert result._repr_html_().endswith(("</table>", "</iframe>"))


def test_a_proof_gives_its_tree_which_verifies(tmp_path):
    proof = motus.evaluate("optimal", tries=2, **UMPY)
    assert (proof.proven, proof.lower_bound, proof.histogram) == (True, 6, {2: 3})
    assert proof.trees[0].children["J...."] == motus.Node("JUMPY", True, {})
    assert proof.to_pandas().iloc[0].to_dict() == {
        "target": "BUMPY", "guesses": 2, "path": "JIBED BUMPY"}
    proof.save_tree(tmp_path / "tree", "selby")
    assert motus.verify(tmp_path / "tree", **UMPY).paths == proof.paths
    started = motus.evaluate("optimal", any_win=True, start_from=tmp_path / "tree", tries=2, **UMPY)
    assert started.paths == proof.paths
    with pytest.raises(motus.NoAnswer, match="no strategy that opens with BUMPY"):
        motus.evaluate("optimal", tries=2, opener="bumpy", **UMPY)


def test_only_the_secrets_are_played():
    assert list(motus.evaluate(secrets=["banane"], game="sutom").paths) == ["BANANE"]


def test_a_wrong_keyword_or_value_is_named():
    with pytest.raises(TypeError, match="lenght"):
        motus.evaluate(lenght=5)
    with pytest.raises(motus.InputError, match="entropy, minimax"):
        motus.evaluate("best")
    with pytest.raises(motus.InputError, match="give one letter"):
        motus.evaluate(first_letter="BA")


def test_a_save_spares_other_files_unless_forced_and_inputs_always(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words, notes = tmp_path / "words", tmp_path / "notes"
    words.write_text("bac\nbal\ncap\ncar\n")
    notes.write_text("precious\n")
    given = {"words": "words", "length": 3}
    result = motus.evaluate(**given)
    for save in (lambda: result.save_tree(notes),
                 lambda: motus.evaluate("optimal", checkpoint=notes, **given)):
        with pytest.raises(motus.InputError, match="holds something else"):
            save()
    assert notes.read_text() == "precious\n"
    motus.evaluate("optimal", checkpoint=notes, force=True, **given)
    result.save_tree(notes, force=True)
    assert motus.verify(notes, words=words).targets == 4

    with pytest.raises(motus.InputError, match="would overwrite"):
        motus.evaluate("optimal", checkpoint=words, force=True, **given)
    monkeypatch.chdir(tmp_path.parent)
    with pytest.raises(motus.InputError, match="would overwrite"):
        result.save_tree(words, force=True)
    assert words.read_text() == "bac\nbal\ncap\ncar\n"


def test_a_tree_that_was_started_from_keeps_its_other_classes(tmp_path):
    tree = tmp_path / "all.json"
    whole = motus.evaluate("minimax")
    whole.save_tree(tree)
    part = motus.evaluate("optimal", first_letter="C", start_from=tree)
    part.save_tree(tree)
    assert motus.verify(tree).paths == {**whole.paths, **part.paths} != whole.paths


def test_a_file_name_stays_text_in_a_notebook(tmp_path):
    path = tmp_path / '"><img src=x>.txt'
    path.write_text("bal\nbol\n")
    drawn = motus.evaluate(words=path, length=3)._repr_html_()
    assert drawn.count("<") == 2 and "img src=x" in drawn


def test_progress_is_reported_and_may_raise():
    reports = []
    result = motus.evaluate(progress=lambda *report: reports.append(report))
    assert reports[-1] == (result.targets, result.targets)
    with pytest.raises(ZeroDivisionError):
        motus.evaluate(progress=lambda done, total: done / 0)


def test_a_long_call_lets_other_threads_run_and_obeys_ctrl_c(tmp_path):
    # A program that is started in the background inherits the signal as ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread needs the GIL, and this proof would take hours.
    timer = threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        motus.evaluate("optimal", rules="wordle", all_targets=True, checkpoint=tmp_path / "saved")
    assert (tmp_path / "saved").exists()


def test_a_lexicon_keeps_its_targets_under_a_real_game():
    lexicon = motus.Lexicon(targets=["crane", "ghost"], guesses=["slate", "plant", "crank"])
    assert motus.evaluate(game="wordle", lexicon=lexicon).targets == 2


def test_secrets_come_from_a_file_or_from_words(tmp_path):
    path = tmp_path / "secrets.txt"
    path.write_text("banane\nbateau\n")
    for secrets in (path, str(path), ["banane", "bateau"]):
        assert sorted(motus.evaluate(secrets=secrets).paths) == ["BANANE", "BATEAU"]


def test_the_help_has_the_programs_options():
    assert "ultra_hard (advise, review, evaluate): " in motus.Options.__doc__
