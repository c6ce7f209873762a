// From rows to entries: every cell of a run of words, or one column of a table.
#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "motus/error.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

// As its heading and its first rows show it.
struct Column {
  std::size_t index = 0;
  std::string name;  // Its heading, or its number from 1 if it has none of its own.
  Heading heading = Heading::unknown;
  std::vector<std::string_view> values;  // Those that are not missing.
  std::size_t words = 0;
  bool holds_numbers = false;
  bool is_category = false;  // It sorts the rows into a few kinds, as "nom" and "verbe" do.
};

using Columns = std::vector<Column>;

Columns columns_of(std::span<const Row> rows, const TableForm& form, const Row& header = {}) {
  std::size_t width = header.cells.size();
  for (const Row& row : rows) width = std::max(width, row.cells.size());
  Columns columns;
  for (std::size_t i = 0; i < width; ++i) {
    const std::string heading(header.cell(i));
    const bool is_new =
        !heading.empty() && std::ranges::count(columns, heading, &Column::name) == 0;
    Column column{i, is_new ? heading : std::to_string(i + 1), heading_of(heading)};
    std::set<std::string_view> kinds;
    for (const Row& row : rows) {
      if (is_missing(row.cell(i))) continue;
      std::string_view value = column.values.emplace_back(row.cell(i));
      if (form.separator == ':') value = pop_piece(value, ",");  // As in "Animaux : chat, chien".
      if (!likely_word(value, form.collector.alphabet())) continue;
      ++column.words;
      kinds.insert(value);
    }
    column.holds_numbers =
        2 * std::ranges::count_if(column.values, is_number) > std::ssize(column.values);
    column.is_category =
        !kinds.empty() && (2 * kinds.size() <= column.words || std::ranges::all_of(kinds, is_tag));
    columns.push_back(std::move(column));
  }
  return columns;
}

[[noreturn]] void ask_for_column(const Columns& columns, const TableForm& form,
                                 const std::string& asked) {
  Offer offer;
  for (const Column& column : columns) {
    if (!column.values.empty())
      offer.emplace_back(form.prefix + column.name, shorten(column.values[0], 20));
  }
  ask_for_one(offer, form.collector.name(), asked);
}

Column column_named(const Columns& columns, const TableForm& form, const std::string& asked) {
  for (const Column& column : columns) {
    if (same_name(column.name, asked)) return column;
  }
  const std::size_t number = read_number<std::size_t>(asked).value_or(0);
  if (number < 1 || number > columns.size()) ask_for_column(columns, form, asked);
  return columns[number - 1];
}

Column column_of_words(Columns left, const TableForm& form) {
  if (!form.column.empty()) return column_named(left, form, form.column);
  prefer(left, [](const Column& c) { return !c.values.empty() && !c.holds_numbers; });
  prefer(left, [](const Column& c) {
    if (names_words(c.name) || (c.heading == Heading::language && c.words > 0)) return true;
    return 5 * c.words >= c.values.size() && c.heading != Heading::other && !c.is_category;
  });
  // In a sheet in two languages, either may be wanted.
  if (std::ranges::count(left, Heading::language, &Column::heading) == 0) {
    prefer(left, [](const Column& c) { return names_words(c.name); });
    prefer(left, [](const Column& c) { return c.heading == Heading::words; });
  }
  // A note or two beside a long list are no second list.
  const std::size_t most = std::ranges::max(left, {}, &Column::words).words;
  prefer(left, [&](const Column& c) { return 20 * c.words > most; });
  // Where no column has a word, the entries of the first explain why.
  if (left[0].words > 0 && (left.size() > 1 || left[0].heading == Heading::other))
    ask_for_column(left, form, "");
  return left[0];
}

// One without a heading may still prove to number the rows.
std::optional<Column> column_of_weights(Columns others, const Column& words,
                                        const TableForm& form) {
  const std::string& asked = form.collector.options().weights_column;
  if (asked == kNoColumn) return std::nullopt;
  if (!asked.empty()) {
    if (Column named = column_named(others, form, asked); named.holds_numbers) return named;
    throw Error("list.no_numbers", form.collector.name(), shorten(asked));
  }
  std::erase_if(others,
                [&](const Column& c) { return c.values.empty() || c.index == words.index; });
  // The file may be only words and counts, perhaps after the ranks that those counts give.
  const auto number = [](std::string_view text) { return number_of(text).value_or(0); };
  const bool is_ranked = others.size() == 2 && others[0].index < words.index &&
                         others[0].values[0] == "1" &&
                         std::ranges::is_sorted(others[1].values, std::greater<>(), number);
  if ((others.size() == 1 || is_ranked) && others.back().holds_numbers &&
      is_whole_number(others.back().name))
    return others.back();
  std::erase_if(others,
                [](auto& c) { return c.heading != Heading::frequency || !c.holds_numbers; });
  // Lexique gives the frequency of the lemma before that of the form.
  prefer(others, [](const Column& c) { return fold(c.name).find("LEM") == c.name.npos; });
  return others.empty() ? std::nullopt : std::optional(others[0]);
}

