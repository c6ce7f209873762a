#include "search/exact/legal_guesses.hpp"

#include <array>

#include "words/letters.hpp"

namespace motus::exact {

LegalGuesses::LegalGuesses(const Puzzle& puzzle, const SplitTable& table)
    : length_(puzzle.key().length),
      letters_(puzzle.letters()),
      all_(table.all_guesses()),
      placed_(static_cast<std::size_t>(length_) * letters_, GuessSet(all_.size())),
      more_than_(placed_.size() + letters_, GuessSet(all_.size())) {
  for (Guess guess = 0; guess < table.guess_count(); ++guess) {
    const Word& word = puzzle.word(table.word_of_guess(guess));
    std::array<int, kMaxSymbols> copies{};
    for (int i = 0; i < length_; ++i) {
      const int letter = letter_index(word[i]);
      add_guess(placed_[i * letters_ + letter], guess);
      add_guess(more_than_[copies[letter]++ * letters_ + letter], guess);
    }
  }
}

GuessSet LegalGuesses::under(const Clues& clues) const {
  GuessSet legal = all_;
  clues.for_each(length_, [&](const Clue& clue) {
    const auto keep = [&](const std::vector<GuessSet>& sets, int row, bool inside) {
      const GuessSet& set = sets[row * letters_ + letter_index(clue.letter)];
      const std::uint64_t flip = inside ? 0 : ~std::uint64_t{0};
      for (std::size_t block = 0; block < legal.size(); ++block) legal[block] &= set[block] ^ flip;
    };
    switch (clue.kind) {
      case Clue::Kind::placed: keep(placed_, clue.position, true); break;
      case Clue::Kind::ruled_out: keep(placed_, clue.position, false); break;
      case Clue::Kind::missing: keep(more_than_, clue.copies - 1, true); break;
      case Clue::Kind::surplus: keep(more_than_, clue.copies, false); break;
    }
  });
  return legal;
}

}  // namespace motus::exact
