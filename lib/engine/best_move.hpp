#pragma once

#include <functional>

#include "base/progress.hpp"
#include "motus/review.hpp"
#include "search/puzzle.hpp"

namespace motus {

/// A played move beside the best one. docs/solving.md says how they are measured and ranked.
struct Choice {
  Move played;
  Move best;  ///< The played one, unless another is better.
  bool proven = false;
};

/// At the start of the puzzle. `on_share` is told of each share of the work, from any thread; the
/// shares add up to 1 at most.
Choice judge_move(const Puzzle& puzzle, WordId played, const Progress& progress,
                  const std::function<void(double)>& on_share);

}  // namespace motus
