#include "words/reader/named_lists.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>

#include "base/limits.hpp"
#include "motus/error.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

using Choice = std::vector<const NamedList*>;

constexpr std::size_t kManyWords = 10;  // So many together are a list, whatever is around them.
constexpr std::size_t kMostCells = 100;

// It is packed as its line (4 bytes), its two sizes (1 each), its key and its text.
struct Cell {
  std::uint32_t line;  // 0 for a further cell of the same row.
  std::string_view key, text;
};

void append_cell(std::string& cells, const Cell& cell) {
  char head[] = {0, 0, 0, 0, char(cell.key.size()), char(cell.text.size())};
  std::memcpy(head, &cell.line, sizeof cell.line);
  cells.append(head, sizeof head).append(cell.key).append(cell.text);
}

Cell pop_cell(std::string_view& cells) {
  Cell cell{0, cells.substr(6, static_cast<unsigned char>(cells[4]))};
  std::memcpy(&cell.line, cells.data(), sizeof cell.line);
  cell.text = {cell.key.data() + cell.key.size(), static_cast<unsigned char>(cells[5])};
  cells = {cell.text.end(), cells.end()};
  return cell;
}

// A cell that has a key goes under that key in `header`.
NextRow rows_of(const NamedList& list, Row& header) {
  header.cells = list.is_keyed ? std::vector<std::string_view>{"key"} : list.headings;
  return [&header, cells = std::string_view(list.cells)](Row& row) mutable {
    if (cells.empty()) return false;
    const Cell first = pop_cell(cells);
    row.line = first.line;
    row.cells.assign(first.key.empty() ? 0 : 1, first.key);
    if (!first.text.empty()) row.cells.push_back(first.text);
    while (cells.starts_with(std::string_view("\0\0\0\0", 4))) {
      const auto [line, key, text] = pop_cell(cells);
      const std::size_t keyed = std::ranges::find(header.cells, key) - header.cells.begin();
      const std::size_t column = key.empty() ? row.cells.size() : keyed;
      if (column > kMostCells) continue;
      if (!key.empty() && column == header.cells.size()) header.cells.push_back(key);
      row.cells.resize(std::max(row.cells.size(), column + 1));
      row.cells[column] = text;
    }
    return true;
  };
}

std::string joined(const std::string& name, std::string_view part) {
  return name + (name.empty() || part.empty() ? "" : ".") + shorten(part);
}

// A list cut up by length or by first letter has one stem: mots4 and mots5, or "a" and "b".
std::string stem_of(std::string name) {
  if (!holds_any(name, "@")) std::erase_if(name, is_digit);
  std::string stem;
  for (const auto part : split_at(name, ".")) stem += code_points(part).size() > 1 ? part : "";
  return stem;
}

// A few keys may be settings, and a few strings without a name may be messages.
bool is_plausible(const NamedList* list) {
  const bool is_declared = list->is_named && !list->is_keyed;
  const bool is_mostly_words = 4 * list->words > 3 * std::min(list->entries, kSampleRows);
  if (heading_of(split_at(list->name, ".").back()) == Heading::other) return false;  // "tags"
  if (is_declared && list->is_array && (list->words > 0 || names_words(list->name))) return true;
  return is_mostly_words && list->words >= (is_declared ? 2 : kManyWords);
}

// Unlike the strings of calls such as print("Bravo").
bool is_data(const NamedList* list) {
  return list->is_array || list->is_keyed || list->has_rows || (list->is_named && list->words > 1);
}

void keep_likeliest(Choice& lists) {
  // What a row holds beside its word describes that word, as its synonyms do.
  if (std::ranges::any_of(lists, &NamedList::has_word_field))
    prefer(lists, [](auto* list) { return !list->is_in_row; });
  prefer(lists, is_plausible);
  prefer(lists, [](auto* list) { return list->words > 0; });
  std::erase_if(lists, [](auto* list) { return list->words == 0 && !is_data(list); });
}

// The whole name is the best match, then its end, then some of the names that it joins.
Choice lists_named(Choice lists, std::string_view asked) {
  const std::string part = "." + fold(trim(asked)) + ".";
  const auto holds = [](const std::string& pattern) {
    return [=](auto* list) { return fold("^." + list->name + ".$").find(pattern) != pattern.npos; };
  };
  // A lone string, as in `word = "chat"`, must not hide a column of that name.
  std::erase_if(lists, [&](auto* list) {
    return !holds(part)(list) || (list->words < 2 && !list->is_array);
  });
  prefer(lists, holds("^" + part + "$"));
  prefer(lists, holds(part + "$"));
  return lists;
}

