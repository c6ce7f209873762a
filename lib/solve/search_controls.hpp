#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include "support/files.hpp"
#include "support/progress.hpp"

namespace motus {

/// Where an `optimal` search stands, over all its classes.
struct SearchBounds {
  std::optional<std::int64_t> best;  ///< The total so far, if that strategy always wins.
  std::int64_t lower_bound = 0;
  int tries = 0;
};

/// What a caller may ask of long work. On a stop or at the deadline, `optimal` returns the best
/// strategy so far; the other strategies throw on a stop, and have no deadline.
struct SearchControls {
  Progress progress;
  std::optional<std::chrono::steady_clock::time_point> deadline;
  std::size_t memory_bytes = 2048 * kMebibyte;
  /// Search within the fewest tries that always suffice, in place of `Settings::tries`.
  bool fewest_tries = false;
  /// Called a few times a second, by one thread at a time.
  std::function<void(const SearchBounds&)> on_bounds;
};

}  // namespace motus
