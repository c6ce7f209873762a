#include "solve/exact/legal_columns.hpp"

#include <array>

namespace motus::exact {

LegalColumns::LegalColumns(const Puzzle& puzzle, const SplitTable& table)
    : length_(puzzle.key().length),
      all_(blocks_for(table.column_count())),
      placed_(static_cast<std::size_t>(length_) * kAlphabetSize, all_),
      more_than_(placed_) {
  for (Column column = 0; column < table.column_count(); ++column) {
    const auto add_to = [&](ColumnSet& set) { set[column / kBlock] |= 1U << (column % kBlock); };
    const Word& word = puzzle.word(table.word_of_column(column));
    std::array<int, kAlphabetSize> copies{};
    add_to(all_);
    for (int i = 0; i < length_; ++i) {
      const int letter = word[i] - 'A';
      add_to(placed_[i * kAlphabetSize + letter]);
      add_to(more_than_[copies[letter]++ * kAlphabetSize + letter]);
    }
  }
}

ColumnSet LegalColumns::under(const Clues& clues) const {
  ColumnSet legal = all_;
  const auto keep = [&](const ColumnSet& set) {
    for (std::size_t block = 0; block < legal.size(); ++block) legal[block] &= set[block];
  };
  for (int i = 0; i < length_; ++i) {
    if (clues.placed(i) != '\0') keep(placed_[i * kAlphabetSize + clues.placed(i) - 'A']);
  }
  for (int letter = 0; letter < kAlphabetSize; ++letter) {
    const int copies = clues.copies(static_cast<char>('A' + letter));
    if (copies > 0) keep(more_than_[(copies - 1) * kAlphabetSize + letter]);
  }
  return legal;
}

}  // namespace motus::exact
