#pragma once

#include <vector>

#include "solve/exact/split_table.hpp"

namespace motus::exact {

/// The columns that hard mode allows, as an intersection of one set for each clue.
class LegalColumns {
 public:
  LegalColumns(const Puzzle& puzzle, const SplitTable& table);

  ColumnSet under(const Clues& clues) const;

 private:
  int length_;
  ColumnSet all_;
  std::vector<ColumnSet> placed_;     ///< By position, then letter.
  std::vector<ColumnSet> more_than_;  ///< By number of copies, then letter.
};

}  // namespace motus::exact
