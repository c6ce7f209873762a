#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "solve/exact/standing.hpp"
#include "solve/puzzle.hpp"
#include "support/progress.hpp"

namespace motus::exact {

struct Task {
  std::size_t width = 0;      ///< Guesses tried in each position; 0 for all, which makes a proof.
  std::size_t wanted = 1;     ///< How many of the best openers to find.
  bool fixed_opener = false;  ///< Keep the opener of the standing's tree.
  bool any_win = false;       ///< Stop at the first strategy that always wins.
  std::size_t memory_bytes = 0;
  std::optional<std::chrono::steady_clock::time_point> deadline;
  Progress progress;
  /// Called at each interval, by one thread at a time, while the standing holds still.
  std::function<void()> on_tick;
  std::chrono::milliseconds tick_interval{200};
};

struct RankedOpener {
  WordId word;
  Cost cost;
};

/// A standing that starts from a known strategy.
Standing first_standing(const Puzzle& puzzle, const Position& position, Node tree);

/// Improves `standing` until it is finished, the deadline passes or a stop is requested. Returns
/// the best openers whose cost is known, best first.
std::vector<RankedOpener> improve(const Puzzle& puzzle, const Position& position, const Task& task,
                                  Standing& standing);

}  // namespace motus::exact
