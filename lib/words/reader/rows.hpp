#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/characters.hpp"

/// Text as lines, and lines as rows of cells.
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
inline std::size_t mark_size(std::string_view text, std::initializer_list<std::string_view> marks) {
  const auto* found = std::ranges::find_if(marks, [&](auto m) { return text.starts_with(m); });
  return found == marks.end() ? 0 : found->size();
}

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

  /// Takes `bytes`, which may hold line endings.
  std::string_view take(std::size_t bytes) {
    const std::string_view taken = rest.substr(0, bytes);
    for (; rest.begin() != taken.end(); rest.remove_prefix(1))
      number += is_line_end(rest[0]) && !rest.starts_with("\r\n") ? 1 : 0;
    return taken;
  }

  /// Takes what is left of the line and its ending, and returns the former.
  std::string_view pop();
};

/// Separators, beside real characters and ' ' for any run of spaces.
inline constexpr char kWholeLines = '\n';
inline constexpr char kAroundNumbers = '0';  ///< "pomme de terre 1 234" is two cells.
inline constexpr char kArrays = '[';         ///< The rows are arrays of JSON or code.

/// The form of a file is judged from its start.
inline constexpr std::size_t kSampleRows = 200;
inline constexpr std::size_t kSampleBytes = 1 << 16;

/// A longer line comes in several rows, so that a list on one line takes no more memory.
inline constexpr std::size_t kRowCells = 1024;

struct Row {
  std::size_t line = 0;
  std::vector<std::string_view> cells;  ///< Trimmed and unquoted.
  bool continued = false;               ///< It is a further piece of the row before.

  std::string_view cell(std::size_t i) const { return i < cells.size() ? cells[i] : ""; }
  std::size_t filled() const { return cells.size() - std::ranges::count(cells, ""); }
  std::string text() const;  ///< For the account.
};

/// Fills in the next row, or returns false.
using NextRow = std::function<bool(Row&)>;

/// Splits `lines` as a spreadsheet would, and passes over comments, bullets and empty rows.
/// It is not libcsv, which knows neither those nor runs of spaces, and which one stray quotation
/// mark derails: with one on line 100 of a list of 22,462, it gave 100 rows.
NextRow rows_of(Lines& lines, char separator);

std::vector<Row> take_sample(const NextRow& next);

/// Without the spaces around it and its comment.
std::string_view content_of(std::string_view line);

/// Takes lines up to the first that holds something, and returns the start of its content.
std::string_view pop_content(Lines& lines);

/// The size of the bullet or the number, such as "- " or "12. ", that `line` starts with.
std::size_t marker_size(std::string_view line);

}  // namespace motus::reader
