#include "harness/pseudo_terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <utmp.h>
#include <vterm.h>

#include <array>
#include <chrono>
#include <csignal>
#include <stdexcept>

#include "base/text.hpp"
#include "harness/process.hpp"

namespace motus::test {
namespace {

winsize window_of(int columns, int rows) {
  return {static_cast<unsigned short>(rows), static_cast<unsigned short>(columns), 0, 0};
}

[[noreturn]] void become_shell(int terminal, const std::string& script) {
  // A test run in the background inherits these as ignored.
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTSTP}) std::signal(signal, SIG_DFL);
  if (::login_tty(terminal) == 0) ::execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
  ::_exit(127);
}

}  // namespace

PseudoTerminal::PseudoTerminal(const Workspace& workspace, std::string_view command, int columns,
                               int rows)
    : emulator_(vterm_new(rows, columns), vterm_free) {
  vterm_set_utf8(emulator_.get(), 1);
  vterm_screen_enable_altscreen(vterm_obtain_screen(emulator_.get()), 1);
  vterm_screen_reset(vterm_obtain_screen(emulator_.get()), 1);

  const winsize window = window_of(columns, rows);
  int master = -1;
  int slave = -1;
  if (::openpty(&master, &slave, nullptr, nullptr, &window) != 0) {
    throw std::runtime_error("cannot open a pseudo-terminal");
  }
  master_ = Descriptor(master);
  slave_ = Descriptor(slave);
  for (const int end : {master, slave}) ::fcntl(end, F_SETFD, FD_CLOEXEC);

  const std::string script = shell_setting(workspace) +
                             " && unset LINES COLUMNS && export TERM=xterm-256color && set -m\n" +
                             std::string(command);
  shell_ = ::fork();
  if (shell_ < 0) throw std::runtime_error("cannot start a shell");
  if (shell_ == 0) become_shell(slave, script);
}

PseudoTerminal::~PseudoTerminal() {
  if (exit_code_) return;
  if (const pid_t job = ::tcgetpgrp(master_.get()); job > 1) ::kill(-job, SIGKILL);
  ::kill(shell_, SIGKILL);
  ::waitpid(shell_, nullptr, 0);
}

void PseudoTerminal::type(std::string_view keys) {
  if (write_all(master_.get(), keys) != 0) throw std::runtime_error("cannot type");
}

void PseudoTerminal::resize(int columns, int rows) {
  vterm_set_size(emulator_.get(), rows, columns);
  const winsize window = window_of(columns, rows);
  ::ioctl(master_.get(), TIOCSWINSZ, &window);
}

bool PseudoTerminal::take_output() {
  constexpr int kMomentMilliseconds = 5;
  pollfd waiting{master_.get(), POLLIN, 0};
  if (::poll(&waiting, 1, kMomentMilliseconds) <= 0) return false;
  std::array<char, 4096> bytes{};
  const ssize_t got = ::read(master_.get(), bytes.data(), bytes.size());
  if (got <= 0) return false;
  output_.append(bytes.data(), got);
  vterm_input_write(emulator_.get(), bytes.data(), got);
  return true;
}

void PseudoTerminal::note_exit() {
  int status = 0;
  if (!exit_code_ && ::waitpid(shell_, &status, WNOHANG) == shell_) exit_code_ = code_of(status);
}

bool PseudoTerminal::wait_until(const std::function<bool()>& done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(20);
  while (std::chrono::steady_clock::now() < deadline) {
    note_exit();
    if (take_output()) continue;  // Judge a screen that is at rest, not half drawn.
    if (done()) return true;
    if (exit_code_) return false;
  }
  return false;
}

bool PseudoTerminal::shows(std::string_view text) {
  return wait_until([&] { return screen().find(text) != std::string::npos; });
}

int PseudoTerminal::exit_code() {
  wait_until([&] { return exit_code_.has_value(); });
  return exit_code_.value_or(-1);
}

std::string PseudoTerminal::screen() const {
  int rows = 0;
  int columns = 0;
  vterm_get_size(emulator_.get(), &rows, &columns);
  std::string text;
  for (int row = 0; row < rows; ++row) {
    std::string line;
    VTermScreenCell cell{};
    for (int column = 0; column < columns; column += cell.width > 1 ? 2 : 1) {
      vterm_screen_get_cell(vterm_obtain_screen(emulator_.get()), {row, column}, &cell);
      append_utf8(line, cell.chars[0] == 0 ? U' ' : cell.chars[0]);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

bool PseudoTerminal::is_in_line_mode() const {
  termios modes{};
  return ::tcgetattr(slave_.get(), &modes) == 0 && (modes.c_lflag & ECHO) != 0 &&
         (modes.c_lflag & ICANON) != 0;
}

}  // namespace motus::test
