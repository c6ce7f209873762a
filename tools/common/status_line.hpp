#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>

#include "solve/search_controls.hpp"

namespace motus::tools {

/// Shows on standard error how long work is going. It stays silent for quick work, and erases
/// itself when it ends. Any thread may call it.
class StatusLine {
 public:
  StatusLine() = default;
  ~StatusLine();

  /// Moves a bar, on a terminal only.
  void advance(std::int64_t done, std::int64_t out_of);

  /// Shows the best total and the lower bound; in a log, a line for each change.
  void show(const SearchBounds& bounds);

 private:
  using Clock = std::chrono::steady_clock;

  bool is_due(std::chrono::milliseconds interval);
  void draw(const std::string& text);

  std::mutex mutex_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_ = start_ + std::chrono::milliseconds(400);
  std::int64_t done_ = 0;
  std::string last_bounds_;
  bool drawn_ = false;
};

/// "best total 7925, lower bound 7890".
std::string describe(const SearchBounds& bounds);

}  // namespace motus::tools
