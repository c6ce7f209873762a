#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace motus::teach {

/// One line of text, as it stands for itself in XML or HTML.
inline std::string markup_text(std::string_view line) {
  const std::string visible = printable(line);
  std::string text;
  for (std::string_view rest = visible; !rest.empty();) {
    const char32_t c = pop_character(rest);
    // PHP's CSV reader gives a meaning to a backslash, and XML forbids U+FFFE and U+FFFF.
    if (std::u32string_view(U"&<>\"\\").find(c) != std::u32string_view::npos) {
      text += "&#" + std::to_string(static_cast<unsigned>(c)) + ";";
    } else {
      append_utf8(text, c == 0xFFFE || c == 0xFFFF ? kReplacementCharacter : c);
    }
  }
  return text;
}

}  // namespace motus::teach
