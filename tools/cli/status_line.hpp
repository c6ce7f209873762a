#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <thread>

#include "cli/interrupt.hpp"
#include "motus/controls.hpp"

/// The last line of a terminal, on standard error, tells that a silent program is still at work.
namespace motus::tools {

/// While one lives, the line counts the seconds of any long silence. `run_program` holds it, so no
/// command has to ask for it.
class StatusTicker {
 public:
  /// With `on_request`, only while a `TerminalControls` lives: the silence may be the user's.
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

/// While one lives, Ctrl-C stops the work of its controls, and the line tells how far that has got.
class TerminalControls {
 public:
  explicit TerminalControls(Controls limits);
  ~TerminalControls();

  const Controls& get() const { return controls_; }

 private:
  using Clock = std::chrono::steady_clock;

  /// Shows the best total and the lower bound; in a log, a line for each change.
  void show(const Bounds& bounds);

  InterruptGuard guard_;
  Controls controls_;
  std::mutex mutex_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_log_ = start_ + std::chrono::milliseconds(400);
  std::string last_logged_;
};

}  // namespace motus::tools
