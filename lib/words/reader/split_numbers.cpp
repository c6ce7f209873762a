#include "words/reader/split_numbers.hpp"

#include <algorithm>
#include <string>

#include "words/reader/entry.hpp"
#include "words/reader/lines.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

bool is_whole_number(std::string_view cell) {
  return !cell.empty() && std::ranges::all_of(cell, is_digit);
}

bool is_pair_of_numbers(const Row& row, std::size_t column) {
  return is_whole_number(row.cell(column)) && is_whole_number(row.cell(column + 1));
}

// Up to its last cell that is not empty.
std::size_t used_width(const Row& row) {
  std::size_t width = row.cells.size();
  while (width > 0 && row.cells[width - 1].empty()) --width;
  return width;
}

// A header tells how many cells a row should have.
std::optional<std::size_t> column_that_overflows(std::span<const Row> rows, const Row& header) {
  const std::size_t width = used_width(header);
  std::optional<std::size_t> last;
  for (std::size_t i = 0; i < width; ++i) {
    if (heading_of(header.cell(i)) == Heading::frequency) return i;
    const auto overflows = [&](const Row& row) {
      return used_width(row) > width && is_pair_of_numbers(row, i);
    };
    if (std::ranges::any_of(rows, overflows)) last = i;
  }
  return last;
}

// Ids from zero, or a count beside the word's length, are two columns whatever they look like.
bool are_two_columns(std::span<const Row> rows, std::size_t column) {
  const auto has_id = [&](const Row& row) {
    return row.cell(column) == std::to_string(&row - rows.data());
  };
  const auto has_length = [&](const Row& row) {
    const std::optional<Word> word = word_of(row.cell(0));
    return !word || row.cell(column + 1) == std::to_string(word->size());
  };
  return column > 0 && rows.size() > 2 &&
         (std::ranges::all_of(rows, has_id) || std::ranges::all_of(rows, has_length));
}

// Without one, the signs are 0,5 or 3,05, or a second part that only some rows have.
std::optional<std::size_t> column_that_looks_split(std::span<const Row> rows) {
  std::size_t width = 0;
  for (const Row& row : rows) width = std::max(width, row.cells.size());
  for (std::size_t i = 0; i + 1 < width; ++i) {
    bool paired = false;
    bool shown = false;
    for (const Row& row : rows) {
      const std::string_view rest = row.cell(i + 1);
      if (is_pair_of_numbers(row, i)) {
        paired = true;
        shown = shown || row.cell(i) == "0" || (rest.size() > 1 && rest.front() == '0');
      } else if (is_whole_number(row.cell(i))) {
        shown = shown || used_width(row) < width;
      }
    }
    if (paired && shown && !are_two_columns(rows, i)) return i;
  }
  return std::nullopt;
}

}  // namespace

SplitNumbers::SplitNumbers(std::span<const Row> rows, const Row& header)
    : header_width_(used_width(header)),
      column_(header_width_ > 0 ? column_that_overflows(rows, header)
                                : column_that_looks_split(rows)) {}

void SplitNumbers::mend(Row& row) const {
  constexpr std::size_t kGroupDigits = 3;
  if (!column_ || !is_whole_number(row.cell(*column_))) return;
  const std::size_t first = *column_ + 1;
  const std::size_t spare = used_width(row) - std::min(used_width(row), header_width_);
  std::size_t end = first;
  for (; end < first + spare && is_whole_number(row.cell(end)); ++end) {
    // Without a header, only thousands run over more than two cells.
    const bool groups =
        row.cell(first).size() == kGroupDigits && row.cell(end).size() == kGroupDigits;
    if (header_width_ == 0 && end > first && !groups) break;
    row.cells[*column_] += "," + row.cells[end];
  }
  row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(first),
                  row.cells.begin() + static_cast<std::ptrdiff_t>(end));
}

}  // namespace motus::reader
