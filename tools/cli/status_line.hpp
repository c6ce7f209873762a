#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <thread>

#include "motus/controls.hpp"

/// The last line of a terminal, on standard error, tells that a silent program is still at work.
namespace motus::tools {

/// While one lives, the line counts the seconds of any long silence. `run_program` holds it, so no
/// command has to ask for it.
class StatusTicker {
 public:
  /// With `on_request`, only while a `StatusLine` lives: the silence may be the user's.
  explicit StatusTicker(bool on_request);
  ~StatusTicker();

 private:
  std::thread thread_;
};

/// While one lives, the line is erased and stays away.
class StatusPause {
 public:
  /// After a wait for the user, the seconds start again from zero.
  enum class Reason { output, user };

  explicit StatusPause(Reason reason);
  ~StatusPause();
  StatusPause(const StatusPause&) = delete;
  StatusPause& operator=(const StatusPause&) = delete;

 private:
  Reason reason_;
};

/// Erases the line for good. Safe in a signal handler.
void erase_status_line() noexcept;

/// While one lives, the line also tells how far the work has got. Any thread may call it.
class StatusLine {
 public:
  StatusLine();
  ~StatusLine();

  /// Moves a bar, on a terminal only.
  void show(std::int64_t done, std::int64_t out_of);

  /// Shows the best total and the lower bound; in a log, a line for each change.
  void show(const Bounds& bounds);

 private:
  using Clock = std::chrono::steady_clock;

  std::mutex mutex_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_log_ = start_ + std::chrono::milliseconds(400);
  std::string last_logged_;
};

}  // namespace motus::tools
