#include "common/interrupt.hpp"

#include <unistd.h>

#include <csignal>

#include "common/command.hpp"

namespace motus::tools {
namespace {

std::atomic<bool> interrupt_flag;
void (*previous_sigint)(int) = SIG_DFL;
void (*previous_sigterm)(int) = SIG_DFL;

extern "C" void exit_as_interrupted(int /*signal*/) { ::_exit(kExitInterrupted); }

// NOLINTNEXTLINE(bugprone-signal-handler): a lock-free atomic is safe in a handler.
extern "C" void raise_interrupt_flag(int /*signal*/) {
  if (interrupt_flag.exchange(true)) ::_exit(kExitInterrupted);
}

}  // namespace

InterruptGuard::InterruptGuard() {
  interrupt_flag = false;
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
