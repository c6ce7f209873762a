#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "base/limits.hpp"
#include "motus/error.hpp"
#include "words/reader/code_tree.hpp"
#include "words/reader/columns.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"

namespace motus::reader {
namespace {

// So many words together are a list, whatever the code around them.
constexpr std::size_t kManyWords = 10;

enum class Shape { flat, rows, pairs, records, block };

// How surely strings are meant as a list: `"chat"`, `print("chat")`, `mots = ["chat"]`.
enum class Rank { lone, few, list };

struct Group {
  std::string name;  // With the names around it, as in `lists.valid`.
  Rank rank = Rank::lone;
  Nodes parts;
  std::size_t entries = 0;
  std::size_t words = 0;  // Counted up to kManyWords in each part.
};

std::size_t strings_in(const Node& node) {
  if (node.kind == Kind::strings) return std::ranges::count(node.text, ',');
  return node.kind == Kind::string ? 1 : 0;
}

bool has_keys(const Node* node) { return node->size > 1 && !(node + 1)->key.empty(); }

// Whether a value of this kind has a key such as "words", or the key that is asked for.
bool has_word_key(std::span<const Node* const> items, Kind kind, const std::string& column) {
  return std::ranges::any_of(items, [&](const Node* item) {
    return item->kind == kind && !item->key.empty() &&
           (heads_words(item->key) || same_name(item->key, column));
  });
}

// An object that describes one word, and holds no list of them.
bool is_record(const Node& object, const std::string& column) {
  const Nodes fields = children_of(object);
  if (has_word_key(fields, Kind::container, column)) return false;
  if (has_word_key(fields, Kind::string, column)) return true;
  const auto is_long = [](const Node* field) { return field->size > 2 * kManyWords; };
  return !std::ranges::all_of(fields, &Node::is_container) && std::ranges::none_of(fields, is_long);
}

Shape shape_of(const Nodes& all, const std::string& column) {
  constexpr std::size_t kItemsExamined = 64;
  if (std::ranges::count(all, Kind::strings, &Node::kind) > 0) return Shape::flat;
  const std::span items = std::span(all).first(std::min(all.size(), kItemsExamined));
  const std::size_t containers = std::ranges::count_if(items, &Node::is_container);
  const std::size_t objects = std::ranges::count_if(items, has_keys);
  const bool are_records =
      objects > 0 && is_record(**std::ranges::find_if(items, has_keys), column);
  if (std::ranges::all_of(items, &std::string_view::empty, &Node::key)) {
    if (objects > 0) return are_records ? Shape::records : Shape::block;
    const bool fit = std::ranges::all_of(all, [](auto* row) { return row->size < kRecordCells; });
    return fit && 2 * containers > items.size() ? Shape::rows : Shape::flat;
  }
  if (containers == 0) return Shape::pairs;
  const bool is_table = are_records && objects > 1 && objects == containers &&
                        !has_word_key(items, Kind::container, column);
  return is_table ? Shape::records : Shape::block;
}

bool is_row(const Nodes& fields) {
  return fields.size() < kRecordCells && has_word_key(fields, Kind::string, "");
}

std::string joined(const std::string& name, std::string_view part) {
  return name + (name.empty() ? "" : ".") + unescaped(shorten(part));
}

// A list cut up by length or by first letter has one stem: mots4 and mots5, or "a" and "b".
std::string stem_of(const Group* group) {
  if (holds_any(group->name, "@")) return group->name;
  std::string stem = group->name;
  std::erase_if(stem, is_digit);
  const std::string dotted = "." + stem + ".";
  for (std::size_t i = stem.size(); i-- > 0;) {
    if (stem[i] == '.' || (dotted[i] == '.' && dotted[i + 2] == '.')) stem.erase(i, 1);
  }
  return stem;
}

// Those of the best rank, and any other that is longer than them.
std::vector<const Group*> likely_groups(std::vector<const Group*> groups) {
  const Rank least = groups.size() > 1 ? Rank::list : Rank::few;  // To count with just one word.
  std::erase_if(groups, [&](const Group* g) { return g->rank < least && g->words < 2; });
  const auto has_no_word = [](const Group* group) { return group->words == 0; };
  if (!std::ranges::all_of(groups, has_no_word)) std::erase_if(groups, has_no_word);
  std::pair best{Rank::lone, kManyWords};
  for (const Group* g : groups) best = std::max(best, {g->rank, std::max(g->entries, kManyWords)});
  std::erase_if(groups, [&](const Group* g) {
    return g->rank < best.first && (g->words < kManyWords || g->entries <= best.second);
  });
  return groups;
}

// A few colours or messages, beside a long list that is named as one of words or comes first.
void drop_minor_groups(std::vector<const Group*>& groups) {
  const auto named = std::ranges::find_if(groups, heads_words, &Group::name);
  const Group* list = named != groups.end() ? *named : groups.front();
  std::erase_if(groups, [&](const Group* g) {
    const bool is_short = g->entries < kManyWords && kManyWords * g->entries <= list->entries;
    return is_short && stem_of(g) != stem_of(list);
  });
}

class CodeReader {
 public:
  CodeReader(Lines lines, Collector& collector)
      : nodes_(parse_code(lines, collector.name())), collector_(collector) {
    // Where nothing is quoted, as in [chat, chien], names can only be words.
    names_are_words_ = std::ranges::count(nodes_, Kind::string, &Node::kind) == 0 &&
                       lines.rest.find('=') == lines.rest.rfind('=');
  }

