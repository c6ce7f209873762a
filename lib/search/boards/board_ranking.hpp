#pragma once

#include <span>
#include <vector>

#include "base/progress.hpp"
#include "motus/engine.hpp"
#include "search/puzzle.hpp"

namespace motus {

/// A board that is not won yet. The puzzles of one game all have the same words.
struct OpenBoard {
  const Puzzle* puzzle;
  Position position;
  double unlisted_chance = 0;
};

/// Throws `Error` unless the options and the number of boards suit such a game.
void require_boards(const Options& options, int boards);

/// The `top` best guesses for one or more boards: the sure words, then the others. Those that can
/// neither win nor tell anything are left out.
std::vector<Suggestion> rank_for_boards(std::span<const OpenBoard> boards, std::size_t top,
                                        const Progress& progress);

}  // namespace motus
