#pragma once

#include "search/exact/split_table.hpp"

namespace motus::exact {

/// A position, in the table's terms.
struct Problem {
  Targets targets;  ///< In the table's order, so the heaviest first.
  int tries;
  const Clues* clues;  ///< Null outside hard mode.
  int most_parts;      ///< No legal guess makes more parts.

  int size() const { return static_cast<int>(targets.size()); }
};

/// A guess, in the order of the search: lowest lower bound first, then targets, then the table's
/// order.
struct Candidate {
  Cost lower_bound;
  bool non_target;
  Guess guess;

  friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

}  // namespace motus::exact