// Leaves out a few colours or messages, beside a long list that is named as words or comes first.
// Returns whether what is left is one list.
bool reduce_to_one(Choice& lists) {
  const auto named = std::ranges::find_if(lists, names_words, &NamedList::name);
  const NamedList* chief = named != lists.end() ? *named : lists.front();
  const auto differs = [&](auto* list) { return stem_of(list->name) != stem_of(chief->name); };
  std::erase_if(lists, [&](const NamedList* list) {
    return list->words < kManyWords && kManyWords * list->entries <= chief->entries &&
           differs(list);
  });
  return std::ranges::none_of(lists, differs);
}

// Long lists come first. The keys that lead to several lists may themselves be the words.
[[noreturn]] void ask_for_list(Choice lists, const Choice& all, const std::string& file,
                               std::string_view asked) {
  std::ranges::stable_partition(lists, [](auto* list) { return list->entries >= kMostCells; });
  for (const NamedList* list : all) {
    if (list->name == "keys" && lists.size() > 2 && std::ranges::count(lists, list) == 0)
      lists.push_back(list);
  }
  Offer offer;
  for (const NamedList* list : lists) offer.emplace_back(list->name, std::to_string(list->entries));
  ask_for_one(offer, file, asked);
}

void read_list(const NamedList& list, TableForm form) {
  Row header;
  form.keys = &header;
  if (list.is_keyed || list.has_rows) return read_rows(rows_of(list, header), form);
  for (std::string_view cells = list.cells; !cells.empty();) {
    const Cell cell = pop_cell(cells);
    form.collector.add(cell.text, cell.line);
  }
}

}  // namespace

NamedLists::NamedLists(const Lines& lines, Collector& collector)
    : collector_(collector),
      text_bytes_(lines.rest.size()),
      is_code_(!lines.starts_with_any("[{")) {
  Lines below{lines.rest.substr(0, kSampleBytes)};
  const std::string_view first = pop_content(below);
  has_a_row_a_line_ = !first.empty() && is_in(first.front(), "[{(") && is_in(first.back(), "]})") &&
                      below.starts_with_any(first.substr(0, 1));
  if (!is_code_ || has_a_row_a_line_) name_next(After::variable);
  if (has_a_row_a_line_) open(true, 1);
}

void NamedLists::name_next(After after, std::string_view name) {
  current().next = after;
  current().next_name = name.size() > kEntryBytes ? shorten(name) : name;
}

void NamedLists::add(std::string_view text, std::size_t line) {
  if (text.size() > kEntryBytes) return add(shorten(text), line);
  const bool is_alone = current().next == After::variable;
  if (is_alone) open(false, line);
  NamedList& list = current();
  if (++list.entries > limits::kListEntries)
    throw Error("list.too_many", collector_.name(), limits::kListEntries);
  if (++values_ > limits::kCodeValues)
    throw Error("list.too_many", collector_.name(), limits::kCodeValues);
  // A long list grows in few steps, since each copy takes time and doubles the memory in use.
  const std::size_t size = list.cells.size();
  if (size > kMebibyte && list.cells.capacity() < size + kSampleBytes)
    list.cells.reserve(size + std::min(15 * size, 4 * text_bytes_));
  list.is_keyed = list.is_keyed || list.next == After::key;
  append_cell(list.cells, {static_cast<std::uint32_t>(line), list.next_name, trim(text)});
  if (is_alone) close();
}

void NamedLists::add_simple_strings(Lines& lines, char quote) {
  std::string_view& rest = lines.rest;
  while (current().entries > kMostCells && !current().is_keyed && rest.starts_with(',')) {
    const auto start = std::find_if(rest.begin() + 1, rest.end(), [](char c) {
      return c != ' ' && c != '\t' && !is_line_end(c);
    });
    if (start == rest.end() || *start != quote) return;
    const auto end = std::find_if(
        start + 1, rest.end(), [&](char c) { return c == quote || c == '\\' || is_line_end(c); });
    if (rest.end() - end < 2 || *end != quote || end[1] != ',') return;
    lines.take(start - rest.begin());
    rest = {end + 1, rest.end()};
    add({start + 1, end}, lines.number);
  }
}

void NamedLists::open(bool is_array, std::size_t line) {
  if (std::ssize(open_) > limits::kJsonDepth)
    throw Error("list.too_deep", collector_.name(), limits::kJsonDepth);
  const NamedList& outer = current();
  NamedList inner{outer.next, outer.name, line, values_, is_array, outer.is_named};
  inner.is_in_row = outer.is_in_row || (outer.next == After::key && outer.after == After::comma);
  if (inner.after == After::call) {
    inner.name = shorten(outer.next_name) + "@" + std::to_string(line);
    name_next(After::comma);
  } else if (inner.after != After::comma) {
    // So many keys are data, and name nothing.
    const bool is_late = inner.after == After::key && outer.entries >= kMostCells * kManyWords;
    inner.name = joined(outer.is_named ? outer.name : "", is_late ? "further" : outer.next_name);
    inner.is_named = true;
  }
  open_.push_back(std::move(inner));
}

