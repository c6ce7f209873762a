import re
import runpy
from collections import Counter
from pathlib import Path

import pytest

import motus

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "most_parts.py"


def test_the_example_compares_three_strategies(capsys):
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    output = capsys.readouterr().out
    own, entropy, optimum = map(int, re.findall(r"(\d+) guesses", output))
    assert optimum <= min(own, entropy) and own < 1.02 * optimum
    assert "Proven" in output


@pytest.mark.parametrize("hard", [False, True])
def test_a_turn_gives_the_parts_of_the_scalar_verdict(hard):
    def first_target(turn):
        parts = [list(Counter(motus.verdict(guess, target) for target in turn.targets).values())
                 for guess in turn.guesses]
        assert [list(row[row > 0]) for row in turn.part_sizes()] == parts
        assert list(turn.part_counts()) == [len(sizes) for sizes in parts]
        assert list(turn.part_sizes([turn.guesses[-1].lower()])[0]) == parts[-1]
        tries_left.add(turn.tries_left)
        return turn.targets[0]

    tries_left = set()
    result = motus.evaluate(first_target, length=4, first_letter="B", hard=hard)
    assert result.classes[0].opener == min(result.paths)
    assert {6, 5} <= tries_left


def test_a_faulty_strategy_raises():
    kept = []

    def keeps_its_turn(turn):
        kept.append(turn)
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        motus.evaluate(keeps_its_turn)
    with pytest.raises(motus.InputError, match="this turn is over"):
        kept[0].targets
    with pytest.raises(TypeError, match="must return a word"):
        motus.evaluate(lambda turn: 0)
    with pytest.raises(motus.InputError, match="not legal"):
        motus.evaluate(lambda turn: "QQQQQQ")


def last_target(turn):
    return turn.targets[-1]


@pytest.mark.parametrize("options", [{}, {"hard": True, "opener": ["BANC", "BAIE"]}])
def test_a_turn_has_the_rows_so_far(options):
    seen = {}

    def remember(turn):
        assert turn.weights == [1] * len(turn.targets)
        for target in turn.targets:
            assert all(motus.verdict(guess, target) == verdict for guess, verdict in turn.rows)
        seen[turn.targets[-1]] = [row.guess for row in turn.rows]
        return turn.targets[-1]

    paths = motus.evaluate(remember, length=4, first_letter="B", **options).paths
    assert max(map(len, seen.values())) >= 2
    assert all(paths[target] == rows + [target] for target, rows in seen.items())


def test_advice_asks_the_function_with_the_rows_and_the_weights():
    def likeliest(turn):
        assert turn.rows == [("BRAVOS", "B.a...")]
        return max(zip(turn.weights, turn.targets))[1]

    words = {"BRAVOS": 1, "BANANE": 5, "BATEAU": 30, "BAGAGE": 2}
    advice = motus.advise("BRAVOS=B.a...", words=words, prior="frequency", strategy=likeliest)
    assert [suggestion.word for suggestion in advice.suggestions] == ["BATEAU"]


def test_a_function_is_a_strategy_in_every_call():
    scope = {"length": 4, "first_letter": "B"}
    alone = motus.evaluate(last_target, **scope)
    opener = alone.classes[0].opener
    rows = motus.compare_strategies(
        [last_target, "optimal", lambda turn: turn.targets[0], lambda turn: turn.targets[1]],
        **scope).comparison
    assert [row.name for row in rows] == ["last_target", "optimal", "<lambda>", "<lambda> 2"]
    assert rows[0].total_guesses == alone.total_guesses > rows[1].total_guesses

    compared = motus.compare_openers([opener, "BANC"], last_target).comparison
    assert compared[0].total_guesses == alone.total_guesses
    for length in (1, 2):
        best = motus.rank_openers(2, last_target, opening_length=length, **scope).comparison[0]
        assert best.total_guesses == motus.evaluate(last_target, opener=best.name).total_guesses
    secrets = motus.evaluate(last_target, secrets=["BANC"], prior="uniform")
    assert secrets.paths == {"BANC": alone.paths["BANC"]}
    grid = motus.opener_grid(strategy=last_target, prior="uniform", **scope)
    assert grid.classes[0].opener == opener
    with pytest.raises(motus.InputError, match="last_target does not play several boards"):
        motus.evaluate_boards(2, strategy=last_target)
    with pytest.raises(motus.InputError, match="optimal"):
        motus.evaluate(last_target, most_wins=True)
