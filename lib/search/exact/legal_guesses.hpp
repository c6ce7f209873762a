#pragma once

#include <vector>

#include "search/exact/split_table.hpp"

namespace motus::exact {

/// The guesses that a hard mode allows, as an intersection of one set for each clue.
class LegalGuesses {
 public:
  LegalGuesses(const Puzzle& puzzle, const SplitTable& table);

  GuessSet under(const Clues& clues) const;

 private:
  int length_;
  int letters_;
  GuessSet all_;
  std::vector<GuessSet> placed_;     ///< By position, then letter.
  std::vector<GuessSet> more_than_;  ///< By number of copies from 0 to the length, then letter.
};

}  // namespace motus::exact
