#include "words/reader/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <string>

#include "support/text.hpp"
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
  const std::size_t first = text.find_first_of(",.");
  const bool has_two_marks = first != text.find_last_of(",.");
  return has_two_marks && could_group(text, text[first]) ? text[first] : ' ';
}

}  // namespace

char thousands_mark(const std::vector<std::string_view>& column) {
  bool commas_group = true;
  for (const std::string_view text : column) {
    if (const char mark = proven_thousands_mark(text); mark != ' ') return mark;
    if (text.find(',') != text.npos && !could_group(text, ',')) commas_group = false;
  }
  return commas_group ? ',' : ' ';
}

std::optional<double> number_of(std::string_view text, char thousands) {
  constexpr std::size_t kMostBytes = 48;
  constexpr double kLargest = 1e100;  // No sum of weights then overflows.
  if (text.empty() || text.size() > kMostBytes || text.front() > '9') return std::nullopt;
  if (const char mark = proven_thousands_mark(text); mark != ' ') thousands = mark;
  if (!could_group(text, thousands)) thousands = ' ';
  if (text.ends_with('%')) text.remove_suffix(1);

  std::string plain;
  while (!text.empty()) {
    const char32_t c = pop_character(text);
    if (is_space(c) || c == static_cast<char32_t>(thousands) || c == '\'') continue;
    append_utf8(plain, c == ',' ? '.' : c);
  }
  double number = 0;
  const char* const end = plain.data() + plain.size();
  const auto read = std::from_chars(plain.data(), end, number);
  if (read.ec == std::errc() && read.ptr == end && std::abs(number) <= kLargest) return number;
  return std::nullopt;
}

}  // namespace motus::reader
