#pragma once

#include <cstdint>
#include <memory>
#include <shared_mutex>
#include <vector>

#include "search/exact/problem.hpp"

namespace motus::exact {

/// Why a position of hard mode is lost: these of its targets cannot be won in so many tries, under
/// these clues. Neither can more targets, in fewer tries, or under more clues.
struct LostCore {
  std::vector<Target> targets;
  int tries;
  Clues clues;
};

using SharedCore = std::shared_ptr<const LostCore>;

/// The cores found so far. Threads share it. Past `max_bytes` it starts afresh.
class LostCores {
 public:
  LostCores(std::size_t target_count, std::size_t max_bytes)
      : max_bytes_(max_bytes), by_target_(target_count) {}

  /// One that shows that the position is lost, or null.
  SharedCore find(const Problem& problem) const;
  void add(SharedCore core);

 private:
  struct Entry {
    std::uint64_t signature;  ///< A bit for each target, which rules out most cores at once.
    int tries;
    SharedCore core;
  };

  const std::size_t max_bytes_;
  mutable std::shared_mutex mutex_;
  std::vector<std::vector<Entry>> by_target_;  ///< A core is listed under one of its targets.
  std::size_t bytes_ = 0;
};

}  // namespace motus::exact
