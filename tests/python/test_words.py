import pickle
import random

import pytest

import motus


def test_words_are_folded_on_the_way_in():
    assert motus.verdict("semelé", "SERRES") == "SE.e.."


@pytest.mark.parametrize("length, bits", [(2, 8), (5, 8), (6, 16), (10, 16), (11, 32), (20, 32)])
def test_the_matrix_holds_the_scalar_verdicts(length, bits):
    draw = random.Random(length)
    words = ["".join(draw.choices("ABC", k=length)) for _ in range(70)]
    matrix = motus.verdict_matrix(iter(words[:9]), words)
    assert matrix.shape == (9, 70) and matrix.dtype == f"uint{bits}"
    for guess, row in zip(words, matrix):
        assert [motus.verdict_of_code(guess, code) for code in row] == [
            motus.verdict(guess, target) for target in words]


def test_a_letter_that_french_lacks_is_not_merged_with_another():
    with pytest.raises(motus.InputError, match='alphabet="es"'):
        motus.verdict("cañas", "canas")
    with pytest.raises(motus.InputError, match='alphabet="sv"'):
        motus.Lexicon(["skära", "skara", "båten"])
    assert motus.verdict("cañas", "canas", alphabet="es") == "CA.AS"
    assert "cañon" in motus.Lexicon(["été", "blé", "cañon"])
    assert "skära" not in motus.Lexicon(["skara"])


def test_each_file_has_its_column_keywords(tmp_path):
    path = tmp_path / "log.csv"
    path.write_text("answer,opener,week\nbanane,bruine,3\nbagage,bravos,9\n")
    assert motus.Lexicon(path, column="answer", weights_column="week").weights(["bagage"]) == [9]
    given = {"words": ["banane", "balade"], "past": path}
    with pytest.raises(motus.InputError, match="name one with past_column"):
        motus.advise("B", **given)
    assert motus.advise("B", past_column="answer", **given).candidates == ["BALADE"]


def test_an_empty_matrix_keeps_its_shape():
    assert motus.verdict_matrix(["BAL"], []).shape == (1, 0)


def test_a_lexicon_takes_files_words_and_frequencies(tmp_path):
    path = tmp_path / "mots é.txt"
    path.write_bytes("bal\r\nbéa\r\nx-y\r\n".encode("cp1252"))
    with pytest.warns(UserWarning, match="x-y"):
        lexicon = motus.Lexicon(targets=path, guesses={"bol": 3.0, "bac": 1.0})
    assert lexicon.targets() == ["BAL", "BEA"]
    assert lexicon.guesses(3) == ["BAC", "BAL", "BEA", "BOL"]
    assert lexicon.weights(["bol", "bac"]) == [3, 1]
    assert "bol" in lexicon and "b0l" not in lexicon
    assert motus.Lexicon({"bal", "bol"}, targets=["bal"], all_targets=True).targets() == [
        "BAL", "BOL"]


def test_errors_are_the_sentences_of_the_programs():
    with pytest.raises(ValueError, match="nowhere.txt does not exist") as caught:
        motus.read_words("nowhere.txt")
    assert pickle.loads(pickle.dumps(caught.value)).code == "file.missing"
    motus.set_language("fr")
    with pytest.raises(motus.InputError, match="n'est pas un mot"):
        motus.verdict("B4L", "BAL")
    with pytest.raises(TypeError, match="not one string"):
        motus.verdict_matrix("BAL", ["BAL"])


def test_an_error_has_named_values_and_a_remedy_in_keywords(tmp_path):
    path = tmp_path / "two.json"
    path.write_text('{"answers": ["chat", "lion"], "allowed": ["loup", "ours"]}')
    with pytest.raises(motus.InputError) as caught:
        motus.read_words(path)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.values["file"] == str(path)
    assert error.values["columns"] == ["answers", "allowed"]
    assert error.remedy.startswith('name one with column, take them all with column="all"')
    assert str(error).endswith(error.remedy)
    with pytest.raises(ValueError, match="en, fr"):
        motus.set_language("xx")


def test_another_alphabet_keeps_its_letters_in_every_call(tmp_path):
    path = tmp_path / "ord.txt"
    path.write_text("öra\nära\nåra\nåka\n", encoding="utf-8")
    assert motus.read_words(path, alphabet="sv") == ["ÅKA", "ÅRA", "ÄRA", "ÖRA"]
    assert motus.verdict_matrix(["åra"], ["ära", "åra"], alphabet="sv").tolist() == [[8, 26]]
    given = {"words": path, "alphabet": "sv", "rules": "wordle"}
    assert motus.advise("åra=022", exclude=["öra"], **given).candidates == ["ÄRA"]
    assert motus.review("åra", "ära", target="ära", **given).rows[0].verdict == ".RA"
    result = motus.evaluate(lambda turn: turn.targets[-1], length=3, **given)
    assert result.trees[0].guess == "ÖRA"
    assert result.trees[0].children["..A"].guess == "ÅKA"
    with pytest.raises(motus.InputError, match="ÖÖÖ"):
        motus.evaluate(opener="ööö", **given)


def test_auto_takes_the_symbols_of_both_lists():
    lexicon = motus.Lexicon(targets=["1+2=3", "3-2=1"], guesses=["2*2=4"], alphabet="auto")
    assert "2*2=4" in lexicon
    assert motus.evaluate(lexicon=lexicon, rules="wordle", opener="1+2=3").total_guesses == 3


def test_a_list_in_another_code_page_needs_its_name(tmp_path):
    path = tmp_path / "slova.txt"
    path.write_bytes("кошка\n".encode("koi8-r"))
    assert motus.read_words(path, alphabet="ru", encoding="koi8-r") == ["КОШКА"]
    assert motus.Lexicon(path, alphabet="ru", encoding="koi8-r").targets() == ["КОШКА"]
    with pytest.raises(motus.InputError, match="encoding"):
        motus.read_words(path, alphabet="ru")
