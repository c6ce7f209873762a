#pragma once

#include <vector>

#include "base/progress.hpp"
#include "search/guess_scorer.hpp"

namespace motus {

/// The `top` best legal guesses by the criterion, best first. Those that can neither win
/// nor tell anything are left out. The position has a target.
std::vector<WordId> rank_guesses(const Puzzle& puzzle, const Position& position,
                                 Criterion criterion, std::size_t top,
                                 const Progress& progress = {});

/// The first of them.
WordId best_guess(const Puzzle& puzzle, const Position& position, Criterion criterion,
                  const Progress& progress = {});

}  // namespace motus