bool marks_use(std::string_view cell, std::string_view mark) {
  if (mark.empty()) return flag_of(cell) != false;
  return flag_of(mark) ? flag_of(cell) == flag_of(mark) : same_name(cell, mark);
}

// The test of whether a row of past answers was used, if a column says so.
std::function<bool(const Row&)> test_of_use(Columns others, const Column& words,
                                            const TableForm& form) {
  const std::string asked = form.collector.options().used_column.value_or(std::string(kNoColumn));
  if (asked == kNoColumn) return nullptr;
  const std::size_t sign = asked.rfind('=');
  const std::string mark = sign == asked.npos ? "" : asked.substr(sign + 1);
  if (!asked.empty()) others = {column_named(others, form, asked.substr(0, sign))};
  std::erase_if(others, [&](const Column& c) { return c.index == words.index; });
  prefer(others, [](const Column& c) { return c.heading == Heading::used; });
  for (const Column& c : others) {
    if (!asked.empty() || c.heading == Heading::used) {
      form.collector.account().used_column = c.name;
      return [mark, at = c.index](const Row& row) { return marks_use(row.cell(at), mark); };
    }
    const auto flags = std::ranges::count_if(c.values, [](auto v) { return !!flag_of(v); });
    if (flags > 0 && (c.is_category || flags == std::ssize(c.values)))
      throw Error("list.used_or_not", form.collector.name(), c.name, shorten(c.values[0]));
  }
  return nullptr;
}

// Whether the rows are just words, several a line, and no table.
bool is_run_of_words(std::span<const Row> rows, const TableForm& form) {
  const char separator = form.separator;
  if (separator == kAroundNumbers) return false;
  if (rows.size() == 1 || rows[0].cells.size() == kRowCells)
    return rows[0].filled() - std::ranges::count_if(rows[0].cells, is_number) > 1;
  const auto has_label = [](const Row& row) { return row.cell(0).find(": ") != std::string::npos; };
  if (is_in(separator, ",;") && 2 * std::ranges::count_if(rows, has_label) > std::ssize(rows))
    return true;
  std::size_t width = 0;
  std::ptrdiff_t notes = 0;  // After the first column, how far other cells outnumber the words.
  for (const Column& column : columns_of(rows, form)) {
    if (!column.values.empty()) ++width;
    if (column.index > 0) notes += std::ssize(column.values) - 2 * std::ptrdiff_t(column.words);
    const bool lacks_words = column.is_category || 3 * column.words < column.values.size();
    if (lacks_words && 2 * column.values.size() > rows.size()) return false;
  }
  if (width < 2 || notes > 0) return width < 2 && separator == kArrays;
  // Full columns of words may be translations. Uneven rows, a comma at their end or many columns
  // show a list.
  const Row& usual = rows[(rows.size() - 1) / 2];
  const auto is_usual = [&](const Row& row) { return row.cells.size() == usual.cells.size(); };
  const bool is_uneven = 5 * std::ranges::count_if(rows, is_usual) < 4 * std::ssize(rows) ||
                         rows.back().cells.size() < usual.cells.size();
  if (separator == ',' && usual.filled() == width && usual.cells.back().empty()) return true;
  if (width == 2) return is_uneven && is_in(separator, ", [");
  return is_uneven || is_in(separator, width > 3 ? ",;#[ " : " ");
}

// Whether the first of `rows` has the column that is asked for, or usual headings. DATE and MOT are
// also words, so a row of words needs more proof than the top of a table.
bool has_headings(std::span<const Row> rows, bool is_top, bool is_run, const TableForm& form) {
  const auto has = [&](auto test) { return std::ranges::any_of(rows[0].cells, test); };
  const auto is_asked = [&](auto cell) { return same_name(cell, form.column) && !is_number(cell); };
  if (!form.column.empty() && form.column != kAllColumns && has(is_asked)) return true;
  if (has(is_figure)) return false;
  const std::size_t known =
      std::ranges::count_if(rows[0].cells, [](auto c) { return is_heading(c) && !is_tag(c); });
  const std::size_t cells = rows[0].filled();
  if (rows.size() == 1) {  // It is a few words, or a table that is still empty.
    const bool is_likely = known > 1 || cells == 2 || form.collector.is_sheet();
    return is_top && is_likely && has(may_head_words) && cells <= kSentenceTokens &&
           (known == cells || form.collector.ask_if_title(rows[0].text(), rows[0].line));
  }
  if (known > 1 && 2 * known > cells)
    return has(names_words) || (is_top && (known == cells || !is_run));
  return has(names_words) && !has(is_tag) && !is_run &&
         (is_top || (cells > 1 && std::ranges::any_of(rows[1].cells, is_figure)));
}

