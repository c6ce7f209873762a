#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "harness/workspace.hpp"

struct VTerm;

namespace motus::test {

/// A command line on a real pseudo-terminal, whose screen libvterm keeps. The setting is that of
/// `run`, with TERM=xterm-256color and job control, so Ctrl-Z moves on to the next command and
/// `fg` comes back. Every wait gives up after twenty seconds.
class PseudoTerminal {
 public:
  PseudoTerminal(const Workspace& workspace, std::string_view command, int columns = 80,
                 int rows = 24);
  ~PseudoTerminal();

  /// Enter is "\r", Backspace "\x7F", Ctrl-C "\x03", Ctrl-D "\x04" and Ctrl-Z "\x1A".
  void type(std::string_view keys);
  void resize(int columns, int rows);

  /// Takes output until `done` holds. False if the command ends, or time runs out, before that.
  bool wait_until(const std::function<bool()>& done);

  /// Waits until the screen shows `text`.
  bool shows(std::string_view text);

  /// Waits for the end. 128 plus the signal if one ended it; -1 if it is still running.
  int exit_code();

  /// What is shown now, a line for each row, without colours or trailing spaces.
  std::string screen() const;

  /// Every byte received so far.
  const std::string& output() const { return output_; }

  /// Whether the terminal echoes and reads whole lines, as a shell expects to find it.
  bool is_in_line_mode() const;

 private:
  /// False if nothing came within a moment.
  bool take_output();
  void note_exit();

  std::unique_ptr<VTerm, void (*)(VTerm*)> emulator_;
  Descriptor master_;
  Descriptor slave_;  ///< Held open, so that its modes outlive the command.
  pid_t shell_ = -1;
  std::optional<int> exit_code_;
  std::string output_;
};

}  // namespace motus::test

#define REQUIRE_SHOWS(terminal, text)                                                     \
  do {                                                                                    \
    const bool is_shown = (terminal).shows(text);                                         \
    BOOST_REQUIRE_MESSAGE(is_shown, "\"" << (text) << "\" on:\n" << (terminal).screen()); \
  } while (false)
