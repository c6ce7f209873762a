#pragma once

#include <shared_mutex>
#include <vector>

#include "search/exact/split_table.hpp"

namespace motus::exact {

/// Sets of targets that some number of tries cannot win, outside hard mode. Neither can they win a
/// position that holds one. Threads share it.
class LostSets {
 public:
  LostSets(const Puzzle& puzzle, const SplitTable& table);

  bool is_within(Targets targets) const;
  void add(Targets targets);

  /// The `count` targets whose rarest letter is the most common. Many guesses differ only in rare
  /// letters, and leave such targets together alike.
  std::vector<Target> most_usual(Targets targets, std::size_t count) const;

 private:
  std::vector<int> usualness_;  ///< By target.
  mutable std::shared_mutex mutex_;
  std::vector<std::vector<Target>> sets_;
};

}  // namespace motus::exact