  void read() {
    const Node& root = nodes_.front();
    const Nodes top = children_of(root);
    const bool is_data = std::ranges::all_of(top, [](const Node* node) {
      return node->is_container() && node->key.empty() && node->text.empty();
    });
    if (is_data) require_whole(root);
    if (is_data && top.size() > 1) {
      find_groups(root, "", true);  // JSON Lines.
    } else {
      for (const Node* node : top) find_groups(*node, "", is_data);
    }
    read_chosen_groups();
  }

 private:
  void require_whole(const Node& node) const {
    if (node.broken_line > 0) throw Error("list.broken", collector_.name(), node.broken_line);
  }

  void find_groups(const Node& node, std::string name, bool is_named) {
    if (!node.key.empty()) name = joined(name, node.key);
    is_named = is_named || !node.key.empty();
    if (const std::size_t strings = strings_in(node); strings > 0) {
      add_part({name, Rank::lone, {&node}, strings, count_word(node.text)});
    } else if (node.kind == Kind::name && std::exchange(last_title_, node.line) < node.line) {
      collector_.add_title(node.text, node.line);
    }
    if (!node.is_container()) return;
    const Nodes items = children_of(node);
    const Shape shape = node.has_statements ? Shape::block : shape_of(items, column_);
    // As in set([...]) and Map.of("easy", List.of(...)).
    const bool holds_lists =
        items.size() == 1 || (shape == Shape::flat && node.size > 2 * items.size());
    const bool wraps = node.bracket != '[' && node.size > items.size() + 1 && holds_lists;
    if (shape != Shape::block && !wraps) return add_list(node, items, shape, name, is_named);
    is_named = is_named && (wraps || node.bracket != '{');
    for (const Node* item : items) find_groups(*item, name, is_named);
  }

  std::size_t count_word(std::string_view text) const {
    return likely_word(unescaped(text), collector_.alphabet()) ? 1 : 0;
  }

  // Its entries, and its words up to kManyWords.
  std::pair<std::size_t, std::size_t> count(const Node& list, Shape shape) const {
    const bool takes_names = names_are_words_ && list.text.empty();
    const bool takes_numbers = names_are_words_ && collector_.alphabet().name() == kAuto;
    std::size_t entries = 0;
    std::size_t words = 0;
    for (const Node& node : std::span(list).subspan(1)) {
      const bool is_text = node.kind == (takes_names ? Kind::name : Kind::string);
      entries += is_text || (takes_numbers && node.kind == Kind::number) ? 1 : strings_in(node);
      if (words >= kManyWords) continue;
      if (is_text) words += count_word(node.text);
      if (shape == Shape::pairs || node.is_container()) words += count_word(node.key);
    }
    return {entries, words};
  }