void NamedLists::close() {
  NamedList inner = std::move(current());
  open_.pop_back();
  NamedList& outer = current();
  const std::string& key = outer.next_name;
  const bool names_list = outer.entries < kManyWords && inner.after == After::key &&
                          (key == "data" || key == "counts" || names_words(key));
  // Under a key, only a few fields describe that key. An array is a list of its own.
  const bool is_row =
      inner.after == After::key
          ? inner.is_keyed && inner.entries <= 3 * kManyWords && !names_list
          : inner.after == After::comma && inner.entries <= kMostCells && !inner.has_rows;
  if (inner.after == After::key || (is_row && inner.entries > 0)) add({}, inner.line);
  if (!is_row) return keep(std::move(inner));
  outer.has_rows = outer.has_rows || (inner.after == After::comma && inner.entries > 0);
  for (std::string_view cells = inner.cells; !cells.empty();) {
    const Cell cell = pop_cell(cells);
    if (cell.line > 0) append_cell(outer.cells, {0, cell.key, cell.text});
  }
}

void NamedLists::keep(NamedList list) {
  // With {"words": []}, the file has no words, and its keys are none.
  if (list.entries == 0 && (list.after != After::key || !names_words(list.name))) return;
  // Calls such as add("chat") make one list, whatever their lines.
  if (list.after == After::call && list.entries < kManyWords)
    list.name.resize(list.name.rfind('@'));
  if (list.is_keyed || list.name.empty())
    list.name = joined(list.name, list.is_keyed ? "keys" : "list");
  if (lists_.size() > limits::kCodeLists)
    throw Error("list.too_many_lists", collector_.name(), limits::kCodeLists);
  NamedList& kept = lists_[list.name];
  if (kept.name.empty()) return std::swap(kept, list);
  kept.cells += list.cells;
  kept.entries += list.entries;
  kept.has_rows = kept.has_rows || list.has_rows;
}

std::vector<const NamedList*> NamedLists::with_words_counted() {
  Choice all;
  for (auto& [name, list] : lists_) {
    Row header;
    for (const Row& row : take_sample(rows_of(list, header))) {
      for (const auto cell : row.cells) list.words += likely_word(cell, collector_.alphabet());
    }
    list.has_word_field = !list.is_in_row && std::ranges::any_of(header.cells, names_words);
    all.push_back(&list);
  }
  std::ranges::stable_sort(all, {}, &NamedList::place);
  return all;
}

// --column names a list, a column of the only list, or both, as in `verbs.past`.
void NamedLists::read_chosen() {
  if (has_a_row_a_line_) close();
  const Choice all = with_words_counted();
  const std::string& column = collector_.options().column;
  Choice chosen = column == kAllColumns ? Choice() : lists_named(all, column);
  std::string inner = chosen.empty() ? column : "";
  if (const std::size_t dot = column.rfind('.'); chosen.empty() && dot != column.npos) {
    chosen = lists_named(all, column.substr(0, dot));
    inner = column.substr(chosen.empty() ? 0 : dot + 1);
  }
  const bool is_asked = !chosen.empty();
  if (!is_asked) chosen = all;
  keep_likeliest(chosen);
  const bool is_sure = !chosen.empty() && is_plausible(chosen[0]);
  for (const auto& [name, line] : broken_) {
    if (!is_sure || !is_code_ || std::ranges::count(chosen, name, &NamedList::name) > 0)
      throw Error("list.broken", collector_.name(), line);
  }
  if (!chosen.empty() && column != kAllColumns &&
      !((is_sure || is_asked || std::ranges::all_of(chosen, is_data)) && reduce_to_one(chosen)))
    ask_for_list(chosen, all, collector_.name(), is_asked ? "" : column);
  std::ranges::sort(chosen);
  for (const NamedList* list : all) {
    if (std::ranges::binary_search(chosen, list)) {
      read_list(*list, {collector_, kArrays, inner, is_asked ? list->name + "." : ""});
    } else if (list->words > 0 && (!list->is_keyed || is_plausible(list))) {
      collector_.account().other_lists.push_back({list->line, list->name, list->entries});
    }
  }
  if (is_asked || column == kAllColumns) collector_.account().word_column = column;
}

}  // namespace motus::reader
