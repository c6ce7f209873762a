#include "words/reader/columns.hpp"

#include <algorithm>
#include <set>

#include "motus/error.hpp"
#include "words/reader/entry.hpp"

namespace motus::reader {
namespace {

using Indices = std::vector<std::size_t>;

template <class Predicate>
Indices columns_where(const std::vector<ColumnProfile>& columns, Predicate predicate) {
  Indices found;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (predicate(columns[i])) found.push_back(i);
  }
  return found;
}

Offer offer_of(const std::vector<ColumnProfile>& columns, const Indices& indices) {
  Offer offer;
  for (const std::size_t i : indices) {
    const std::vector<std::string_view>& values = columns[i].values;
    offer.add(columns[i].name, values.empty() ? "" : shorten(values.front(), 20));
  }
  return offer;
}

std::size_t named_column(const std::vector<ColumnProfile>& columns, const std::string& asked,
                         const std::string& file) {
  const Indices named = columns_where(columns, [&](auto& c) { return same_name(c.name, asked); });
  if (!named.empty()) return named.front();
  const std::size_t number = read_number<std::size_t>(asked).value_or(0);
  if (number >= 1 && number <= columns.size()) return number - 1;
  const Indices filled = columns_where(columns, [](auto& c) { return !c.values.empty(); });
  const auto [samples, names] = offer_of(columns, filled);
  throw Error("list.no_column", file, shorten(asked), samples, names);
}

Indices likely_word_columns(const std::vector<ColumnProfile>& columns) {
  for (const Heading heading : {Heading::words, Heading::words_of_a_kind}) {
    Indices headed = columns_where(
        columns, [&](const ColumnProfile& c) { return c.heading == heading && !c.holds_numbers; });
    if (!headed.empty()) return headed;
  }
  return columns_where(columns, [&](const ColumnProfile& c) {
    return c.holds_words() && c.heading != Heading::other && !c.is_category;
  });
}

// Ranks count from one, in any order. Ids go up with gaps, and stand before the words.
bool numbers_the_rows(const ColumnProfile& column, bool is_before_words) {
  std::vector<double> numbers;
  for (const std::string_view value : column.values) {
    if (!std::ranges::all_of(value.substr(0, value.find('.')), is_digit)) return false;
    if (const std::optional<double> number = number_of(value)) numbers.push_back(*number);
  }
  const auto no_rise = std::ranges::adjacent_find(numbers, std::greater_equal<>());
  if (is_before_words && no_rise == numbers.end()) return true;
  const bool falls = std::ranges::is_sorted(numbers, std::greater<>());
  std::ranges::sort(numbers);
  const auto is_gap = [](double a, double b) { return b != a + 1; };
  return !falls && numbers.front() <= 1 &&
         std::ranges::adjacent_find(numbers, is_gap) == numbers.end();
}

bool gives_lengths(const ColumnProfile& column, const ColumnProfile& words) {
  const auto is_length = [](auto cell, int size) { return size == 0 || number_of(cell) == size; };
  return words.words > 1 && std::ranges::equal(column.values, words.lengths, is_length);
}

}  // namespace

std::vector<ColumnProfile> describe_columns(std::span<const Record> records,
                                            const Alphabet& alphabet, const Record& header) {
  std::size_t width = header.cells.size();
  for (const Record& record : records) width = std::max(width, record.cells.size());
  std::vector<ColumnProfile> columns(width);
  std::ptrdiff_t most_distinct = 0;
  for (std::size_t i = 0; i < width; ++i) {
    ColumnProfile& column = columns[i];
    column.name = header.cell(i).empty() ? std::to_string(i + 1) : header.cells[i];
    column.heading = heading_of(header.cell(i));
    std::set<std::string> words;
    bool are_tags = true;
    for (const Record& record : records) {
      const std::string_view value = record.cell(i);
      if (value.empty() || is_among(kMissingValues, value)) continue;
      column.values.push_back(value);
      column.lengths.push_back(likely_word(value, alphabet).value_or(Word()).size());
      if (column.lengths.back() == 0) continue;
      words.insert(fold(bare_entry(value)));
      ++column.words;
      are_tags = are_tags && is_among(kGrammarTags, value);
    }
    column.distinct_words = std::ssize(words);
    most_distinct = std::max(most_distinct, column.distinct_words);
    column.holds_numbers =
        2 * std::ranges::count_if(column.values, is_number) > std::ssize(column.values);
    column.is_category = column.words > 0 && are_tags;
  }
  for (ColumnProfile& c : columns) {
    c.is_category |= c.words > 0 && 2 * c.distinct_words <= std::min(most_distinct, c.words);
  }
  return columns;
}

std::size_t choose_word_column(const std::vector<ColumnProfile>& columns, const std::string& asked,
                               const std::string& file) {
  if (!asked.empty()) return named_column(columns, asked, file);
  const Indices likely = likely_word_columns(columns);
  if (likely.size() > 1) {
    const auto [samples, names] = offer_of(columns, likely);
    throw Error("list.ambiguous", file, samples, names);
  }
  if (likely.size() == 1) return likely.front();
  // The first column of text will do, or its entries will explain why they are no words.
  const Indices text = columns_where(
      columns, [](const ColumnProfile& c) { return !c.values.empty() && !c.holds_numbers; });
  if (text.empty()) return 0;
  if (columns[text.front()].heading != Heading::other) return text.front();
  const auto [samples, names] = offer_of(columns, text);
  throw Error("list.no_word_column", file, samples, names);
}

std::optional<std::size_t> choose_weight_column(const std::vector<ColumnProfile>& columns,
                                                std::size_t word_column) {
  Indices found = columns_where(columns, [](const ColumnProfile& c) {
    return c.heading == Heading::frequency && c.holds_numbers;
  });
  // Lexique gives the frequency of the lemma before that of the form.
  for (const std::size_t i : found) {
    if (fold(shorten(columns[i].name)).find("LEM") == std::string::npos) return i;
  }
  if (!found.empty()) return found.front();
  const ColumnProfile& words = columns[word_column];
  found = columns_where(columns, [&](const ColumnProfile& c) {
    return c.heading == Heading::unknown && c.holds_numbers && !numbers_the_rows(c, &c < &words) &&
           !gives_lengths(c, words);
  });
  return found.empty() ? std::nullopt : std::optional(found.front());
}

void Offer::add(std::string_view name, const std::string& sample) {
  constexpr std::size_t kMostNames = 12;
  if (names.size() == kMostNames) {
    if (!samples.ends_with(", …")) samples += ", …";
    return;
  }
  samples += (names.empty() ? "" : ", ") + shorten(name);
  if (!sample.empty()) samples += " (" + sample + ")";
  names.emplace_back(name);
}

}  // namespace motus::reader
