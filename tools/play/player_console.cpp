#include "play/player_console.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "cli/line_input.hpp"
#include "cli/output.hpp"
#include "cli/terminal.hpp"
#include "motus/files.hpp"
#include "motus/text.hpp"
#include "play/hidden_input.hpp"

namespace motus::tools {

std::optional<bool> yes_or_no(std::string_view answer) {
  const std::string word = fold(trim(answer));
  if (word == "O" || word == "OUI" || word == "Y" || word == "YES") return true;
  if (word == "N" || word == "NON" || word == "NO") return false;
  return std::nullopt;
}

// Without a line editor, whose redrawing of the line a screen reader would read out.
std::optional<std::string> PlayerConsole::prompt_and_read(const std::string& prompt, bool secret) {
  if (input_ended_) return std::nullopt;
  print(prompt);
  flush_output();
  std::optional<std::string> line = read_line();
  input_ended_ = !line;
  if (secret || !line) {
    print_line();
  } else if (!is_terminal(Stream::input)) {
    print_line(printable(*line));
  }
  return line;
}

std::optional<std::string> PlayerConsole::ask(const std::string& prompt) {
  return prompt_and_read(prompt, false);
}

std::optional<std::string> PlayerConsole::ask_secret(const std::string& prompt) {
  const HiddenInput hidden;
  return prompt_and_read(prompt, true);
}

void PlayerConsole::write_line(std::string_view line) { print_line(line); }

bool PlayerConsole::confirm(const std::string& question,
                            const std::function<bool(std::string_view)>& intercept) {
  while (const std::optional<std::string> line = ask(question + " ")) {
    if (intercept && intercept(*line)) continue;
    const std::optional<bool> answer = yes_or_no(*line);
    if (answer || !is_terminal(Stream::input)) return answer.value_or(false);
  }
  return false;
}

void take_keys_back_from_lists(const Arguments& arguments) {
  const auto is_input = [&](const char* option) { return arguments.text(option) == "-"; };
  if (!is_input("dict") && !is_input("targets") && !is_input("guesses")) return;
  const Descriptor keys(is_terminal(Stream::output) ? ::open("/dev/tty", O_RDWR | O_CLOEXEC) : -1);
  if (!keys || ::dup2(keys.get(), STDIN_FILENO) < 0) throw Error("play.list_took_input");
}

}  // namespace motus::tools
