#include "cli/interrupt.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <ctime>

#include "cli/command.hpp"
#include "cli/status_line.hpp"

namespace motus::tools {
namespace {

std::atomic<bool> interrupt_flag;
std::atomic<std::int64_t> first_signal_time;
void (*previous_sigint)(int) = SIG_DFL;
void (*previous_sigterm)(int) = SIG_DFL;

// NOLINTNEXTLINE(bugprone-signal-handler): it only writes.
extern "C" void exit_as_interrupted(int /*signal*/) {
  erase_status_line();
  ::_exit(kExitInterrupted);
}

// NOLINTNEXTLINE(bugprone-signal-handler): lock-free atomics and the clock are safe in a handler.
extern "C" void raise_interrupt_flag(int /*signal*/) {
  timespec now{};
  ::clock_gettime(CLOCK_MONOTONIC, &now);
  const std::int64_t milliseconds = now.tv_sec * 1000 + now.tv_nsec / 1'000'000;
  // `timeout` and some shells pass one signal on twice, which must not cost the search its result.
  std::int64_t first = 0;
  if (!first_signal_time.compare_exchange_strong(first, milliseconds) &&
      milliseconds > first + 1000) {
    ::_exit(kExitInterrupted);
  }
  interrupt_flag = true;
}

}  // namespace

InterruptGuard::InterruptGuard() {
  interrupt_flag = false;
  first_signal_time = 0;
  previous_sigint = std::signal(SIGINT, raise_interrupt_flag);
  previous_sigterm = std::signal(SIGTERM, raise_interrupt_flag);
}

InterruptGuard::~InterruptGuard() {
  std::signal(SIGINT, previous_sigint);
  std::signal(SIGTERM, previous_sigterm);
}

const std::atomic<bool>& InterruptGuard::flag() { return interrupt_flag; }

void exit_on_interrupt() { std::signal(SIGINT, exit_as_interrupted); }

}  // namespace motus::tools
