#include "cli/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <vector>

#include "motus/characters.hpp"

namespace motus::tools {
namespace {

bool use_color = false;

std::string_view environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string with_attributes(std::string_view attributes, std::string_view text) {
  return "\x1B[" + std::string(attributes) + "m" + std::string(text) + "\x1B[0m";
}

}  // namespace

bool is_terminal(Stream stream) { return ::isatty(static_cast<int>(stream)) != 0; }

bool is_capable_terminal(Stream stream) {
  return is_terminal(stream) && environment_value("TERM") != "dumb";
}

bool is_in_background(Stream stream) {
  const pid_t foreground = ::tcgetpgrp(static_cast<int>(stream));
  return foreground > 0 && foreground != ::getpgrp();
}

int terminal_width(Stream stream) {
  winsize size{};
  return ::ioctl(static_cast<int>(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                                      : 80;
}

void choose_color(std::string_view when) {
  use_color = when == "always" || (when == "auto" && is_capable_terminal(Stream::output) &&
                                   environment_value("NO_COLOR").empty());
}

bool color_enabled() { return use_color; }

std::string styled(std::string_view text, Style style) {
  constexpr std::array kAttributes{"1", "2", "38;5;32", "38;5;160"};
  return use_color ? with_attributes(kAttributes[static_cast<int>(style)], text)
                   : std::string(text);
}

std::string tiles(const Row& row, const Alphabet& alphabet) {
  std::string letters = to_letters(row.guess, row.verdict, alphabet);
  if (!use_color) return letters;
  // Both colours of each tile are set, so it reads the same on light and dark backgrounds.
  constexpr std::array kAttributes{"38;5;231;48;5;25", "38;5;16;48;5;220", "1;38;5;231;48;5;160"};
  const std::vector<std::string> characters = characters_in(letters);
  std::string text;
  for (int i = 0; i < row.guess.size(); ++i)
    text += with_attributes(kAttributes[static_cast<int>(row.verdict[i])], characters[i]);
  return text;
}

}  // namespace motus::tools
