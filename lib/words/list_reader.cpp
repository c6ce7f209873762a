#include "motus/list_reader.hpp"

#include <set>
#include <utility>

#include "base/limits.hpp"
#include "words/reader/affixes.hpp"
#include "words/reader/columns.hpp"
#include "words/reader/forms.hpp"

namespace motus {
namespace reader {
namespace {

bool has_ending(const std::string& name, const std::string& ending) {
  const std::string folded = fold(name);
  return folded.ends_with(ending) || folded.ends_with(ending + ".GZ");
}

// MOT at the top of a plain list is a word. It is a heading only if the user or the file says so.
void take_lone_heading(Lines& lines, bool is_table, Collector& collector) {
  const std::string& column = collector.options().column;
  Lines below = lines;
  Record record;
  if (!rows_of(below, kWholeLines)(record)) return;
  const bool is_asked = !column.empty() && same_name(record.cell(0), column);
  if (is_asked || column == "1" || column == kAllColumns) collector.account().word_column = column;
  const Heading heading = heading_of(record.cell(0));
  const bool is_heading = is_table && heading != Heading::unknown && heading != Heading::other &&
                          heading != Heading::used;
  if (is_asked || (is_heading && collector.options().has_title != false)) {
    collector.add_header(record.cell(0), record.line, !is_asked);
    lines = below;
  }
}

void read_separated(Lines lines, Collector& collector) {
  // Excel's first line may be `sep=;`.
  const std::size_t keyword = mark_size(lines.rest, {"sep=", "Sep=", "SEP=", "\"sep="});
  const bool is_declared = keyword > 0 && holds_any(lines.rest.substr(keyword, 1), ",;\t|:");
  const char declared = is_declared ? lines.pop()[keyword] : '\0';
  take_titles(lines, collector);
  const char found = find_separator(lines, collector.options());
  const char separator = is_declared && found != kWholeLines ? declared : found;
  const NextRow next = rows_of(lines, separator);
  if (separator != kWholeLines)
    return read_records(next, {separator, collector.options().column}, collector);
  const std::string& name = collector.name();
  take_lone_heading(lines, is_declared || has_ending(name, ".CSV") || has_ending(name, ".TSV"),
                    collector);
  collector.add_clean_lines(lines);
  for (Record record; next(record); collector.add_clean_lines(lines)) {
    collector.add(record.cell(0), record.line);
  }
}

void read_text(Lines lines, Collector& collector) {
  const std::string& name = collector.name();
  if (has_ending(name, ".AFF") || has_affix_rules(lines.rest.substr(0, 1 << 15)))
    throw Error("list.affix_file", name);
  if (read_json(lines, collector)) return;
  if (!collector.options().affixes.empty() || is_hunspell(lines, has_ending(name, ".DIC"))) {
    return read_hunspell(lines, collector);
  }
  // Where nothing is quoted, as in [chat, chien], the brackets only surround a plain list.
  if (const std::string_view text = lines.starts_with_any("[") ? trim(lines.rest) : "";
      text.ends_with(']') && !holds_any(text.substr(1), "[{\"'\xE2")) {
    return read_separated({text.substr(1, text.size() - 2)}, collector);
  }
  if (!read_source_code(lines, collector)) read_separated(lines, collector);
}

// A first reading may only show how to read the entries.
Collector collect(const PlainText& file, const std::string& name, ListOptions options) {
  for (bool drops_articles = false;;) {
    Collector collector(name, options, file.text.size(), drops_articles);
    read_text({file.text}, collector);
    if (!drops_articles && collector.has_articles()) {
      drops_articles = true;
    } else if (is_open(options.alphabet)) {
      // Without a word any alphabet will do, to tell what is wrong with the entries.
      options.alphabet = Alphabet::of(collector.gathered().empty() ? "A" : collector.gathered());
    } else {
      collector.check_letters({file.text}, file.is_assumed);
      return collector;
    }
  }
}

ListOptions with_affixes_beside(const std::string& path, ListOptions options) {
  if (!options.affixes.empty() || !has_ending(path, ".DIC")) return options;
  const std::size_t ending = in_lower_case(path).rfind(".dic");
  if (ending == path.npos) return options;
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
