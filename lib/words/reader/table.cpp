#include <algorithm>
#include <cmath>
#include <utility>

#include "motus/error.hpp"
#include "words/reader/columns.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"

namespace motus::reader {
namespace {

std::vector<Record> take_sample(const NextRow& next) {
  constexpr std::size_t kRows = 200;
  constexpr std::size_t kCells = 8 * kRecordCells;
  std::vector<Record> sample;
  Record row;
  for (std::size_t cells = 0; sample.size() < kRows && cells < kCells && next(row);) {
    cells += row.cells.size();
    sample.push_back(std::exchange(row, {}));
  }
  return sample;
}

// A list typed by hand may start with a label, as in "Animaux :", and change its separator.
void add_every_cell(const Record& row, char separator, Collector& collector) {
  constexpr std::size_t kLabelCells = 8;
  const bool is_typed = separator != kArrays;
  std::size_t first = 0;
  for (std::size_t i = 0; i < kLabelCells && first == 0 && is_typed && !row.continued; ++i) {
    const std::string_view cell = row.cell(i);
    const std::size_t end = cell.find_first_of(":=") + 1;
    if (end == 0 || (end < cell.size() && (i > 0 || collector.alphabet().name() == kAuto)))
      continue;
    collector.add_title({row.cells[0].begin(), cell.begin() + end}, row.line);
    collector.add(cell.substr(end), row.line);
    first = i + 1;
  }
  const auto is_separator = [&](char c) { return is_typed && (c == ',' || c == ';' || c == '\t'); };
  for (std::string_view rest : std::span(row.cells).subspan(first)) {
    while (!rest.empty()) {
      const std::string_view entry(rest.begin(), std::ranges::find_if(rest, is_separator));
      collector.add(entry, row.line);
      rest.remove_prefix(std::min(entry.size() + 1, rest.size()));
    }
  }
}

// Between commas, a number that nobody quoted makes its row too wide, as in `chat,0,5`.
void join_split_number(Record& row, std::size_t column, std::size_t width) {
  if (column >= width || row.cells.size() <= width) return;
  const auto first = row.cells.begin() + column;
  const auto end = first + 1 + (row.cells.size() - width);
  if (!std::all_of(first, end, is_whole_number)) return;
  *first = {first->begin(), end[-1].end()};
  row.cells.erase(first + 1, end);
}

class TableReader {
 public:
  TableReader(std::span<const Record> sample, const Record& header, const TableForm& form,
              Collector& collector)
      : collector_(collector),
        header_(form.separator == kArrays ? nullptr : &header),
        choice_{describe_columns(sample, collector.alphabet(), header), collector.name(),
                form.prefix},
        words_(choice_.of_words(form.column)),
        weights_(choice_.of_weights(collector.options().weights_column, words_)) {
    const ListOptions& options = collector.options();
    collector.account().word_column = words_.name;
    if (options.used_column) {
      const std::size_t sign =
          std::min(options.used_column->rfind('='), options.used_column->size());
      uses_ = choice_.of_uses(options.used_column->substr(0, sign), words_);
      if (sign < options.used_column->size()) used_mark_ = options.used_column->substr(sign + 1);
      if (uses_ != nullptr) collector.account().used_column = uses_->name;
    }
    for (const Column& column : choice_.columns) {
      if (&column == weights_ || (weights_ == nullptr && column.holds_numbers)) summed_ = &column;
    }
    if (weights_ == nullptr) return;
    collector.account().weight_column = weights_->name;
    // JSON and code write their decimals with a point.
    const auto comma = form.separator == kArrays ? options.has_decimal_comma.value_or(false)
                                                 : options.has_decimal_comma;
    thousands_ = comma ? (*comma ? '.' : ',') : thousands_of(weights_->values, collector.name());
    is_unheaded_ = !weights_->is_headed && options.weights_column.empty();
  }