  void add_list(const Node& list, const Nodes& items, Shape shape, std::string name, bool named) {
    auto [entries, words] = count(list, shape);
    if (shape == Shape::pairs || shape == Shape::records) entries = items.size();
    const bool is_mostly_text = shape != Shape::flat || 4 * entries > 3 * items.size();
    const bool is_long = words >= kManyWords && is_mostly_text;
    if (!named && !list.text.empty()) name = joined(name, list.text);
    const bool is_named = named || (list.bracket == '{' && !list.text.empty());  // As in C++.
    if (is_long && !is_named) name += "@" + std::to_string(list.line);

    const bool is_array = list.bracket == '[' && (list.text.empty() || items.size() > 1);
    const bool describes =
        likely_word(list.key, Alphabet()) && heading_of(list.key) == Heading::other;  // "tags"
    bool is_list =
        is_long || (is_named && !describes && (is_array || (words > 1 && is_mostly_text)));
    if (has_keys(&list)) {  // Settings, unless they are many and their keys are text.
      is_list =
          is_long && (items.front()->has_quoted_key || shape == Shape::records) && !is_row(items);
    }
    if (entries > 0) add_part({name, is_list ? Rank::list : Rank::few, {&list}, entries, words});
  }

  void add_part(Group part) {
    const auto [place, is_new] = places_.try_emplace({part.name, part.rank}, groups_.size());
    if (is_new && groups_.size() == limits::kCodeLists) {
      throw Error("list.too_many_lists", collector_.name(), limits::kCodeLists);
    }
    if (part.name.empty()) part.name = "@" + std::to_string(part.parts[0]->line);
    if (is_new) return groups_.push_back(std::move(part));
    Group& group = groups_[place->second];
    group.parts.push_back(part.parts.front());
    group.entries += part.entries;
    group.words += part.words;
  }

  // The whole name is the best match, then its end, then some of the names that it joins.
  std::vector<const Group*> groups_named(std::string_view asked) const {
    const std::string part = "." + fold(trim(asked)) + ".";
    std::vector<const Group*> found;
    for (const std::string& pattern : {"^" + part + "$", part + "$", part}) {
      for (const Group& group : groups_) {
        const bool matches = fold("^." + group.name + ".$").find(pattern) != pattern.npos;
        if (asked == kAllColumns || (matches && !asked.empty())) found.push_back(&group);
      }
      if (!found.empty()) break;
    }
    return likely_groups(std::move(found));
  }

  // --column names a list, a column of the only list, or both, as in `verbs.past`.
  void read_chosen_groups() {
    std::string inner;
    std::vector<const Group*> chosen = groups_named(column_);
    if (const std::size_t dot = column_.rfind('.'); chosen.empty() && dot != column_.npos) {
      chosen = groups_named(column_.substr(0, dot));
      inner = column_.substr(dot + 1);
    }
    const bool is_asked = !chosen.empty();
    if (!is_asked) chosen = groups_named(kAllColumns);
    if (!is_asked || (column_ == kAllColumns && chosen.size() == 1)) inner = column_;
    if (chosen.empty() || chosen.front()->rank == Rank::lone) require_whole(nodes_.front());

    if (column_.empty() && !chosen.empty()) drop_minor_groups(chosen);
    const auto differs = [&](const Group* group) { return stem_of(group) != stem_of(chosen[0]); };
    if (column_ != kAllColumns && std::ranges::any_of(chosen, differs)) {
      // A message names only the first few.
      std::ranges::sort(chosen, {}, [](const Group* g) { return std::pair(g->entries < 100, g); });
      Offer offer;
      for (const Group* group : chosen) offer.add(group->name, std::to_string(group->entries));
      const std::string& file = collector_.name();
      if (is_asked || column_.empty())
        throw Error("list.ambiguous", file, offer.samples, offer.names);
      throw Error("list.no_column", file, shorten(column_), offer.samples, offer.names);
    }
    for (const Group& group : groups_) {
      const Node& first = *group.parts.front();
      if (std::ranges::binary_search(chosen, &group)) {
        read_group(group, inner, is_asked);
      } else if (group.rank == Rank::lone && group.entries == 1) {
        collector_.add_header(group.name + ": " + shorten(first.text), first.line,
                              first.key.empty());
      } else {
        collector_.account().other_lists.push_back({first.line, group.name, group.entries});
      }
    }
    if (is_asked) collector_.account().word_column = column_;
  }

