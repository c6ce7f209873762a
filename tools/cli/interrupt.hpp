#pragma once

#include <atomic>

namespace motus::tools {

/// While one lives, Ctrl-C and SIGTERM set a flag for `Progress::stop` and do not end the process.
/// Another signal, over a second later, does.
class InterruptGuard {
 public:
  InterruptGuard();
  ~InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;

  static const std::atomic<bool>& flag();
};

/// Makes Ctrl-C exit at once with code 130, where nothing needs saving.
void exit_on_interrupt();

}  // namespace motus::tools
