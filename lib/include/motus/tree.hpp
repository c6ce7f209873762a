#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "motus/verdict.hpp"

namespace motus {

/// A strategy written out: what to guess, and what to do after each verdict.
struct Node {
  Word guess;
  bool wins = false;           ///< The guess is a target that is still possible here.
  Verdict reached_by;          ///< The verdict of the parent's guess; empty at the root.
  std::vector<Node> children;  ///< In the order of their verdicts.

  friend bool operator==(const Node&, const Node&) = default;
};

/// The guesses that a strategy plays against one target, the target last.
using GamePath = std::vector<Word>;

/// In the order of their targets.
std::vector<GamePath> games_of(const Node& root);

struct Statistics {
  std::int64_t targets = 0;
  std::int64_t total_guesses = 0;
  int worst = 0;
  std::int64_t failures = 0;              ///< Targets that took more guesses than there are tries.
  std::map<int, std::int64_t> histogram;  ///< How many targets took each number of guesses.

  double mean() const noexcept {
    return targets == 0 ? 0 : static_cast<double>(total_guesses) / static_cast<double>(targets);
  }
};

Statistics statistics_of(const Node& root, int tries);

}  // namespace motus