// Failing that, a header is text above a column of figures.
std::optional<std::size_t> find_header(std::span<const Row> rows, const TableForm& form) {
  constexpr std::size_t kRowsAboveData = 10;
  const bool is_run = is_run_of_words(rows, form);
  // Titles above the header fill one cell.
  const auto wide = std::ranges::find_if(rows, [](const Row& row) { return row.filled() > 1; });
  const std::size_t top = wide == rows.end() ? 0 : wide - rows.begin();
  for (std::size_t i = 0; i < std::min(rows.size(), kRowsAboveData) && !rows[i].continued; ++i) {
    if (has_headings(rows.subspan(i), i == top, is_run, form)) return i;
    if (rows[i].filled() > 2 && std::ranges::any_of(rows[i].cells, is_figure)) break;
  }
  if (is_run || top >= kRowsAboveData || std::ranges::any_of(rows[top].cells, is_figure))
    return std::nullopt;
  for (const Column& column : columns_of(rows.subspan(top + 1), form)) {
    if (!is_missing(rows[top].cell(column.index)) &&
        2 * std::ranges::count_if(column.values, is_figure) > std::ssize(column.values))
      return top;
  }
  return std::nullopt;
}

// Takes the row of headings, if there is one, and the titles above it.
Row take_header(std::vector<Row>& rows, const TableForm& form) {
  if (form.keys != nullptr && !form.keys->cells.empty()) return *form.keys;
  const std::optional<std::size_t> at = find_header(rows, form);
  if (!at) return {};
  for (std::size_t i = 0; i < *at; ++i) form.collector.add_title(rows[i].text(), rows[i].line);
  Row header = rows[*at];
  const bool is_sure = header.filled() > 1 && std::ranges::any_of(header.cells, is_heading);
  form.collector.add_header(header.text(), header.line, !is_sure && form.column.empty());
  rows.erase(rows.begin(), rows.begin() + *at + 1);
  return header;
}

// A list typed by hand may start with a label, as in "Animaux :", and change its separator.
void add_every_cell(const Row& row, const TableForm& form) {
  const bool is_typed = form.separator != kArrays;
  const std::string_view marks = form.collector.alphabet().name() == kAuto ? "" : ":=";
  const auto is_label = [&](auto cell) { return cell.ends_with(':') || holds_any(cell, marks); };
  std::span cells(row.cells);
  const auto start =
      cells.first(std::min<std::size_t>(form.separator == ' ' ? 8 : 1, cells.size()));
  if (const auto label = std::ranges::find_if(start, is_label); is_typed && label != start.end()) {
    const std::string_view rest = label->substr(label->find_first_of(":=") + 1);
    form.collector.add_title({cells[0].begin(), rest.begin()}, row.line);
    form.collector.add(rest, row.line);
    cells = cells.subspan(label - start.begin() + 1);
  }
  const auto ends_entry = [&](char c) { return is_typed && (c == ',' || c == ';' || c == '\t'); };
  for (std::string_view rest : cells) {
    while (!rest.empty()) {
      const std::string_view entry(rest.begin(), std::ranges::find_if(rest, ends_entry));
      form.collector.add(entry, row.line);
      rest.remove_prefix(std::min(entry.size() + 1, rest.size()));
    }
  }
}

// Between commas, a number that nobody quoted makes its row too wide, as in `chat,0,5`.
void join_split_number(Row& row, std::size_t column, std::size_t width) {
  if (column >= width || row.cells.size() <= width) return;
  const auto first = row.cells.begin() + column;
  const auto end = first + 1 + (row.cells.size() - width);
  if (!std::all_of(first, end, is_whole_number)) return;
  *first = {first->begin(), end[-1].end()};
  row.cells.erase(first + 1, end);
}

// Adds the words of a table with their frequencies, if it has any.
class TableReader {
 public:
  TableReader(const Columns& columns, const TableForm& form)
      : collector_(form.collector),
        words_(column_of_words(columns, form)),
        weights_(column_of_weights(columns, words_, form)),
        is_used_(test_of_use(columns, words_, form)) {
    collector_.account().word_column = words_.name;
    for (const Column& column : columns) figures_ = column.holds_numbers ? column.index : figures_;
    if (!weights_) return;
    figures_ = weights_->index;
    collector_.account().weight_column = weights_->name;
    std::optional<bool> comma = collector_.options().has_decimal_comma;
    if (form.separator == kArrays && !comma) comma = false;  // JSON and code write a point.
    thousands_ = comma ? (*comma ? '.' : ',') : thousands_of(weights_->values, collector_.name());
    are_doubtful_ = is_whole_number(weights_->name) && collector_.options().weights_column.empty();
  }

