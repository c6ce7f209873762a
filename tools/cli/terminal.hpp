#pragma once

#include <string>
#include <string_view>

#include "motus/verdict.hpp"

namespace motus::tools {

enum class Stream { input = 0, output = 1, error = 2 };

bool is_terminal(Stream stream);

/// A terminal that can move its cursor: not TERM=dumb.
bool is_capable_terminal(Stream stream);

/// The terminal is another job's, as after `&` or `bg`.
bool is_in_background(Stream stream);

/// 80 where the stream is no terminal.
int terminal_width(Stream stream = Stream::output);

/// Applies --color: "auto", "always" or "never".
void choose_color(std::string_view when);
bool color_enabled();

enum class Style { bold, dim, accent, warning };

/// `text` unchanged where colour is off.
std::string styled(std::string_view text, Style style);

/// A row as `B.a...`, on red, yellow and blue tiles where colour is on.
std::string tiles(const Row& row, const Alphabet& alphabet);

}  // namespace motus::tools
