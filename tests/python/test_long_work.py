"""What a study needs: pickles, many reviews at once, the other objectives and hangman."""

import pickle
import runpy
import sys
from pathlib import Path

import pytest

import motus

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def copied(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("text, options", [
    ("word,count\nchat,30\nchien,5\nchou,2\nchut,1\n", {}),
    ("skära\nskara\nskåra\nskura\n", {"alphabet": "sv"}),
    ("1+2=3\n3-2=1\n2+2=4\n", {"alphabet": "auto"}),
])
@pytest.mark.parametrize("role", ["words", "targets"])
def test_a_pickled_lexicon_needs_no_file(tmp_path, text, options, role):
    path = tmp_path / "list.csv"
    path.write_text(text, encoding="utf-8")
    lexicon = motus.Lexicon(**{role: path}, **options)
    path.unlink()
    copy = copied(lexicon)
    assert copy.targets() == lexicon.targets() and copy.guesses(5) == lexicon.guesses(5)
    assert copy.weights(copy.targets()) == lexicon.weights(lexicon.targets())
    results = [motus.evaluate(lexicon=one, length=5).to_dict() for one in (lexicon, copy)]
    assert results[0] == results[1]


def test_a_pickled_lexicon_still_folds_the_letter_that_its_list_borrows():
    lexicon = motus.Lexicon(["été", "élève", "école", "cañon"])
    assert "cañon" in lexicon and "cañon" in copied(lexicon)


def test_every_result_pickles():
    assert copied(motus.Lexicon(all_targets=True)).targets(4) == motus.Lexicon().guesses(4)
    scope = {"length": 4, "first_letter": "B"}
    for result in (motus.advise("B4"), motus.advise_boards(2, "B4"), motus.advise_hangman("_A_E"),
                   motus.review("BANC", target="BAIN"), motus.review_games(["BANC=BANC"]),
                   motus.evaluate("random", **scope), motus.evaluate_boards(2, games=3, **scope),
                   motus.evaluate_hangman(length=4), motus.opener_grid(**scope),
                   motus.evaluate(lambda turn: turn.targets[0], **scope),
                   motus.evaluate(secrets=["BANC"]), motus.rank_openers(2, **scope)):
        copy = copied(copied(result))
        assert type(copy) is type(result) and copy.to_dict() == result.to_dict()
        assert copy._repr_html_() == result._repr_html_()
        assert copy.to_pandas().equals(result.to_pandas())


def test_a_pickled_evaluation_saves_its_tree_by_the_same_rule(tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("chat\nchou\nchut\nclou\n")
    result = motus.evaluate("optimal", words=words, length=4)
    copy = copied(result)
    assert (copy.trees, copy.paths) == (result.trees, result.paths)
    for format in ("lines", "selby", "json"):
        result.save_tree(tmp_path / "a", format)
        copy.save_tree(tmp_path / "b", format)
        assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    (tmp_path / "notes").write_text("my notes")
    for path, options in ((words, {"force": True}), (tmp_path / "notes", {}),
                          (tmp_path / "c", {"format": "xml"})):
        with pytest.raises(motus.InputError):
            copy.save_tree(path, **options)


@pytest.mark.parametrize("options", [{}, {"prior": "uniform"}, {"past": ["BATEAU"]},
                                     {"refused": ["BANANE"], "vocabulary": "clean"}])
def test_games_reviewed_together_are_judged_as_alone(options):
    games = [("BRAVOS BATEAU BANANE", "BANANE"), ("BRAVOS BATEAU", "BATEAU"),
             ("BRAVOS BATEAU", "BZZZZZ"), ("BRAVOS BATEAU BAGAGE", "BAGAGE"),
             ("BRAVOS BOUCAN", "BOUCAN"), ("BALISE BATEAU", "BATEAU")]
    together = motus.review_games(
        [{"moves": moves, "target": target, "player": "A"} for moves, target in games], **options)
    assert [game.to_dict() for game in together.games] == [
        motus.review(*moves.split(), target=target, **options).to_dict() for moves, target in games]
    summary = together.to_pandas()
    assert list(summary.guesses) == [3, 2, 2, 3, 2, 2] and set(summary.player) == {"A"}
    assert together.won == 5 and together.skill == pytest.approx(summary.skill.mean())


def test_a_faulty_game_is_named():
    with pytest.raises(motus.InputError, match="#2: ") as caught:
        motus.review_games([["BANANE=BANANE"], "BRAVOS BANANE"])
    assert (caught.value.code, caught.value.values["game"]) == ("review.no_verdict", "2")


def test_the_example_plots_skill_over_time(tmp_path, monkeypatch, capsys):
    picture = tmp_path / "skill.png"
    monkeypatch.setenv("MPLBACKEND", "agg")
    monkeypatch.setattr(sys, "argv", ["", str(EXAMPLES / "games.csv"), str(picture)])
    summary = runpy.run_path(str(EXAMPLES / "skill_over_time.py"), run_name="__main__")["summary"]
    assert list(summary.result).count("lost") == 1 and "GUANO" in capsys.readouterr().out
    assert picture.read_bytes().startswith(b"\x89PNG")


def test_hangman():
    words = ["CHAT", "CHOU", "CLOU", "CAFE"]
    advice = motus.advise_hangman("C___", missed="A", words=words)
    assert advice.candidates == ["CHOU", "CLOU"] and advice.misses_left == 7
    assert (advice.suggestions[0].letter, advice.suggestions[0].chance) == ("O", 1)
    assert motus.advise_hangman(length=4, words=words).suggestions[0].letter == "C"
    played = motus.evaluate_hangman(words=words)
    assert played.targets == 4 == sum(played.histogram.values())


def test_the_most_wins():
    words = ["BAC", "LAC", "SAC", "MAC"]
    result = motus.evaluate("optimal", words=words, length=3, rules="wordle", tries=3,
                            most_wins=True)
    assert (result.failures, result.failures_lower_bound, result.proven) == (1, 1, True)
