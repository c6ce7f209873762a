#include "motus/list_reader.hpp"

#include <set>
#include <utility>

#include "base/limits.hpp"
#include "words/reader/forms.hpp"

namespace motus {
namespace reader {
namespace {

// A first reading may only show how to read the entries.
Collector collect(const PlainText& file, const std::string& name, ListOptions options) {
  const Lines lines{file.text};
  for (bool drops_articles = false;;) {
    Collector collector(name, options, file, drops_articles);
    if (!read_hunspell(lines, collector) && !read_json(lines, collector) &&
        !read_source_code(lines, collector))
      read_separated(lines, collector);
    if (!drops_articles && collector.has_articles()) {
      drops_articles = true;
    } else if (is_open(options.alphabet)) {
      // Without a word any alphabet will do, to tell what is wrong with the entries.
      options.alphabet = Alphabet::of(collector.gathered().empty() ? "A" : collector.gathered());
    } else {
      collector.check_letters(file.text);
      return collector;
    }
  }
}

ListOptions with_affixes_beside(const std::string& path, ListOptions options) {
  const std::size_t ending = path.size() - (path.ends_with(".gz") ? 7 : 4);
  if (!options.affixes.empty() || ending > path.size() || fold(path.substr(ending, 4)) != ".DIC")
    return options;
  const std::string beside = path.substr(0, ending) + (path[ending + 1] == 'D' ? ".AFF" : ".aff");
  options.affixes = read_if_present(beside, limits::kStoredFileBytes).value_or("");
  return options;
}

}  // namespace
}  // namespace reader

ListReading parse_list(std::string bytes, const std::string& name, const ListOptions& options) {
  ListOptions own = options;
  if (own.encoding.empty()) own.encoding = reader::encoding_of_affixes(own.affixes);
  if (!own.affixes.empty()) own.affixes = decode_text(std::move(own.affixes), own.encoding);
  // The text is freed first, so that the sorted list can take its room.
  auto collector = reader::collect(reader::plain_text_of(std::move(bytes), name, own), name, own);
  return std::move(collector).finish();
}

ListReading read_list(const std::string& path, const ListOptions& options) {
  std::string bytes = read_file(path, limits::kListBytes);
  return parse_list(std::move(bytes), display_name(path),
                    reader::with_affixes_beside(path, options));
}

std::pair<ListReading, ListReading> read_two_lists(const std::string& path,
                                                   const ListOptions& first,
                                                   const ListOptions& second) {
  const std::string bytes = read_file(path, limits::kListBytes);
  ListReading one = parse_list(bytes, display_name(path), first);
  ListReading two = parse_list(bytes, display_name(path), second);
  std::set<std::string> unread;
  for (const OtherList& list : std::exchange(two.account.other_lists, {})) unread.insert(list.name);
  std::erase_if(one.account.other_lists,
                [&](const auto& list) { return !unread.contains(list.name); });
  two.account.titles.clear();
  two.account.headers.clear();
  two.account.guessed_headings = 0;
  return {std::move(one), std::move(two)};
}

}  // namespace motus
