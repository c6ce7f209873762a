#include <algorithm>
#include <cmath>
#include <utility>

#include "words/reader/columns.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"

namespace motus::reader {
namespace {

std::vector<Record> take_sample(const NextRow& next) {
  constexpr std::size_t kRows = 200;
  constexpr std::size_t kCells = 8 * kRecordCells;
  std::vector<Record> sample;
  Record record;
  for (std::size_t cells = 0; sample.size() < kRows && cells < kCells && next(record);) {
    cells += record.cells.size();
    sample.push_back(std::exchange(record, {}));
  }
  return sample;
}

// Takes a label such as "Animaux :" from the start of a row. Returns the cells that it filled.
std::size_t take_label(const Record& record, Collector& collector) {
  constexpr std::size_t kLabelCells = 8;
  const std::size_t cells = record.continued ? 0 : std::min(record.cells.size(), kLabelCells);
  const bool takes_signs = collector.alphabet().name() == kAuto;
  for (std::size_t i = 0; i < cells; ++i) {
    const std::string_view cell = record.cells[i];
    const std::size_t colon = cell.find_first_of(":=");
    if (colon == cell.npos || ((i > 0 || takes_signs) && colon + 1 < cell.size())) continue;
    std::string label;
    for (std::size_t before = 0; before < i; ++before) label += record.cells[before] + " ";
    collector.add_title(label.append(cell.substr(0, colon + 1)), record.line);
    collector.add(cell.substr(colon + 1), record.line);
    return i + 1;
  }
  return 0;
}

// A list typed by hand may change its separator on the way.
void add_every_cell(const Record& record, Collector& collector) {
  for (std::size_t i = take_label(record, collector); i < record.cells.size(); ++i) {
    for (std::string_view rest = record.cells[i]; !rest.empty();) {
      const auto is_separator = [](char c) { return c == ',' || c == ';' || c == '\t'; };
      const std::string_view entry(rest.begin(), std::ranges::find_if(rest, is_separator));
      collector.add(entry, record.line);
      rest.remove_prefix(std::min(entry.size() + 1, rest.size()));
    }
  }
}

// The mark that groups thousands in a column: a doubt, unless some value reads in one way only.
char thousands_in(std::span<const Record> sample, std::size_t column,
                  const std::vector<std::string_view>& values, Collector& collector) {
  if (const auto told = collector.options().has_decimal_comma) return *told ? '.' : ',';
  const char mark = thousands_of(values);
  const auto is_marked = [](std::string_view text) { return holds_any(text, ",."); };
  const auto settles = [&](auto v) {
    return is_marked(v) && number_of(v, ',') == number_of(v, '.');
  };
  const auto row = std::ranges::find_if(sample, [&](auto& r) { return is_marked(r.cell(column)); });
  if (row == sample.end() || std::ranges::any_of(values, settles)) return mark;
  const bool groups = mark != ' ' && is_in(mark, row->cell(column));
  collector.add_doubt(groups ? ReadAs::thousands : ReadAs::decimal, row->cell(column), row->line);
  return mark;
}

void read_table(std::span<Record> sample, const NextRow& next, char separator, const Record& header,
                const std::string& asked, Collector& collector) {
  const auto split = separator == ',' ? find_split_number(sample, header, collector) : std::nullopt;
  for (Record& record : sample) join_split_number(record, split, header);
  const std::vector<ColumnProfile> columns = describe_columns(sample, collector.alphabet(), header);
  const std::size_t words = choose_word_column(columns, asked, collector.name());
  const std::optional<std::size_t> weights = choose_weight_column(columns, words);
  const char thousands =
      weights ? thousands_in(sample, *weights, columns[*weights].values, collector) : ' ';
  collector.account().word_column = columns[words].name;
  if (weights) collector.account().weight_column = columns[*weights].name;

  UnreadWeights& unread = collector.account().unread_weights;
  double sum = 0;
  const auto add = [&](const Record& record) {
    if (record.continued) return;
    const std::string_view entry = record.cell(record.cells.size() == 1 ? 0 : words);
    const std::string_view figure = weights ? record.cell(*weights) : "";
    const double number = figure.empty() ? 0 : number_of(figure, thousands).value_or(-1);
    const double weight = std::max(0.0, number);
    constexpr double kRounding = 0.005;
    if (entry.empty()) {
      collector.skip(SkipReason::length, record.text(), record.line);
    } else if (record.cells == header.cells) {
      collector.add_header(record.text(), record.line, false);  // Two files put end to end.
    } else if (sum > 0 && std::abs(weight - sum) <= kRounding * sum &&
               is_among(kTotalLabels, entry)) {
      collector.add_title(record.text(), record.line);  // Without that sum, TOTAL is a word.
    } else {
      collector.add(entry, record.line, weight);
      sum += weight;
      if (number < 0 && unread.count++ == 0) unread = {1, record.line, shorten(figure)};
    }
  };
  std::ranges::for_each(sample, add);
  for (Record record; next(record); add(record)) join_split_number(record, split, header);
}

}  // namespace

void read_records(const NextRow& next, char separator, const std::string& column,
                  Collector& collector, const Record* keys) {
  std::vector<Record> sample = take_sample(next);
  if (sample.empty()) return;
  std::span rows(sample);
  const Record header =
      keys != nullptr ? Record() : take_header(rows, separator, column, collector);
  const bool is_table = keys != nullptr || !header.cells.empty() || !column.empty();
  if (is_table ? column == kAllColumns : is_run_of_words(rows, separator, collector.alphabet())) {
    collector.account().word_column = column;
    for (const Record& record : rows) add_every_cell(record, collector);
    for (Record record; next(record);) add_every_cell(record, collector);
  } else if (!rows.empty()) {
    read_table(rows, next, separator, keys != nullptr ? *keys : header, column, collector);
  }
}

}  // namespace motus::reader
