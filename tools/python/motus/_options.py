"""The help on the keywords."""

from . import _core
from ._request import keywords_of


class Options:
    """The keywords of `advise`, `review`, `evaluate` and their kin are the programs' options.

    `game` is --for, and `words` is --dict. A switch is True or False. A file of words may also be
    given as the words themselves, and a list as a mapping of words to their frequencies.

    lexicon: a `Lexicon`, which is read once, in place of words, targets and guesses.
    progress: called with how many targets are done, and how many there are.
    """


def _described() -> str:
    calls: dict[tuple[str, str], list[str]] = {}
    for task in (_core.Task.advise, _core.Task.review, _core.Task.evaluate):
        for keyword, (_, _, help) in keywords_of(task).items():
            calls.setdefault((keyword, help), []).append(task.name)
    return "".join(f"{keyword} ({', '.join(names)}): {help}\n    "
                   for (keyword, help), names in sorted(calls.items()))


Options.__doc__ = f"{Options.__doc__}{_described()}"
