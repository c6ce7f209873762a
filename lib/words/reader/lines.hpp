#pragma once

#include <algorithm>
#include <string_view>

#include "motus/characters.hpp"

namespace motus::reader {

inline bool is_line_end(char c) { return c == '\n' || c == '\r'; }
inline bool is_ascii_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

inline bool is_in(char c, std::string_view set) { return std::ranges::find(set, c) != set.end(); }

inline bool holds_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != text.npos;
}

inline bool is_whole_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

/// The size of the first of `marks` that `text` starts with, or 0.
std::size_t mark_size(std::string_view text, std::initializer_list<std::string_view> marks);

/// Takes `text` up to one of `separators`, and that separator. Returns the former, trimmed.
inline std::string_view pop_piece(std::string_view& text, std::string_view separators) {
  const std::string_view piece(text.begin(), std::ranges::find_first_of(text, separators));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return trim(piece);
}

/// A place in a text. A copy looks ahead.
struct Lines {
  std::string_view rest;
  std::size_t number = 1;  ///< Of the line that `rest` starts in.

  bool done() const { return rest.empty(); }

  /// Whether the first character that is not blank is one of these.
  bool starts_with_any(std::string_view set) const {
    const std::size_t at = rest.find_first_not_of(" \t\r\n");
    return at != rest.npos && is_in(rest[at], set);
  }

  /// Takes what is left of the line and its ending, and returns the former.
  std::string_view pop();

  /// Takes `bytes`, which may hold line endings.
  void advance(std::size_t bytes);
};

/// Whether `text` starts a comment or a code fence. In "#1514" and "#,mot" the sign means "number".
bool starts_comment(std::string_view text);

/// Without the spaces around it and its comment.
std::string_view content_of(std::string_view line);

/// Takes lines up to the first that holds something, and returns the start of its content. Empty
/// at the end.
std::string_view pop_content(Lines& lines);

/// The size of the bullet or the number, such as "- " or "12. ", that `line` starts with.
std::size_t marker_size(std::string_view line);

}  // namespace motus::reader
