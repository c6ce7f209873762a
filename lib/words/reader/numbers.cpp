#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/lines.hpp"

namespace motus::reader {
namespace {

// Whether every `mark` has three digits after it, and the first has one to three before it.
bool could_group(std::string_view text, char mark) {
  const std::size_t first = text.find(mark);
  if (first == 0 || first > 3 || text.front() == '0') return false;
  for (std::size_t at = first; at != text.npos; at = text.find(mark, at + 1)) {
    const std::string_view after = text.substr(at + 1);
    if (std::ranges::find_if_not(after, is_digit) - after.begin() != 3) return false;
  }
  return true;
}

// The mark that this value proves to group thousands, or a space.
char proven_thousands_mark(std::string_view text) {
  const auto is_mark = [](char c) { return c == ',' || c == '.'; };
  if (std::ranges::count_if(text, is_mark) < 2) return ' ';
  const char first = *std::ranges::find_if(text, is_mark);
  return could_group(text, first) ? first : ' ';
}

}  // namespace

char thousands_of(const std::vector<std::string_view>& column) {
  for (const std::string_view text : column) {
    if (const char mark = proven_thousands_mark(text); mark != ' ') return mark;
  }
  const auto always_groups = [&](char mark) {
    const auto groups = [&](auto text) { return !is_in(mark, text) || could_group(text, mark); };
    return std::ranges::all_of(column, groups);
  };
  // A point is more often decimal than a comma is, so it also needs whole numbers around it.
  const std::size_t pointed = std::ranges::count_if(column, [](auto v) { return is_in('.', v); });
  if (pointed > 0 && 2 * pointed < column.size() && always_groups('.')) return '.';
  return always_groups(',') ? ',' : ' ';
}

std::optional<double> number_of(std::string_view text, char thousands) {
  constexpr std::size_t kMostBytes = 48;
  constexpr double kLargest = 1e100;  // No sum of weights then overflows.
  if (text.empty() || text.size() > kMostBytes || text.front() > '9') return std::nullopt;
  if (is_whole_number(text)) return read_number<double>(text);
  if (const char mark = proven_thousands_mark(text); mark != ' ') thousands = mark;
  if (!could_group(text, thousands)) thousands = ' ';
  if (text.ends_with('%')) text.remove_suffix(1);

  std::string plain;
  while (!text.empty()) {
    const char32_t c = pop_character(text);
    if (is_space(c) || c == static_cast<char32_t>(thousands) || c == '\'') continue;
    if (c >= 0x80) return std::nullopt;
    plain += c == ',' ? '.' : static_cast<char>(c);
  }
  const std::optional<double> number = read_number<double>(plain);
  return number && std::abs(*number) <= kLargest ? number : std::nullopt;
}

}  // namespace motus::reader
