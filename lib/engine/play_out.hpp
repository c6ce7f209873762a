#pragma once

#include <functional>
#include <span>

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

/// The same for each branch. Where the targets are a great many, the guesses are those of a few
/// branches and a sample of the probes, so that the time grows only with the targets.
void play_out_each(const Puzzle& puzzle, std::span<const Branch> branches, const Progress& progress,
                   const std::function<void(const Position&, const GameSums&)>& take);

/// The games of a tree.
GameSums sums_of(const Puzzle& puzzle, const Node& tree, int tries);

}  // namespace motus
