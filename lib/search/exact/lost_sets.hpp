#pragma once

#include <shared_mutex>
#include <vector>

#include "search/exact/split_table.hpp"

namespace motus::exact {

/// Sets of targets that some number of tries cannot win, outside hard mode. A position that holds
/// one loses at least as much. Threads share it.
class LostSets {
 public:
  LostSets(const Puzzle& puzzle, const SplitTable& table);

  /// The most that a set within `targets` is known to lose. It stops looking at `enough`.
  Cost lost_within(Targets targets, Cost enough = 1) const;
  void add(Targets targets, Cost lost = 1);

  /// The `count` targets whose rarest letter is the most common. Many guesses differ only in rare
  /// letters, and leave such targets together alike.
  std::vector<Target> most_usual(Targets targets, std::size_t count) const;

 private:
  std::vector<int> usualness_;  ///< By target.
  mutable std::shared_mutex mutex_;
  std::vector<std::pair<Cost, std::vector<Target>>> sets_;
};

}  // namespace motus::exact
