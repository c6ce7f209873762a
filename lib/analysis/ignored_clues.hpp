#pragma once

#include <span>
#include <vector>

#include "motus/verdict.hpp"

namespace motus {

/// One reason why a guess could not be the target.
struct IgnoredClue {
  enum class Kind {
    placed,     ///< The letter was placed at `position`, and the guess has another there.
    ruled_out,  ///< The letter was already tried at `position`, and is not there.
    missing,    ///< The target has at least `copies` of the letter, and the guess has fewer.
    surplus,    ///< The target has exactly `copies` of it, perhaps none, and the guess has more.
  };

  Kind kind;
  char letter;
  int position = -1;  ///< From 0.
  int copies = 0;
};

/// Empty exactly when `guess` fits all of `earlier`, which some word does.
std::vector<IgnoredClue> ignored_clues(std::span<const Row> earlier, const Word& guess);

}  // namespace motus
