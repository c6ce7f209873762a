#pragma once

#include <optional>

#include "solve/puzzle.hpp"
#include "solve/search_controls.hpp"

namespace motus {

/// Advice, with what only a search adds to it.
struct Counsel {
  Advice advice;
  int tries_left = 0;                  ///< Those of the settings, or the fewest that suffice.
  bool cannot_always_win = false;      ///< `optimal` proved it.
  std::optional<SearchBounds> bounds;  ///< From `optimal`.
};

/// `advise`, from the start of a puzzle.
Counsel counsel(const Puzzle& puzzle, Strategy strategy, std::size_t top,
                const SearchControls& controls = {});

}  // namespace motus