  std::size_t word_column() const { return words_.index; }

  void add(const Row& row) {
    constexpr double kRounding = 0.005;
    const std::string_view entry = row.cell(words_.index), figure = row.cell(figures_);
    const double number = figure.empty() ? 0 : number_of(figure, thousands_).value_or(-1);
    if (entry.empty()) return collector_.skip(SkipReason::length, row.text(), row.line);
    if (sum_ > 0 && std::abs(number - sum_) <= kRounding * sum_ && is_total(entry))
      return collector_.add_title(row.text(), row.line);  // Without that sum, TOTAL is a word.
    sum_ += std::max(number, 0.0);
    if (is_used_ && !is_used_(row)) return void(++collector_.account().unused);
    const int length = collector_.add(entry, row.line, weights_ ? std::max(number, 0.0) : 0);
    if (are_doubtful_ && number >= 0 && !figure.empty()) numbers_.push_back(number);
    are_lengths_ = are_lengths_ && (length == 0 || number == length);
    UnreadWeights& unread = collector_.account().unread_weights;
    if (number < 0 && weights_ && unread.count++ == 0) unread = {1, row.line, shorten(figure)};
  }

  // Only the whole of a column without a heading shows whether it counts.
  void finish() {
    if (!are_doubtful_) return;
    if (are_lengths_ && numbers_.size() > 1) return collector_.drop_weights();
    const auto counts = are_counts(std::move(numbers_), weights_->index < words_.index);
    if (!counts) throw Error("list.weights_or_not", collector_.name(), weights_->name);
    if (!*counts) collector_.drop_weights();
  }

 private:
  Collector& collector_;
  Column words_;
  std::optional<Column> weights_;
  std::function<bool(const Row&)> is_used_;
  std::size_t figures_ = kRowCells;  // The frequencies, or else where a total would show.
  char thousands_ = ' ';
  bool are_doubtful_ = false, are_lengths_ = true;
  double sum_ = 0;
  std::vector<double> numbers_;
};

}  // namespace

void read_rows(const NextRow& next, const TableForm& form) {
  std::vector<Row> sample = take_sample(next);
  const Row header = sample.empty() ? Row() : take_header(sample, form);
  if (sample.empty()) return;
  const auto visit_rows = [&](auto visit) {
    for (Row& row : sample) visit(row);
    for (Row row; next(row);) visit(row);
  };
  if (form.column.empty() ? header.cells.empty() && is_run_of_words(sample, form)
                          : form.column == kAllColumns) {
    form.collector.account().word_column = form.column;
    return visit_rows([&](const Row& row) { add_every_cell(row, form); });
  }
  // Without a header, only --decimal tells that a word has one number after it, and not two.
  const bool is_told = header.cells.empty() && form.collector.options().has_decimal_comma == true;
  const std::size_t width = form.separator != ',' ? 0 : is_told ? 2 : header.cells.size();
  const auto frequency = std::ranges::find(header.cells, Heading::frequency, heading_of);
  const std::size_t split = is_told ? 1 : frequency - header.cells.begin();
  for (Row& row : sample) join_split_number(row, split, width);
  const Columns columns = columns_of(sample, form, header);
  if (columns.empty()) return;
  TableReader table(columns, form);
  visit_rows([&](Row& row) {
    join_split_number(row, split, width);
    if (row.continued || row.cells.empty()) return;
    if (form.separator == ':' && holds_any(row.cell(table.word_column()), ","))
      return add_every_cell({row.line, {row.cell(table.word_column())}}, form);
    if (row.cells != header.cells || form.separator == kArrays) return table.add(row);
    form.collector.add_header(row.text(), row.line, false);  // Two files put end to end.
  });
  table.finish();
}

void ask_for_one(const Offer& offer, const std::string& file, std::string_view asked) {
  constexpr std::size_t kMostNames = 12;
  std::string samples;  // As in "mot (chats), lemme (chat)".
  std::vector<std::string> names;
  for (const auto& [name, sample] : std::span(offer).first(std::min(offer.size(), kMostNames))) {
    samples += (names.empty() ? "" : ", ") + shorten(name) + " (" + sample + ")";
    names.push_back(name);
  }
  if (offer.size() > kMostNames) samples += ", …";
  if (!asked.empty()) throw Error("list.no_column", file, shorten(asked), samples, names);
  throw Error(offer.size() > 1 ? "list.ambiguous" : "list.no_word_column", file, samples, names);
}

}  // namespace motus::reader
