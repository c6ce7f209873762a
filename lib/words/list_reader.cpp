#include "motus/list_reader.hpp"

#include <set>
#include <utility>

#include "base/limits.hpp"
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
  const bool is_heading = is_table && heading != Heading::unknown && heading != Heading::other;
  if (is_asked || (is_heading && collector.options().has_title != false)) {
    collector.add_header(record.cell(0), record.line, !is_asked);
    lines = below;
  }
}

void read_separated(Lines lines, Collector& collector) {
  const std::optional<char> declared = take_declared_separator(lines);
  take_titles(lines, collector);
  const char found = find_separator(lines, collector.options());
  const char separator = found == kWholeLines ? found : declared.value_or(found);
  const NextRow next = rows_of(lines, separator);
  const std::string& column = collector.options().column;
  if (separator != kWholeLines) return read_records(next, separator, column, collector);
  const std::string& name = collector.name();
  const bool is_table = declared || has_ending(name, ".CSV") || has_ending(name, ".TSV");
  take_lone_heading(lines, is_table, collector);
  collector.add_clean_lines(lines);
  for (Record record; next(record); collector.add_clean_lines(lines)) {
    collector.add(record.cell(0), record.line);
  }
}

Collector collect(const PlainText& file, const std::string& name, ListOptions options) {
  const std::string_view text = file.text;
  const Lines lines{text};
  Collector collector(name, options, text.size());
  if (is_hunspell(lines, has_ending(name, ".DIC"))) {
    read_hunspell(lines, collector);
  } else if (is_code(lines)) {
    read_code(lines, collector);
  } else {
    read_separated(lines, collector);
  }
  collector.doubt_letters(text);
  if (file.is_assumed) collector.doubt_encoding(lines);
  if (!is_open(options.alphabet)) return collector;
  // Without a word any alphabet will do, to tell what is wrong with the entries.
  options.alphabet = Alphabet::of(collector.gathered().empty() ? "A" : collector.gathered());
  return collect(file, name, std::move(options));
}

}  // namespace
}  // namespace reader

ListReading parse_list(std::string bytes, const std::string& name, const ListOptions& options) {
  // The text is freed first, so that the sorted list can take its room.
  auto collector =
      reader::collect(reader::plain_text_of(std::move(bytes), name, options), name, options);
  return std::move(collector).finish();
}

ListReading read_list(const std::string& path, const ListOptions& options) {
  return parse_list(read_file(path, limits::kListBytes), display_name(path), options);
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
