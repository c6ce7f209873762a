import re
from pathlib import Path

import motus

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_examples_of_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("answers.txt").write_text("crane\nslate\nguano\n")
    Path("allowed.txt").write_text("salet\nsoare\n")
    names = {}
    for example in re.findall(r"^```python\n(.*?)^```", PAGE.read_text("utf-8"), re.M | re.S):
        exec(example, names)
    assert names["matrix"].shape == (5, 3)
    assert motus.verify("salet.json", lexicon=names["wordle"]).total_guesses == 6
    assert len(names["reviews"].games) == 1
