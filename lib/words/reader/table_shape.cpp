#include <algorithm>
#include <set>

#include "words/reader/columns.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"

namespace motus::reader {
namespace {

constexpr std::size_t kRowsAboveData = 10;

// Two or three full columns of words may be a list, or words and their translations. Alphabetical
// order across the columns, or one length throughout, shows a list.
bool is_list_in_columns(std::span<const Record> records, std::size_t width, char separator,
                        const Alphabet& alphabet) {
  std::vector<std::string> words;
  for (const Record& record : records) {
    for (const std::string& cell : record.cells) {
      if (const auto word = likely_word(cell, alphabet)) words.push_back(word->str());
    }
  }
  constexpr std::size_t kTooManyForChance = 6;
  const bool in_order = std::ranges::adjacent_find(words, std::greater_equal<>()) == words.end();
  if (in_order && words.size() >= kTooManyForChance) return true;
  const auto is_as_long = [&](const std::string& word) { return word.size() == words[0].size(); };
  const bool one_length = !words.empty() && std::ranges::all_of(words, is_as_long);
  if (separator == ' ') return width > 2 || one_length;
  if (separator != ',' && separator != ';' && separator != kArrays) return width > 2 && one_length;
  return width > 3 || (width > 2 && one_length);
}

// Not a number gone wrong, such as "#DIV/0!" or "about 12".
bool could_be_heading(std::string_view text) {
  if (is_heading(text)) return true;
  const bool has_letter = std::ranges::any_of(text, is_ascii_letter) || has_other_letter(text);
  return has_letter && std::ranges::none_of(text, is_digit) && !text.starts_with('#') &&
         !is_among(kMissingValues, text);
}

// Text where the rows below have numbers, and no number there.
bool heads_numbers(const Record& record, const std::vector<ColumnProfile>& columns) {
  bool found = false;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (!columns[i].holds_numbers) continue;
    if (is_number(record.cell(i))) return false;
    found = found || could_be_heading(record.cell(i));
  }
  return found;
}

// How many different cells are headings that the reader knows.
std::size_t known_headings(const Record& record) {
  std::set<std::string_view> known;
  for (const std::string& cell : record.cells) {
    if (is_heading(cell) && !is_among(kGrammarTags, cell)) known.insert(cell);
  }
  return known.size();
}

// DATE, PAGE and NOTE are also words, so a run of words needs more proof than a table does.
bool is_mostly_headings(std::span<const Record> records, std::size_t index, bool is_run) {
  const Record& record = records[index];
  const std::size_t known = known_headings(record);
  if (known < 2 || 2 * known <= record.filled()) return false;
  const bool all_known = known == record.filled();
  if (std::ranges::any_of(record.cells, heads_words)) return all_known || records.size() > 1;
  return index == 0 && records.size() > 1 && (all_known || !is_run);
}

std::optional<std::size_t> find_header(std::span<const Record> records, char separator,
                                       const std::string& column, const Alphabet& alphabet) {
  // The lower half is below any title and header.
  const auto columns =
      describe_columns(records.subspan(std::min(records.size() / 2, kRowsAboveData)), alphabet);
  const bool is_run = is_run_of_words(records, separator, alphabet);
  const bool names_column = !column.empty() && column != kAllColumns && !is_number(column);
  std::optional<std::size_t> header;
  for (std::size_t i = 0; i < std::min(records.size(), kRowsAboveData); ++i) {
    const Record& record = records[i];
    if (record.continued) continue;
    const auto is_asked = [&](const std::string& cell) { return same_name(cell, column); };
    if (names_column && std::ranges::any_of(record.cells, is_asked)) return i;
    if (std::ranges::any_of(record.cells, is_number)) {
      if (header || record.filled() > 2) break;
      continue;
    }
    if (is_mostly_headings(records, i, is_run)) return i;
    const auto is_tag = [](const std::string& cell) { return is_among(kGrammarTags, cell); };
    if (std::ranges::any_of(record.cells, heads_words) && !is_run &&
        (i == 0 || heads_numbers(record, columns)) && std::ranges::none_of(record.cells, is_tag)) {
      header = i;
      if (record.filled() > 1) break;
    }
    const bool below_data = i > 0 && std::ranges::any_of(records[i - 1].cells, is_number);
    if (heads_numbers(record, columns) && (known_headings(record) > 0 || !below_data)) header = i;
    if (below_data && !header) break;
  }
  return header;
}

bool is_pair_of_numbers(const Record& record, std::size_t column) {
  return is_whole_number(record.cell(column)) && is_whole_number(record.cell(column + 1));
}

// Up to its last cell that is not empty.
std::size_t used_width(const Record& record) {
  const auto end = record.cells.rend();
  return end - std::ranges::find_if_not(record.cells.rbegin(), end, &std::string::empty);
}

// A header tells how many cells a row should have.
std::optional<std::size_t> column_that_overflows(std::span<const Record> records,
                                                 const Record& header) {
  const std::size_t width = used_width(header);
  std::optional<std::size_t> last;
  for (std::size_t i = 0; i < width; ++i) {
    if (heading_of(header.cell(i)) == Heading::frequency) return i;
    const auto overflows = [&](const Record& record) {
      return used_width(record) > width && is_pair_of_numbers(record, i);
    };
    if (std::ranges::any_of(records, overflows)) last = i;
  }
  return last;
}

}  // namespace

