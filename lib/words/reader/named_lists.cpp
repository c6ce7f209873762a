#include "words/reader/named_lists.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>

#include "base/limits.hpp"
#include "motus/error.hpp"
#include "words/reader/columns.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"

namespace motus::reader {
namespace {

using Choice = std::vector<const NamedList*>;

constexpr std::size_t kManyWords = 10;  // So many together are a list, whatever is around them.
constexpr std::size_t kMostCells = 100;
constexpr std::size_t kRowsExamined = 200;

// It is packed as its line (4 bytes), its two sizes (1 each), its key and its text.
struct Cell {
  std::uint32_t line;  // 0 for a further cell of the same row.
  std::string_view key, text;
};

void append_cell(std::string& cells, const Cell& cell) {
  char head[6] = {
      0, 0, 0, 0, static_cast<char>(cell.key.size()), static_cast<char>(cell.text.size())};
  std::memcpy(head, &cell.line, sizeof cell.line);
  cells.append(head, sizeof head);
  if (!cell.key.empty()) cells += cell.key;
  cells += cell.text;
}

Cell pop_cell(std::string_view& cells) {
  Cell cell{0, cells.substr(6, static_cast<unsigned char>(cells[4]))};
  std::memcpy(&cell.line, cells.data(), sizeof cell.line);
  cell.text = {cell.key.data() + cell.key.size(), static_cast<unsigned char>(cells[5])};
  cells = {cell.text.end(), cells.end()};
  return cell;
}

// Takes a row. Its cells that have a key go under that key in `header`.
bool pop_row(std::string_view& cells, Record& row, Record& header) {
  if (cells.empty()) return false;
  const Cell first = pop_cell(cells);
  row.line = first.line;
  row.cells.assign(first.key.empty() ? 0 : 1, first.key);
  if (!first.key.empty() && header.cells.empty()) header.cells = {"key"};
  if (!first.text.empty()) row.cells.push_back(first.text);
  while (cells.starts_with(std::string_view("\0\0\0\0", 4))) {
    const auto [line, key, text] = pop_cell(cells);
    const std::size_t column = key.empty()
                                   ? row.cells.size()
                                   : std::ranges::find(header.cells, key) - header.cells.begin();
    if (column > kMostCells) continue;
    if (!key.empty() && column == header.cells.size()) header.cells.push_back(key);
    row.cells.resize(std::max(row.cells.size(), column + 1));
    row.cells[column] = text;
  }
  return true;
}

// Among the first rows.
std::size_t count_words(const NamedList& list, const Alphabet& alphabet) {
  std::size_t words = 0;
  std::string_view cells = list.cells;
  Record row, header;
  for (std::size_t i = 0; i < kRowsExamined && pop_row(cells, row, header); ++i) {
    words += std::ranges::count_if(
        row.cells, [&](auto cell) { return likely_word(cell, alphabet).has_value(); });
  }
  return words;
}

bool has_word_field(const NamedList* list) {
  std::string_view cells = list->cells;
  Record row, header;
  pop_row(cells, row, header);
  for (std::size_t i = 0; i < header.cells.size() && !list->is_in_row; ++i) {
    if (names_words(header.cells[i]) && !row.cell(i).empty()) return true;
  }
  return false;
}

std::string joined(const std::string& name, std::string_view part) {
  return name + (name.empty() || part.empty() ? "" : ".") + shorten(part);
}

// A list cut up by length or by first letter has one stem: mots4 and mots5, or "a" and "b".
std::string stem_of(const NamedList* list) {
  std::string name = list->name;
  if (!holds_any(name, "@")) std::erase_if(name, is_digit);
  std::string stem;
  for (const auto part : split_at(name, ".")) stem += code_points(part).size() > 1 ? part : "";
  return stem;
}

bool is_plausible(const NamedList* list) {
  const bool is_declared = list->is_named && !list->is_keyed;
  const bool is_mostly_words = 4 * list->words > 3 * std::min(list->entries, kRowsExamined);
  return heading_of(split_at(list->name, ".").back()) != Heading::other &&  // As "tags" is.
         ((is_declared && list->is_array) ||
          (is_mostly_words && list->words >= (is_declared ? 2 : kManyWords)));
}

// The whole name is the best match, then its end, then some of the names that it joins.
Choice lists_named(const std::vector<NamedList>& all, std::string_view asked) {
  const std::string part = "." + fold(trim(asked)) + ".";
  Choice lists;
  for (const std::string& pattern : {"^" + part + "$", part + "$", part}) {
    for (const NamedList& list : all) {
      const bool matches =
          !asked.empty() && fold("^." + list.name + ".$").find(pattern) != pattern.npos;
      if (matches || asked == kAllColumns) lists.push_back(&list);
    }
    if (!lists.empty()) break;
  }
  prefer(lists, [](auto* list) { return list->words > 1 || is_plausible(list); });
  if (lists.size() > 1 && !is_plausible(lists[0]) && lists[0]->words < 2) return {};
  prefer(lists, [](auto* list) { return list->words > 0; });
  return lists;
}

// Leaves out a few colours or messages, beside a long list that is named as words or comes first.
void require_one(Choice& lists, const std::string& file, const std::string& unknown_name) {
  const auto named = std::ranges::find_if(lists, names_words, &NamedList::name);
  const NamedList* chief = named != lists.end() ? *named : lists.front();
  const auto differs = [stem = stem_of(chief)](auto* list) { return stem_of(list) != stem; };
  std::erase_if(lists, [&](const NamedList* list) {
    return list->words < kManyWords && kManyWords * list->entries <= chief->entries &&
           differs(list);
  });
  if (std::ranges::none_of(lists, differs)) return;
  std::ranges::stable_partition(lists, [](auto* list) { return list->entries >= kMostCells; });
  Offer offer;
  for (const NamedList* list : lists) offer.add(list->name, std::to_string(list->entries));
  offer.ask(file, unknown_name);
}

void read_rows(const NamedList& list, TableForm form, Collector& collector) {
  std::string_view cells = list.cells;
  Record header;
  form.keys = &header;
  if (list.is_keyed || list.has_rows) {
    return read_records([&](Record& row) { return pop_row(cells, row, header); }, form, collector);
  }
  while (!cells.empty()) {
    const Cell cell = pop_cell(cells);
    collector.add(cell.text, cell.line);
  }
}

}  // namespace

void NamedLists::add(std::string_view key, std::string_view text, std::size_t line) {
  constexpr std::size_t kMostBytes = 255;
  if (std::max(key.size(), text.size()) > kMostBytes)
    return add(shorten(key, kMostBytes / 4 - 1), shorten(text, kMostBytes / 4 - 1), line);
  NamedList& list = open_.back();
  if (++list.entries > limits::kListEntries)
    throw Error("list.too_many", collector_.name(), limits::kListEntries);
  if (++values_ > limits::kCodeValues)
    throw Error("list.too_many", collector_.name(), limits::kCodeValues);
  list.is_keyed = list.is_keyed || !key.empty();
  append_cell(list.cells, {static_cast<std::uint32_t>(line), key, trim(text)});
}

void NamedLists::add_simple_strings(Lines& lines, char quote) {
  while (open_.back().entries > kMostCells && !open_.back().is_keyed &&
         lines.rest.starts_with(',')) {
    const auto start = std::find_if(lines.rest.begin() + 1, lines.rest.end(), [](char c) {
      return c != ' ' && c != '\t' && !is_line_end(c);
    });
    if (start == lines.rest.end() || *start != quote) return;
    const auto end = std::find_if(start + 1, lines.rest.end(), [&](char c) {
      return c == quote || c == '\\' || is_line_end(c);
    });
    if (lines.rest.end() - end < 2 || *end != quote || end[1] != ',') return;
    lines.advance(start - lines.rest.begin());
    lines.rest = {end + 1, lines.rest.end()};
    add({}, {start + 1, end}, lines.number);
  }
}

void NamedLists::open(After after, std::string_view name, bool is_array, std::size_t line) {
  if (std::ssize(open_) > limits::kJsonDepth)
    throw Error("list.too_deep", collector_.name(), limits::kJsonDepth);
  const NamedList& outer = open_.back();
  NamedList inner{after == After::call && outer.is_named ? After::comma : after, outer.name, line,
                  outer.is_named, is_array};
  inner.is_in_row = outer.is_in_row || (after == After::key && outer.after == After::comma);
  if (inner.after == After::call) inner.name = shorten(name) + "@" + std::to_string(line);
  if (after == After::key || after == After::variable) {
    // So many keys are data, and name nothing.
    const bool is_data = after == After::key && outer.entries >= kMostCells * kManyWords;
    inner.name = joined(outer.is_named ? outer.name : "", is_data ? "further" : name);
    inner.is_named = true;
  }
  keys_.emplace_back(after == After::key ? name : "");
  open_.push_back(std::move(inner));
}

void NamedLists::close() {
  NamedList inner = std::move(open_.back());
  open_.pop_back();
  const std::string key = std::move(keys_.back());
  keys_.pop_back();
  NamedList& outer = open_.back();
  const bool names_list = outer.entries < kManyWords && !key.empty() &&
                          (key == "data" || key == "counts" || names_words(key));
  // Under a key, only a few fields describe that key. An array is a list of its own.
  const bool is_row =
      inner.after == After::key
          ? inner.is_keyed && inner.entries <= 3 * kManyWords && !names_list
          : inner.after == After::comma && inner.entries <= kMostCells && !inner.has_rows;
  if (!key.empty() || (is_row && inner.entries > 0)) add(key, {}, inner.line);
  outer.has_rows = outer.has_rows || (is_row && key.empty() && inner.entries > 0);
  const bool has_text =
      !is_row && outer.entries <= kManyWords &&
      (inner.entries == 0 ? inner.is_array
                          : count_words(inner, Alphabet()) > 0 || names_words(key));
  outer.inner_lists += inner.inner_lists > 0 || has_text ? 1 : 0;
  for (std::string_view cells = is_row ? inner.cells : std::string_view(); !cells.empty();) {
    if (const Cell cell = pop_cell(cells); cell.line > 0)
      append_cell(outer.cells, {0, cell.key, cell.text});
  }
  if (!is_row) keep(std::move(inner));
}

void NamedLists::keep(NamedList list) {
  // Calls such as add("chat") make one list, whatever their lines.
  if (list.after == After::call && list.entries < kManyWords)
    list.name.resize(list.name.rfind('@'));
  if (list.is_keyed || list.name.empty())
    list.name = joined(list.name, list.is_keyed ? "keys" : "list");
  // The keys of an object only name its lists, unless it has so many that they could be the words.
  if (list.entries == 0 ||
      (list.is_keyed && list.entries < kManyWords && list.inner_lists > 0 && list.inner_lists < 3))
    return;
  const auto [place, is_new] = places_.try_emplace(list.name, lists_.size());
  if (lists_.size() > limits::kCodeLists)
    throw Error("list.too_many_lists", collector_.name(), limits::kCodeLists);
  if (is_new) return lists_.push_back(std::move(list));
  NamedList& earlier = lists_[place->second];
  earlier.cells += list.cells;
  earlier.entries += list.entries;
  earlier.has_rows = earlier.has_rows || list.has_rows;
}

// --column names a list, a column of the only list, or both, as in `verbs.past`.
void NamedLists::read_chosen(bool is_code) {
  const std::string& column = collector_.options().column;
  std::ranges::stable_sort(lists_, {}, &NamedList::line);
  for (NamedList& list : lists_) list.words = count_words(list, collector_.alphabet());
  std::string inner;
  Choice chosen = lists_named(lists_, column);
  if (const std::size_t dot = column.rfind('.'); chosen.empty() && dot != column.npos) {
    chosen = lists_named(lists_, column.substr(0, dot));
    inner = column.substr(dot + 1);
  }
  const bool is_asked = !chosen.empty();
  if (!is_asked) chosen = lists_named(lists_, kAllColumns);
  // What a row holds beside its word describes that word, as its synonyms do.
  if (!is_asked && std::ranges::any_of(chosen, has_word_field))
    prefer(chosen, [](auto* list) { return !list->is_in_row; });
  const bool is_sure = is_code && std::ranges::any_of(chosen, is_plausible);
  // Keys that lead to lists are offered beside them, however few.
  prefer(chosen, [&](auto* list) {
    return is_plausible(list) ||
           (list->name == "keys" && list->inner_lists > 2 && column != kAllColumns);
  });
  for (const auto& [name, line] : broken_) {
    if (!is_sure || std::ranges::count(chosen, name, &NamedList::name) > 0)
      throw Error("list.broken", collector_.name(), line);
  }
  if (column != kAllColumns && !chosen.empty())
    require_one(chosen, collector_.name(), is_asked ? "" : column);
  if (!is_asked || (column == kAllColumns && chosen.size() == 1)) inner = column;
  std::ranges::sort(chosen);
  for (const NamedList& list : lists_) {
    if (std::ranges::binary_search(chosen, &list)) {
      read_rows(list, {kArrays, inner, is_asked ? list.name + "." : ""}, collector_);
    } else if (list.words > 0) {
      collector_.account().other_lists.push_back({list.line, list.name, list.entries});
    }
  }
  if (is_asked) collector_.account().word_column = column;
}

}  // namespace motus::reader
