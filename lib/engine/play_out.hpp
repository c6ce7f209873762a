#pragma once

#include "base/progress.hpp"
#include "motus/tree.hpp"
#include "search/puzzle.hpp"

namespace motus {

/// Sums over the games of a position, each by the weight of its target. A lost game counts one
/// guess more than the tries.
struct GameSums {
  double guesses = 0;
  double lost = 0;

  GameSums& operator+=(const GameSums& other) {
    guesses += other.guesses;
    lost += other.lost;
    return *this;
  }
};

/// The games of `entropy`, which here bets its last try on the likeliest word.
GameSums play_out(const Puzzle& puzzle, const Position& position, const Progress& progress);

/// The games of a tree.
GameSums sums_of(const Puzzle& puzzle, const Node& tree, int tries);

}  // namespace motus
