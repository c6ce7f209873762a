#pragma once

#include <cstdint>

#include "search/tree.hpp"

namespace motus::exact {

/// The guesses that each target takes, times its weight, plus `kLoss` for each target that is not
/// found within the tries. Without a prior every weight is 1.
using Cost = std::int64_t;

inline constexpr Cost kLoss = Cost{1} << 44;
inline constexpr Cost kAnyCost = Cost{1} << 62;

/// Where every weight is 1.
inline Cost cost_of(const Node& tree, int tries) {
  const Statistics statistics = statistics_of(tree, tries);
  return statistics.total_guesses + statistics.failures * kLoss;
}

/// A cost, without its losses, as a mean number of guesses for targets that weigh `total_weight`.
inline double mean_of(Cost cost, Cost total_weight) {
  return static_cast<double>(cost % kLoss) / static_cast<double>(total_weight);
}

/// The least that a guess can cost which tells `count` targets apart. `weight` is theirs, and
/// `winning` that of the guess, or 0 if it is none of them. Every target takes this guess and,
/// unless it is this guess, a second one.
constexpr Cost cost_without_collisions(int count, Cost weight, Cost winning, int tries) {
  const int lost = tries > 1 ? 0 : tries == 1 && winning > 0 ? count - 1 : count;
  return 2 * weight - winning + lost * kLoss;
}

/// All but one target of each part take a third guess. So a collision adds its weight, and this.
constexpr Cost collision_surcharge(int tries) { return tries == 2 ? kLoss : 0; }

}  // namespace motus::exact