  void add(const Record& row) {
    constexpr double kRounding = 0.005;
    if (row.continued || row.cells.empty()) return;
    const std::string_view entry =
        row.cell(header_ != nullptr && row.cells.size() == 1 ? 0 : words_.index);
    const std::string_view figure = summed_ != nullptr ? row.cell(summed_->index) : "";
    const double number = figure.empty() ? 0 : number_of(figure, thousands_).value_or(-1);
    if (entry.empty()) {
      collector_.skip(SkipReason::length, row.text(), row.line);
    } else if (header_ != nullptr && row.cells == header_->cells) {
      collector_.add_header(row.text(), row.line, false);  // Two files put end to end.
    } else if (sum_ > 0 && std::abs(number - sum_) <= kRounding * sum_ &&
               is_among(kTotalLabels, entry)) {
      collector_.add_title(row.text(), row.line);  // Without that sum, TOTAL is a word.
    } else if (uses_ != nullptr && !is_used(row.cell(uses_->index))) {
      ++collector_.account().unused;
    } else {
      const int length =
          collector_.add(entry, row.line, weights_ != nullptr ? std::max(number, 0.0) : 0);
      sum_ += std::max(number, 0.0);
      if (is_unheaded_ && number >= 0 && !figure.empty()) numbers_.push_back(number);
      are_lengths_ = are_lengths_ && (length == 0 || number == length);
      UnreadWeights& unread = collector_.account().unread_weights;
      if (number < 0 && weights_ != nullptr && unread.count++ == 0)
        unread = {1, row.line, shorten(figure)};
    }
  }

  // Only the whole of a column without a heading shows whether it counts.
  void finish() {
    if (!is_unheaded_) return;
    const bool may_be_lengths = are_lengths_ && numbers_.size() > 1;
    const std::optional<bool> counts =
        are_counts(std::move(numbers_), weights_->index < words_.index);
    if (!counts && !may_be_lengths)
      throw Error("list.weights_or_not", collector_.name(), weights_->name);
    if (may_be_lengths || !*counts) collector_.drop_weights();
  }

 private:
  bool is_used(std::string_view cell) const {
    if (!used_mark_) return flag_of(cell) != false;
    return flag_of(*used_mark_) ? flag_of(cell) == flag_of(*used_mark_)
                                : same_name(cell, *used_mark_);
  }

  Collector& collector_;
  const Record* header_;  // If it is a row of the file.
  ColumnChoice choice_;
  const Column& words_;
  const Column* weights_;
  const Column* summed_ = nullptr;  // Where a row of totals would show.
  const Column* uses_ = nullptr;
  std::optional<std::string> used_mark_;
  char thousands_ = ' ';
  bool is_unheaded_ = false;
  bool are_lengths_ = true;
  double sum_ = 0;
  std::vector<double> numbers_;
};

}  // namespace

void read_records(const NextRow& next, const TableForm& form, Collector& collector) {
  std::vector<Record> sample = take_sample(next);
  if (sample.empty()) return;
  std::span rows(sample);
  const bool has_keys = form.keys != nullptr && !form.keys->cells.empty();
  const Record header = has_keys ? *form.keys : take_header(rows, form, collector);
  const bool is_table = !header.cells.empty() || !form.column.empty();
  if (is_table ? form.column == kAllColumns
               : is_run_of_words(rows, form.separator, collector.alphabet())) {
    collector.account().word_column = form.column;
    for (const Record& row : rows) add_every_cell(row, form.separator, collector);
    for (Record row; next(row);) add_every_cell(row, form.separator, collector);
  } else if (!rows.empty()) {
    // Without a header, only --decimal tells that a word has one number after it, and not two.
    const bool is_told = header.cells.empty() && collector.options().has_decimal_comma == true;
    const std::size_t width = form.separator != ',' ? 0 : is_told ? 2 : header.cells.size();
    const std::size_t split =
        is_told ? 1
                : std::ranges::find(header.cells, Heading::frequency, heading_of) -
                      header.cells.begin();
    for (Record& row : rows) join_split_number(row, split, width);
    TableReader table(rows, header, form, collector);
    for (const Record& row : rows) table.add(row);
    for (Record row; next(row); table.add(row)) join_split_number(row, split, width);
    table.finish();
  }
}

}  // namespace motus::reader
