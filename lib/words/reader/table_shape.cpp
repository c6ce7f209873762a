#include "words/reader/table_shape.hpp"

#include <algorithm>
#include <set>

#include "words/reader/columns.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/numbers.hpp"

namespace motus::reader {
namespace {

constexpr std::size_t kRowsAboveData = 10;

std::size_t filled_cells(const Row& row) {
  return row.cells.size() - std::ranges::count_if(row.cells, &std::string::empty);
}

// The lower half, which is below any title and header.
std::span<const Row> lower_rows(std::span<const Row> rows) {
  return rows.subspan(std::min(rows.size() / 2, kRowsAboveData));
}

// Whether the cells after the first are mostly phrases, numbers or signs.
bool annotates_first_cell(std::span<const Row> rows) {
  std::size_t later = 0;
  std::size_t annotations = 0;
  for (const Row& row : rows) {
    for (std::size_t i = 1; i < row.cells.size(); ++i) {
      if (row.cells[i].empty()) continue;
      ++later;
      if (!word_of(bare_entry(row.cells[i]))) ++annotations;
    }
  }
  return 2 * annotations > later;
}

// Two or three full columns of words may be a list, or words and their translations. Alphabetical
// order across the columns, or one length throughout, shows a list.
bool is_list_in_columns(std::span<const Row> rows, std::size_t width, char separator) {
  std::vector<std::string> words;
  std::set<int> lengths;
  for (const Row& row : rows) {
    for (const std::string& cell : row.cells) {
      if (const std::optional<Word> word = word_of(bare_entry(cell))) {
        words.push_back(word->str());
        lengths.insert(word->size());
      }
    }
  }
  constexpr std::size_t kTooManyForChance = 6;
  const bool in_order = std::ranges::adjacent_find(words, std::greater_equal<>()) == words.end();
  if (in_order && words.size() >= kTooManyForChance) return true;
  const bool one_length = lengths.size() == 1;
  if (separator == ' ') return width > 2 || one_length;
  if (separator != ',' && separator != ';') return width > 2 && one_length;
  return width > 3 || (width > 2 && one_length);
}

// Not a number gone wrong, such as "#DIV/0!" or "about 12".
bool could_be_heading(std::string_view text) {
  if (is_heading(text)) return true;
  return std::ranges::any_of(text, is_ascii_letter) && std::ranges::none_of(text, is_digit) &&
         !text.starts_with('#') && !is_missing_value(text);
}

// Text where the rows below have numbers, and no number there.
bool heads_numbers(const Row& row, const std::vector<Column>& columns) {
  bool found = false;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (!columns[i].holds_numbers()) continue;
    if (is_number(row.cell(i))) return false;
    found = found || could_be_heading(row.cell(i));
  }
  return found;
}

// DATE, PAGE and NOTE are also words, so a run of words needs more proof than a table does.
bool is_mostly_headings(std::span<const Row> rows, std::size_t index, bool is_run) {
  const Row& row = rows[index];
  const std::size_t known = known_headings(row);
  if (known < 2 || 2 * known <= filled_cells(row)) return false;
  const bool all_known = known == filled_cells(row);
  if (std::ranges::any_of(row.cells, heads_words)) return all_known || rows.size() > 1;
  return index == 0 && rows.size() > 1 && (all_known || !is_run);
}

}  // namespace

std::size_t known_headings(const Row& row) {
  std::set<std::string_view> known;
  for (const std::string& cell : row.cells) {
    if (is_heading(cell) && !is_grammar_tag(cell)) known.insert(cell);
  }
  return known.size();
}

bool is_run_of_words(std::span<const Row> rows, char separator) {
  if (separator == kAroundNumbers) return false;
  if (rows.size() == 1 || rows.front().cells.size() == kRowCells) {
    return filled_cells(rows.front()) - std::ranges::count_if(rows.front().cells, is_number) > 1;
  }
  const std::vector<Column> columns = describe_columns(rows);
  std::size_t width = 0;
  for (const Column& column : columns) {
    if (!column.values.empty()) ++width;
    if (2 * column.values.size() <= rows.size()) continue;
    if (!column.holds_words() && (rows.size() > 2 || column.words == 0)) return false;
    if (is_category(column, columns)) return false;
  }
  if (width < 2 || annotates_first_cell(rows)) return false;
  const auto is_usual = [&](const Row& row) {
    return row.cells.size() == rows[rows.size() / 2].cells.size();
  };
  const bool is_ragged = 5 * std::ranges::count_if(rows, is_usual) < 4 * std::ssize(rows);
  // A last line that is not full, or a comma left at the end of the others, also shows a list.
  const Row& above_last = rows[rows.size() - 2];
  const bool runs_on =
      rows.back().cells.size() < above_last.cells.size() ||
      (separator == ',' && above_last.cells.size() == width + 1 && above_last.cells.back().empty());
  return is_ragged || (runs_on && separator != '\t') || is_list_in_columns(rows, width, separator);
}

std::optional<std::size_t> find_header(std::span<const Row> rows, char separator,
                                       const std::string& column) {
  const std::vector<Column> columns = describe_columns(lower_rows(rows));
  const bool is_run = is_run_of_words(rows, separator);
  const bool names_column = !column.empty() && column != kAllColumns && !is_number(column);
  std::optional<std::size_t> header;
  for (std::size_t i = 0; i < std::min(rows.size(), kRowsAboveData); ++i) {
    const Row& row = rows[i];
    const auto is_asked = [&](const std::string& cell) { return same_name(cell, column); };
    if (names_column && std::ranges::any_of(row.cells, is_asked)) return i;
    if (std::ranges::any_of(row.cells, is_number)) {
      if (header || filled_cells(row) > 2) break;
      continue;
    }
    if (is_mostly_headings(rows, i, is_run)) return i;
    const bool has_word_heading = std::ranges::any_of(row.cells, heads_words);
    if (has_word_heading && !is_run && (i == 0 || heads_numbers(row, columns)) &&
        !std::ranges::any_of(row.cells, is_grammar_tag)) {
      header = i;
      if (filled_cells(row) > 1) break;
    }
    const bool below_data = i > 0 && std::ranges::any_of(rows[i - 1].cells, is_number);
    if (heads_numbers(row, columns) && (known_headings(row) > 0 || !below_data)) header = i;
    if (below_data && !header) break;
  }
  return header;
}

}  // namespace motus::reader
