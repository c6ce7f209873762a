#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "cli/arguments.hpp"
#include "cli/messages.hpp"
#include "motus/dialogue.hpp"

namespace motus::tools {

/// Whether an answer is yes (o, oui, y, yes), no (n, non, no), or neither.
std::optional<bool> yes_or_no(std::string_view answer);

/// Standard input and output. Piped input is echoed, so that a log reads like a session.
class PlayerConsole : public Console {
 public:
  PlayerConsole() : Console(tools::language()) {}

  /// Once the input has ended, it asks nothing more.
  std::optional<std::string> ask(const std::string& prompt) override;
  void write_line(std::string_view line) override;

  /// The answer is never shown.
  std::optional<std::string> ask_secret(const std::string& prompt);

  /// In a script anything but yes is no, as in the assignment. A person who slips is asked again.
  /// So is one whose line `intercept` deals with.
  bool confirm(const std::string& question,
               const std::function<bool(std::string_view)>& intercept = {});

  bool input_ended() const { return input_ended_; }

 private:
  std::optional<std::string> prompt_and_read(const std::string& prompt, bool secret);

  bool input_ended_ = false;
};

/// After a list was read from standard input, takes the keys from the terminal. Throws `Error`
/// where there is none.
void take_keys_back_from_lists(const Arguments& arguments);

}  // namespace motus::tools