  void read_group(const Group& group, const std::string& column, bool is_asked) {
    Nodes items;
    for (const Node* part : group.parts) {
      require_whole(*part);
      Nodes inside = children_of(*part);
      // Repeated calls, as add("chat", 12), are the rows of a table.
      const bool is_whole = group.parts.size() > 1 || inside.empty() || is_row(inside);
      if (group.rank != Rank::list && is_whole) inside = {part};
      items.insert(items.end(), inside.begin(), inside.end());
    }
    const Shape shape = group.rank == Rank::lone ? Shape::flat : shape_of(items, column);
    try {
      if (shape != Shape::flat && shape != Shape::block) return read_rows(items, shape, column);
    } catch (const Error& error) {
      if (!is_asked || error.code() != "list.ambiguous") throw;
      std::vector<std::string> columns(error.values().begin() + 2, error.values().end());
      for (std::string& name : columns) name.insert(0, group.name + ".");
      throw Error("list.ambiguous_inside", collector_.name(), error.values()[1], group.name,
                  columns);
    }
    for (const Node* item : items) {
      for (const Node& node : *item) add_entries(node);
    }
  }

  void add_entries(const Node& node) {
    if (node.kind != Kind::strings) return collector_.add(text_of(node), node.line);
    for (Lines lines{node.text, node.line}; const auto text = pop_simple_string(lines);) {
      collector_.add(unescaped(*text), lines.number);
    }
  }

  // The name of a variable is skipped and accounted for.
  std::string text_of(const Node& node) const {
    if (node.is_container()) return {};
    if (node.kind == Kind::name && !names_are_words_) return "<" + shorten(node.text) + ">";
    return unescaped(trim(node.text));
  }

  void read_rows(const Nodes& items, Shape shape, const std::string& column) {
    Record header;
    auto item = items.begin();
    const auto next = [&](Record& record) {
      for (record.cells.clear(); record.filled() == 0 && item != items.end();) {
        fill_record(record, header, **item++, shape);
      }
      return record.filled() > 0;
    };
    read_records(next, kArrays, column, collector_, shape == Shape::rows ? nullptr : &header);
  }

  // In an object of objects, the keys make a column too.
  void fill_record(Record& record, Record& header, const Node& object, Shape shape) const {
    const auto put = [&](std::string_view key, std::string text) {
      constexpr std::size_t kMostKeys = 100;
      const std::size_t column = std::ranges::find(header.cells, key) - header.cells.begin();
      if (column == kMostKeys) return;
      if (column == header.cells.size()) header.cells.emplace_back(key);
      record.cells.resize(std::max(record.cells.size(), column + 1));
      record.cells[column] = std::move(text);
    };
    record.line = object.line;
    record.cells.clear();
    if (shape == Shape::pairs) record.cells.push_back(unescaped(object.key));
    if (shape == Shape::records && object.is_container()) {
      record.cells.resize(2);  // A record of one cell is taken for a word, whatever its key.
      if (!object.key.empty()) put("key", unescaped(object.key));
      for (const Node* field : children_of(object)) put(unescaped(field->key), text_of(*field));
      return;
    }
    for (const Node& node : object) {
      if (!node.is_container()) record.cells.push_back(text_of(node));
    }
  }

  std::vector<Node> nodes_;
  Collector& collector_;
  const std::string& column_ = collector_.options().column;
  bool names_are_words_ = false;
  std::vector<Group> groups_;  // In the order of the file.
  std::map<std::pair<std::string, Rank>, std::size_t> places_;
  std::uint32_t last_title_ = 0;
};

}  // namespace

void read_code(Lines lines, Collector& collector) { CodeReader(lines, collector).read(); }

}  // namespace motus::reader
