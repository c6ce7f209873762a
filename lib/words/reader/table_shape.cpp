#include <algorithm>
#include <set>

#include "words/reader/columns.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"

namespace motus::reader {
namespace {

constexpr std::size_t kRowsAboveData = 10;

// A number, a date, or a number gone wrong such as "#DIV/0!".
bool is_figure(std::string_view cell) {
  return (holds_any(cell.substr(0, 1), "0123456789") || is_number(cell) ||
          (cell.starts_with('#') && cell.ends_with('!'))) &&
         !is_heading(cell);
}

// DATE, PAGE and NOTE are also words, so a run of words needs more proof than a table does.
bool has_known_headings(const Record& row, bool is_first, bool is_run, bool is_alone) {
  std::set<std::string_view> known;
  for (const std::string_view cell : row.cells) {
    if (is_heading(cell) && !is_among(kGrammarTags, cell)) known.insert(cell);
  }
  const bool has_words = std::ranges::any_of(known, names_words);
  const bool all_known = known.size() == row.filled();
  if (known.size() > 1 && 2 * known.size() > row.filled()) {
    return has_words ? all_known || !is_alone : is_first && !is_alone && (all_known || !is_run);
  }
  return has_words && is_first && !is_run &&
         std::ranges::none_of(row.cells, [](auto cell) { return is_among(kGrammarTags, cell); });
}

std::optional<std::size_t> find_header(std::span<const Record> rows, const TableForm& form,
                                       const Collector& collector) {
  const bool is_run = is_run_of_words(rows, form.separator, collector.alphabet());
  const auto is_asked = [&](std::string_view cell) {
    return !is_number(cell) && !cell.empty() && form.column != kAllColumns &&
           same_name(cell, form.column);
  };
  // Titles above the header fill one cell.
  const auto wide = std::ranges::find_if(rows, [](const Record& row) { return row.filled() > 1; });
  const std::size_t first = wide == rows.end() ? 0 : wide - rows.begin();
  for (std::size_t i = 0; i < std::min(rows.size(), kRowsAboveData) && !rows[i].continued; ++i) {
    if (std::ranges::any_of(rows[i].cells, is_asked)) return i;
    const bool has_figure = std::ranges::any_of(rows[i].cells, is_figure);
    if (has_figure && rows[i].filled() > 2) break;
    const bool is_above_figures =
        i == first + 1 && i + 1 < rows.size() && std::ranges::any_of(rows[i + 1].cells, is_figure);
    if (!has_figure &&
        has_known_headings(rows[i], i == first || is_above_figures, is_run, rows.size() == 1))
      return i;
  }
  // Otherwise a header is text above a column of figures.
  if (is_run || first >= kRowsAboveData || std::ranges::any_of(rows[first].cells, is_figure))
    return std::nullopt;
  for (const Column& column : describe_columns(rows.subspan(first + 1), collector.alphabet())) {
    const std::string_view cell = rows[first].cell(column.index);
    const bool is_text = !cell.empty() && !is_among(kMissingValues, cell);
    if (is_text && 2 * std::ranges::count_if(column.values, is_figure) > std::ssize(column.values))
      return first;
  }
  return std::nullopt;
}

}  // namespace

bool is_run_of_words(std::span<const Record> rows, char separator, const Alphabet& alphabet) {
  if (separator == kAroundNumbers) return false;
  if (rows.size() == 1 || rows[0].cells.size() == kRecordCells) {
    return rows[0].filled() - std::ranges::count_if(
                                  rows[0].cells, alphabet.name() == kAuto ? is_number : is_figure) >
           1;
  }
  std::size_t width = 0;
  std::set<std::size_t> lengths;
  std::ptrdiff_t notes = 0;  // After the first column, how far other cells outnumber the words.
  for (const Column& column : describe_columns(rows, alphabet)) {
    if (!column.values.empty()) ++width;
    for (const auto value : column.values) lengths.insert(fold(bare_entry(value)).size());
    if (column.index > 0)
      notes += std::ssize(column.values) - 2 * static_cast<std::ptrdiff_t>(column.words);
    if (2 * column.values.size() <= rows.size()) continue;
    const bool lacks_words =
        2 * column.words < column.values.size() && (rows.size() > 2 || column.words == 0);
    if (lacks_words || column.is_category) return false;
  }
  if (width < 2 || notes > 0) return width < 2 && separator == kArrays;
  // Full columns of words may be translations. Uneven rows, a comma at their end, one length
  // throughout or many columns show a list.
  const Record& usual = rows[(rows.size() - 1) / 2];
  const auto is_usual = [&](const Record& row) { return row.cells.size() == usual.cells.size(); };
  const bool is_uneven = 5 * std::ranges::count_if(rows, is_usual) < 4 * std::ssize(rows) ||
                         rows.back().cells.size() < usual.cells.size();
  const bool runs_on =
      separator == ',' && usual.cells.size() == width + 1 && usual.cells.back().empty();
  if (width == 2)
    return runs_on || (is_in(separator, ", [") && is_uneven) ||
           (separator == ' ' && lengths.size() == 1);
  return runs_on || is_uneven || lengths.size() == 1 || separator == ' ' ||
         (width > 3 && is_in(separator, ",;#["));
}

Record take_header(std::span<Record>& rows, const TableForm& form, Collector& collector) {
  const auto at = find_header(rows, form, collector);
  if (!at) return {};
  for (const Record& title : rows.first(*at)) collector.add_title(title.text(), title.line);
  const Record& header = rows[*at];
  const bool is_sure = header.filled() > 1 && std::ranges::any_of(header.cells, is_heading);
  collector.add_header(header.text(), header.line, !is_sure && form.column.empty());
  rows = rows.subspan(*at + 1);
  return header;
}

}  // namespace motus::reader
