#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "motus/error.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/rows.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

// The mark that groups thousands, where a number shows it: 7,5 and 1.234.567 do, 1,234 does not.
std::optional<char> thousands_shown_by(std::string_view text) {
  const std::size_t first = text.find_first_of(",.");
  if (first == text.npos) return std::nullopt;
  const std::string_view after = text.substr(first + 1);
  const bool could_group = first > 0 && first <= 3 && text[0] != '0' &&
                           std::ranges::find_if_not(after, is_digit) - after.begin() == 3;
  if (!could_group) return text[first] == ',' ? '.' : ',';
  return holds_any(after, ",.") ? std::optional(text[first]) : std::nullopt;
}

}  // namespace

char thousands_of(const std::vector<std::string_view>& column, const std::string& file) {
  std::string_view unclear;
  for (const std::string_view text : column) {
    if (!holds_any(text, ",.") || !is_number(text)) continue;
    if (const std::optional<char> mark = thousands_shown_by(text)) return *mark;
    if (unclear.empty()) unclear = text;
  }
  if (!unclear.empty()) throw Error("list.decimal", file, unclear);
  return ' ';
}

std::optional<bool> are_counts(std::vector<double> numbers, bool stand_before_words) {
  const auto is_whole = [](double number) { return number == std::floor(number); };
  if (numbers.size() < 2 || !std::ranges::all_of(numbers, is_whole)) return true;
  const auto steps = static_cast<double>(numbers.size() - 1);
  double rises = 0, falls = 0, ones_up = 0, ones_down = 0;
  for (std::size_t i = 1; i < numbers.size(); ++i) {
    const double step = numbers[i] - numbers[i - 1];
    if (step != 0) ++(step > 0 ? rises : falls);
    if (std::abs(step) == 1) ++(step > 0 ? ones_up : ones_down);
  }
  const auto [least, most] = std::ranges::minmax(numbers);
  const bool is_dense = most - least <= 10 * steps;
  const bool is_narrow = least >= 1000 && most < 1.2 * least;  // As years and timestamps are.
  if (least == most || most == 1 || 2 * ones_up > steps || (stand_before_words && rises == steps))
    return false;
  if (steps == 1) return true;
  // Counts that fall so slowly would have ties.
  if (is_narrow || 2 * ones_down > steps ||
      (falls == steps && is_dense && (steps >= 9 || (steps > 2 && most < 2 * least))))
    return false;
  if (steps > 2 && falls == 0) return is_dense ? std::optional(false) : std::nullopt;
  if (most - least > 1.1 * steps) return true;
  std::ranges::sort(numbers);  // Ranks come in any order.
  return std::ranges::adjacent_find(numbers) != numbers.end();
}

std::optional<double> number_of(std::string_view text, char thousands) {
  constexpr std::size_t kMostBytes = 48;
  constexpr double kLargest = 1e100;  // No sum of weights then overflows.
  if (text.empty() || text.size() > kMostBytes || is_ascii_letter(text.front()))
    return std::nullopt;
  if (const auto count = read_number<unsigned>(text)) return count;
  thousands = thousands_shown_by(text).value_or(thousands);
  if (text.ends_with('%')) text.remove_suffix(1);
  std::string plain;
  while (!text.empty()) {
    char32_t c = pop_character(text);
    if (c >= U'．' && c <= U'９') c -= U'０' - '0';  // Full width.
    if (is_space(c) || c == static_cast<char32_t>(thousands) || c == '\'') continue;
    if (c >= 0x80) return std::nullopt;
    plain += c == ',' ? '.' : static_cast<char>(c);
  }
  const std::optional<double> number = read_number<double>(plain);
  return number && std::abs(*number) <= kLargest ? number : std::nullopt;
}

bool is_figure(std::string_view cell) {
  const bool is_error = cell.starts_with('#') && cell.ends_with('!');
  return (is_whole_number(cell.substr(0, 1)) || is_number(cell) || is_error) && !is_heading(cell);
}

}  // namespace motus::reader
