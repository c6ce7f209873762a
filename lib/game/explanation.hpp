#pragma once

#include <vector>

#include "motus/verdict.hpp"

namespace motus {

/// Why a letter of a guess got its tile.
struct TileExplanation {
  enum class Reason {
    placed,
    misplaced,
    not_in_word,
    copies_used_up,  ///< The word has the letter, but other tiles took every copy of it.
  };

  int position;  ///< From 0.
  char letter;
  Reason reason;
  std::vector<int> other_copies;  ///< The other positions where this letter is marked.
};

/// One for each tile. It takes no target, so it tells nothing that the row does not.
std::vector<TileExplanation> explain(const Row& row);

}  // namespace motus
