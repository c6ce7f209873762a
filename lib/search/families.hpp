#pragma once

#include <string>
#include <vector>

#include "motus/evaluation.hpp"

namespace motus {

/// Words so alike that the strategy spends several guesses to tell them apart.
struct Family {
  std::string pattern;          ///< The letters that they share, and a dot elsewhere.
  std::vector<GamePath> games;  ///< In the order of their targets.
};

/// The family behind each of `games`, which `plans` plays, without repeats. It is the words left at
/// the first moment when they differ in at most a third of their positions; failing that, those
/// left before the last guess but one.
std::vector<Family> families_of(const std::vector<Plan>& plans, const std::vector<GamePath>& games);

}  // namespace motus
