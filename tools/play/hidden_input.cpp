#include "play/hidden_input.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "cli/command.hpp"

namespace motus::tools {
namespace {

constexpr std::array kSignalsToEcho{SIGINT, SIGTERM, SIGQUIT, SIGTSTP};

termios modes_with_echo;
std::array<struct sigaction, kSignalsToEcho.size()> earlier_actions;

void set_echo(bool on) {
  termios modes = modes_with_echo;
  if (!on) modes.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

extern "C" void give_echo_back(int signal) {
  set_echo(true);
  if (signal != SIGTSTP) ::_exit(kExitInterrupted);
  ::raise(SIGSTOP);
  set_echo(false);
}

}  // namespace

HiddenInput::HiddenInput() : active_(::tcgetattr(STDIN_FILENO, &modes_with_echo) == 0) {
  if (!active_) return;
  struct sigaction action{};
  action.sa_handler = give_echo_back;
  action.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < kSignalsToEcho.size(); ++i) {
    ::sigaction(kSignalsToEcho[i], &action, &earlier_actions[i]);
  }
  set_echo(false);
}

HiddenInput::~HiddenInput() {
  if (!active_) return;
  for (std::size_t i = 0; i < kSignalsToEcho.size(); ++i) {
    ::sigaction(kSignalsToEcho[i], &earlier_actions[i], nullptr);
  }
  set_echo(true);
}

}  // namespace motus::tools
