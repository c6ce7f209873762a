"""Verdicts, advice, reviews and proven strategies for Motus and Wordle.

>>> import motus
>>> motus.verdict("BRAVOS", "BANANE")
'B.a...'
>>> motus.evaluate(length=6, first_letter="B").targets
74

`Options` lists the keywords that every call of the solver takes.
"""

from . import _core
from ._calls import (advise, advise_boards, advise_hangman, compare_openers, compare_strategies,
                     evaluate, evaluate_boards, evaluate_hangman, opener_grid, rank_openers, review,
                     review_games, verify)
from ._errors import Error, InputError, NoAnswer
from ._options import Options
from ._results import (Advice, BoardsAdvice, BoardsEvaluation, Evaluation, HangmanAdvice,
                       HangmanEvaluation, Node, OpenerGrid, RandomEvaluation, Review, Reviews,
                       Suggestion)
from ._turn import Row, Turn
from ._words import Lexicon, read_words, verdict, verdict_matrix, verdict_of_code

__version__ = _core.version

__all__ = [
    "Advice", "BoardsAdvice", "BoardsEvaluation", "Error", "Evaluation", "HangmanAdvice",
    "HangmanEvaluation", "InputError", "Lexicon", "NoAnswer", "Node", "OpenerGrid", "Options",
    "RandomEvaluation", "Review", "Reviews", "Row", "Suggestion", "Turn", "advise",
    "advise_boards", "advise_hangman", "compare_openers", "compare_strategies", "evaluate",
    "evaluate_boards", "evaluate_hangman", "opener_grid", "rank_openers", "read_words", "review",
    "review_games", "set_language", "verdict", "verdict_matrix", "verdict_of_code", "verify",
]


def set_language(language: str) -> None:
    """For errors and reports, such as "fr". The default comes from LC_ALL, LC_MESSAGES or LANG."""
    _core.set_language(language)