bool is_run_of_words(std::span<const Record> records, char separator, const Alphabet& alphabet) {
  if (separator == kAroundNumbers) return false;
  const Record& first = records.front();
  if (records.size() == 1 || first.cells.size() == kRecordCells) {
    return first.filled() - std::ranges::count_if(first.cells, is_number) > 1;
  }
  const std::vector<ColumnProfile> columns = describe_columns(records, alphabet);
  std::size_t width = 0;
  std::ptrdiff_t notes = 0;  // After the first column, how far other cells outnumber the words.
  for (const ColumnProfile& column : columns) {
    if (!column.values.empty()) ++width;
    if (&column != columns.data()) notes += std::ssize(column.values) - 2 * column.words;
    if (2 * column.values.size() <= records.size()) continue;
    if (!column.holds_words() && (records.size() > 2 || column.words == 0)) return false;
    if (column.is_category) return false;
  }
  if (width < 2 || notes > 0) return false;
  const auto is_usual = [&](const Record& record) {
    return record.cells.size() == records[records.size() / 2].cells.size();
  };
  const bool is_ragged = 5 * std::ranges::count_if(records, is_usual) < 4 * std::ssize(records);
  // A last line that is not full, or a comma left at the end of the others, also shows a list.
  const Record& above_last = records[records.size() - 2];
  const bool runs_on =
      records.back().cells.size() < above_last.cells.size() ||
      (separator == ',' && above_last.cells.size() == width + 1 && above_last.cells.back().empty());
  return is_ragged || (runs_on && separator != '\t') ||
         is_list_in_columns(records, width, separator, alphabet);
}

Record take_header(std::span<Record>& records, char separator, const std::string& column,
                   Collector& collector) {
  const auto at = find_header(records, separator, column, collector.alphabet());
  if (!at) return {};
  for (const Record& title : records.first(*at)) collector.add_title(title.text(), title.line);
  const Record& header = records[*at];
  const bool is_sure = known_headings(header) > 0 && !likely_word(header.text(), Alphabet());
  collector.add_header(header.text(), header.line, !is_sure && column.empty());
  records = records.subspan(*at + 1);
  return header;
}

// Without a header, `chat,0,5` may be two columns. Only 3,05, a second part that some rows lack,
// or a first part that is always 0 suggests otherwise.
std::optional<std::size_t> find_split_number(std::span<const Record> records, const Record& header,
                                             Collector& collector) {
  if (used_width(header) > 0) return column_that_overflows(records, header);
  const std::optional<bool> told = collector.options().has_decimal_comma;
  std::size_t width = 0;
  for (const Record& record : records) width = std::max(width, used_width(record));
  for (std::size_t i = 0; i + 1 < width; ++i) {
    const auto is_pair = [&](const Record& record) { return is_pair_of_numbers(record, i); };
    const auto shows_it = [&](const Record& record) {
      if (!is_pair(record)) return is_whole_number(record.cell(i)) && used_width(record) < width;
      return record.cell(i + 1).size() > 1 && record.cell(i + 1).front() == '0';
    };
    const auto pair = std::ranges::find_if(records, is_pair);
    if (pair == records.end()) continue;
    const auto is_zero = [&](const Record& record) { return record.cell(i) == "0"; };
    const bool is_shown =
        std::ranges::any_of(records, shows_it) || std::ranges::all_of(records, is_zero);
    if (!is_shown && is_pair_of_numbers(*pair, i + 1)) continue;
    if (!told) {
      collector.add_doubt(is_shown ? ReadAs::one_number : ReadAs::two_columns,
                          pair->cells[i] + "," + pair->cells[i + 1], pair->line);
    }
    return told.value_or(is_shown) ? std::optional(i) : std::nullopt;
  }
  return std::nullopt;
}

void join_split_number(Record& record, std::optional<std::size_t> column, const Record& header) {
  constexpr std::size_t kGroupDigits = 3;
  if (!column || !is_whole_number(record.cell(*column))) return;
  const std::size_t next = *column + 1;
  while (used_width(record) > used_width(header) && is_whole_number(record.cell(next))) {
    const bool is_group = record.cell(next).size() == kGroupDigits;
    record.cells[*column] += "," + record.cells[next];
    record.cells.erase(record.cells.begin() + static_cast<std::ptrdiff_t>(next));
    // Without a header, only thousands run over more than two cells.
    if (header.cells.empty() && (!is_group || record.cell(next).size() != kGroupDigits)) return;
  }
}

}  // namespace motus::reader
