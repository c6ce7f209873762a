"""Times the Python module on the Wordle lists. Usage: python_bench.py LISTS_FOLDER"""

import runpy
import sys
import timeit
from collections.abc import Callable
from pathlib import Path

import motus


def show(name: str, work: Callable[[], object], runs: int) -> None:
    print(f"{name}: {1000 * min(timeit.repeat(work, number=1, repeat=runs)):.1f} ms")


def main(folder: Path) -> None:
    lexicon = motus.Lexicon(targets=folder / "targets.txt", guesses=folder / "guesses.txt")
    guesses, targets = lexicon.guesses(), lexicon.targets()
    show(f"{len(guesses)} by {len(targets)} verdicts",
         lambda: motus.verdict_matrix(guesses, targets), 30)

    example = Path(__file__).parent.parent / "docs" / "examples" / "most_parts.py"
    most_parts: Callable[[motus.Turn], str] = runpy.run_path(str(example))["most_parts"]

    def play() -> motus.Evaluation:
        return motus.evaluate(most_parts, rules="wordle", lexicon=lexicon)

    show(f"most parts, {play().total_guesses} guesses", play, 3)


if __name__ == "__main__":
    main(Path(sys.argv[1]) / "wordle")
