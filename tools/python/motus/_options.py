"""The keyword arguments that every call of the solver takes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from . import _core
from ._words import Lexicon, Path, WordSource, _absolute, _listed


@dataclass(frozen=True)
class Options:
    """Give these as keywords to `advise`, `evaluate` and the like. They are the programs' options.

    rules: "motus" (the default) or "wordle".
    game: "sutom", "tusmo", "lemot" or "wordle", as --for: its rules, language and likely answers.
    tries, hard, ultra_hard, prior, any_word, exclude, past: as on the command line.
    fewest_tries, any_win, checkpoint, start_from: the same, for a proof.
    force: a checkpoint, or `save_tree`, may replace a file of another kind; never one that is read.
    words, targets, guesses, all_targets, alphabet: as for `Lexicon`; or give a `lexicon`, which is
        read once.
    threads: 0 for all cores. time_limit: in seconds. memory: in MiB.
    progress: called with how many targets are done, and how many there are.
    """

    rules: str | None = None
    game: str | None = None
    tries: int | None = None
    hard: bool = False
    ultra_hard: bool = False
    prior: str | None = None
    fewest_tries: bool = False
    any_win: bool = False
    lexicon: Lexicon | None = None
    words: WordSource | None = None
    targets: WordSource | None = None
    guesses: WordSource | None = None
    all_targets: bool = False
    any_word: bool = False
    exclude: Iterable[str] = ()
    past: Iterable[str] = ()
    threads: int = 0
    time_limit: float | None = None
    memory: int | None = None
    checkpoint: Path | None = None
    start_from: Path | None = None
    progress: Callable[[int, int], object] | None = None
    alphabet: str | None = None
    force: bool = False

    def _engine(self, strategy: str = "entropy", boards: int | None = None) -> _core.Engine:
        lexicon = self._lists._core
        if self.game:
            lexicon = _core.lexicon_for(self.game, lexicon)
        if self.any_word:
            lexicon = _core.with_any_word(lexicon)
        if self.all_targets:
            lexicon = lexicon.with_all_targets()
        lexicon = _core.without_words(lexicon, _listed(self.exclude))
        lexicon = _core.without_targets(lexicon, _listed(self.past))
        return _core.Engine(lexicon, self._settings(strategy, boards))

    def _settings(self, strategy: str = "entropy", boards: int | None = None) -> _core.Options:
        rules = self.rules or (_core.rules_of_game(self.game) if self.game else "motus")
        tries = _core.default_tries(boards) if self.tries is None else self.tries
        hard_mode = "ultra-hard" if self.ultra_hard else "hard" if self.hard else "off"
        # A caller who lists the targets knows better than the game's model.
        prior = self.prior or ("frequency" if self.game and self.targets is None else "uniform")
        return _core.Options(rules, tries, hard_mode, strategy, prior, self.fewest_tries,
                             self.any_win)

    def _controls(self, *also_read: Path) -> _core.Controls:
        checkpoint, start_from = (None if path is None else _absolute(path)
                                  for path in (self.checkpoint, self.start_from))
        inputs = self._lists._files + [_absolute(path) for path in also_read]
        return _core.Controls(self.threads, self.time_limit, self.memory, checkpoint, start_from,
                              inputs, self.force, self.progress)

    @property
    def _letters(self) -> _core.Alphabet:
        return self._lists._core.alphabet()

    @cached_property
    def _lists(self) -> Lexicon:
        if self.lexicon is None:
            return Lexicon(self.words, targets=self.targets, guesses=self.guesses,
                           alphabet=self.alphabet)
        if any(one is not None for one in (self.words, self.targets, self.guesses, self.alphabet)):
            raise TypeError("give either a lexicon, or words, targets, guesses and alphabet")
        return self.lexicon
