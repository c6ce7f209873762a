#pragma once

#include <cstddef>
#include <vector>

#include "solve/planner.hpp"

namespace motus {

/// The guesses that a strategy plays against one target, the target last.
using GamePath = std::vector<Word>;

/// In the order of their targets.
std::vector<GamePath> games_of(const Node& root);

/// The `count` longest games; among equals, the first targets in order.
std::vector<GamePath> hardest_games(const Plans& plans, std::size_t count);

/// The mean of `costs`, one for each of `targets`, when those are drawn by the lexicon's weights.
double weighted_mean(const std::vector<Word>& targets, const std::vector<double>& costs,
                     const Lexicon& lexicon);

/// The mean number of guesses when targets are drawn by the lexicon's weights.
double weighted_mean(const Plans& plans, const Lexicon& lexicon);

}  // namespace motus
