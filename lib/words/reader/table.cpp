#include <algorithm>
#include <cmath>
#include <utility>

#include "words/alphabet.hpp"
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

// The mark that groups thousands in the column of frequencies.
char thousands_in(const ColumnProfile& weights, std::span<const Record> sample,
                  Collector& collector) {
  if (const auto told = collector.options().has_decimal_comma) return *told ? '.' : ',';
  const auto [mark, doubtful] = thousands_of(weights.values);
  for (const Record& record : sample) {
    if (doubtful.empty() || std::ranges::count(record.cells, doubtful) == 0) continue;
    const bool groups = mark != ' ' && doubtful.find(mark) != doubtful.npos;
    collector.add_doubt(groups ? ReadAs::thousands : ReadAs::decimal, doubtful, record.line);
    break;
  }
  return mark;
}

void read_table(std::span<const Record> sample, const NextRow& next, const Record& header,
                const std::string& asked, Collector& collector) {
  const std::vector<ColumnProfile> columns = describe_columns(sample, collector.alphabet(), header);
  const std::size_t words = choose_word_column(columns, asked, collector.name());
  const std::optional<std::size_t> weights = choose_weight_column(columns, words);
  const char thousands = weights ? thousands_in(columns[*weights], sample, collector) : ' ';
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
    } else if (sum > 0 && std::abs(weight - sum) <= kRounding * sum && is_total_label(entry)) {
      collector.add_title(record.text(), record.line);  // Without that sum, TOTAL is a word.
    } else {
      collector.add(entry, record.line, weight);
      sum += weight;
      if (number < 0 && unread.count++ == 0) unread = {1, record.line, shorten(figure)};
    }
  };
  std::ranges::for_each(sample, add);
  for (Record record; next(record);) add(record);
}

}  // namespace

void read_records(const NextRow& next, char separator, const std::string& column,
                  Collector& collector, const Record* keys) {
  std::vector<Record> sample = take_sample(next);
  if (sample.empty()) return;
  const Alphabet& alphabet = collector.alphabet();
  Record header;
  std::span rows(sample);
  const auto at = keys != nullptr ? std::nullopt : find_header(sample, separator, column, alphabet);
  if (at) {
    for (const Record& title : rows.first(*at)) collector.add_title(title.text(), title.line);
    header = sample[*at];
    const bool is_sure = known_headings(header) > 0 && !likely_word(header.text());
    collector.add_header(header.text(), header.line, !is_sure && column.empty());
    rows = rows.subspan(*at + 1);
  }
  if (column == kAllColumns ||
      (!at && keys == nullptr && column.empty() && is_run_of_words(rows, separator, alphabet))) {
    collector.account().word_column = column;
    for (const Record& record : rows) add_every_cell(record, collector);
    for (Record record; next(record);) add_every_cell(record, collector);
    return;
  }
  const auto split = separator == ',' ? find_split_numbers(rows, header, collector) : std::nullopt;
  const auto mend = [&](Record& record) {
    if (split) join_split_number(record, *split, header);
    return true;
  };
  std::ranges::for_each(rows, mend);
  const NextRow next_mended = [&](Record& record) { return next(record) && mend(record); };
  const Record& names = keys != nullptr ? *keys : header;
  if (!rows.empty()) read_table(rows, split ? next_mended : next, names, column, collector);
}

}  // namespace motus::reader
