#include "cli/typed_input.hpp"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <chrono>

#include "cli/terminal.hpp"

namespace motus::tools {
namespace {

bool input_was_awaited = false;

// A long paste, or one over a network, comes in pieces.
void read_until_quiet() {
  constexpr int kQuietMilliseconds = 50;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  std::array<char, 4096> bytes{};
  pollfd input{STDIN_FILENO, POLLIN, 0};
  while (std::chrono::steady_clock::now() < deadline && ::poll(&input, 1, kQuietMilliseconds) > 0) {
    if (::read(STDIN_FILENO, bytes.data(), bytes.size()) <= 0) return;
  }
}

}  // namespace

AwaitingInput::AwaitingInput() { input_was_awaited = true; }

void discard_unread_input() {
  termios usual{};
  if (!input_was_awaited || ::tcgetattr(STDIN_FILENO, &usual) != 0) return;
  if (is_in_background(Stream::input)) return;
  // Without ISIG, Ctrl-C cannot end the program before the echo is back.
  termios silent = usual;
  silent.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
  silent.c_cc[VMIN] = 0;
  silent.c_cc[VTIME] = 0;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &silent);
  read_until_quiet();
  ::tcflush(STDIN_FILENO, TCIFLUSH);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
}

}  // namespace motus::tools
