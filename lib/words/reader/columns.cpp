#include "words/reader/columns.hpp"

#include <set>

#include "motus/error.hpp"
#include "words/reader/entry.hpp"

namespace motus::reader {
namespace {

using Columns = std::vector<const Column*>;

Columns filled_columns(const ColumnChoice& choice, const Column* except = nullptr) {
  Columns found;
  for (const Column& column : choice.columns) {
    if (!column.values.empty() && &column != except) found.push_back(&column);
  }
  return found;
}

Offer offer_of(const Columns& columns, const std::string& prefix) {
  Offer offer;
  for (const Column* column : columns) {
    // Of two columns with one heading, the second can only be named by its number.
    const bool is_taken = std::ranges::count(offer.names, prefix + column->name) > 0;
    offer.add(prefix + (is_taken ? std::to_string(column->index + 1) : column->name),
              shorten(column->values[0], 20));
  }
  return offer;
}

}  // namespace

std::vector<Column> describe_columns(std::span<const Record> rows, const Alphabet& alphabet,
                                     const Record& header) {
  std::size_t width = header.cells.size();
  for (const Record& row : rows) width = std::max(width, row.cells.size());
  std::vector<Column> columns;
  std::vector<std::set<std::string>> distinct(width);
  std::size_t most_distinct = 0;
  for (std::size_t i = 0; i < width; ++i) {
    const std::string_view heading = header.cell(i);
    Column column{i, heading.empty() ? std::to_string(i + 1) : std::string(heading),
                  !heading.empty(), heading_of(heading)};
    for (const Record& row : rows) {
      const std::string_view value = row.cell(i);
      if (value.empty() || is_among(kMissingValues, value)) continue;
      column.values.push_back(value);
      if (!likely_word(value, alphabet)) continue;
      ++column.words;
      distinct[i].insert(fold(bare_entry(value)));
    }
    column.holds_numbers =
        2 * std::ranges::count_if(column.values, is_number) > std::ssize(column.values);
    most_distinct = std::max(most_distinct, distinct[i].size());
    columns.push_back(std::move(column));
  }
  for (Column& column : columns) {
    const std::set<std::string>& words = distinct[column.index];
    column.is_category =
        !words.empty() && (2 * words.size() <= std::min(most_distinct, column.words) ||
                           std::ranges::all_of(words, is_tag));
  }
  return columns;
}

const Column& ColumnChoice::named(const std::string& asked) const {
  const auto found =
      std::ranges::find_if(columns, [&](auto& c) { return same_name(c.name, asked); });
  if (found != columns.end()) return *found;
  const std::size_t number = read_number<std::size_t>(asked).value_or(0);
  if (number < 1 || number > columns.size())
    offer_of(filled_columns(*this), prefix).ask(file, asked);
  return columns[number - 1];
}

const Column& ColumnChoice::of_words(const std::string& asked) const {
  if (!asked.empty()) return named(asked);
  Columns text = filled_columns(*this);
  std::erase_if(text, std::mem_fn(&Column::holds_numbers));
  if (text.empty()) return columns.front();
  Columns likely = text;
  std::erase_if(likely, [](const Column* c) {
    if (heads_words(c->heading) || (c->heading == Heading::language && c->words > 0)) return false;
    return 5 * c->words < c->values.size() || c->heading == Heading::other || c->is_category;
  });
  // In a sheet in two languages, either may be wanted.
  if (std::ranges::count(likely, Heading::language, &Column::heading) == 0) {
    prefer(likely, [](const Column* c) { return heads_words(c->heading); });
    prefer(likely, [](const Column* c) { return c->heading == Heading::words; });
  }
  if (likely.size() > 1) offer_of(likely, prefix).ask(file, "");
  if (likely.size() == 1) return *likely.front();
  // The only column of text will do, or its entries will explain why they are no words.
  prefer(text, [](const Column* c) { return c->words > 0; });
  if (text.front()->heading != Heading::other && (text.size() == 1 || text.front()->words == 0))
    return *text.front();
  const auto [samples, names] = offer_of(text, prefix);
  throw Error("list.no_word_column", file, samples, names);
}

const Column* ColumnChoice::of_weights(const std::string& asked, const Column& words) const {
  if (asked == kNoColumn) return nullptr;
  if (!asked.empty() && !named(asked).holds_numbers)
    throw Error("list.no_numbers", file, shorten(asked));
  if (!asked.empty()) return &named(asked);
  const Columns others = filled_columns(*this, &words);
  Columns headed = others;
  std::erase_if(headed,
                [](auto* c) { return c->heading != Heading::frequency || !c->holds_numbers; });
  // Lexique gives the frequency of the lemma before that of the form.
  prefer(headed, [](auto* c) { return fold(shorten(c->name)).find("LEM") == std::string::npos; });
  if (!headed.empty()) return headed.front();
  if (others.empty() || others.back()->is_headed || !others.back()->holds_numbers) return nullptr;
  // Otherwise the file is only words and counts, perhaps after the ranks that those counts give.
  const auto number = [](std::string_view text) { return number_of(text).value_or(0); };
  const bool is_ranked = others.size() == 2 && others[0]->index < words.index &&
                         others[0]->values[0] == "1" &&
                         std::ranges::is_sorted(others[1]->values, std::greater<>(), number);
  return others.size() == 1 || is_ranked ? others.back() : nullptr;
}

const Column* ColumnChoice::of_uses(const std::string& asked, const Column& words) const {
  if (!asked.empty()) return asked == kNoColumn ? nullptr : &named(asked);
  for (const Column& column : columns) {
    if (column.heading == Heading::used && &column != &words) return &column;
  }
  for (const Column* column : filled_columns(*this, &words)) {
    const auto flags =
        std::ranges::count_if(column->values, [](auto v) { return flag_of(v).has_value(); });
    if (flags == std::ssize(column->values) || (column->is_category && flags > 0)) {
      throw Error("list.used_or_not", file, column->name, shorten(column->values[0]));
    }
  }
  return nullptr;
}

void Offer::add(std::string_view name, const std::string& sample) {
  constexpr std::size_t kMostNames = 12;
  if (names.size() == kMostNames) {
    if (!samples.ends_with(", …")) samples += ", …";
    return;
  }
  samples += (names.empty() ? "" : ", ") + shorten(name) + " (" + sample + ")";
  names.emplace_back(name);
}

void Offer::ask(const std::string& file, const std::string& asked) const {
  if (asked.empty()) throw Error("list.ambiguous", file, samples, names);
  throw Error("list.no_column", file, shorten(asked), samples, names);
}

}  // namespace motus::reader
