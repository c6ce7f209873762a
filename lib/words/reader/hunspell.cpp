#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "words/reader/affixes.hpp"
#include "words/reader/forms.hpp"

namespace motus::reader {
namespace {

// Where the flags or the first field, such as "po:nom", begin.
std::size_t end_of_stem(std::string_view line) {
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at] == '/' && line[at - 1] != '\\') return at;
    const bool is_blank = line[at] == ' ' || line[at] == '\t';
    if (is_blank && at + 4 < line.size() && line[at + 3] == ':' && line[at + 1] >= 'a') return at;
  }
  return line.size();
}

bool has_capital(std::string_view text) {
  while (!text.empty()) {
    const char32_t c = pop_character(text);
    if (c < 0x80 ? is_capital(c) : is_upper_case(c)) return true;
  }
  return false;
}

}  // namespace

bool is_hunspell(Lines lines, bool is_named_dic) {
  constexpr std::size_t kBytes = 4096;
  constexpr std::size_t kRare = 50;
  Lines below = lines;
  const bool is_announced = is_whole_number(pop_content(below)) || is_named_dic;
  // Thousands of names without flags may come first, but one "acteur/actrice" proves nothing.
  const std::size_t size = lines.rest.size();
  if (!is_announced) lines.rest = lines.rest.substr(0, kBytes);
  if (std::min(lines.rest.find('/'), lines.rest.find(':')) == lines.rest.npos) return false;
  std::size_t entries = 0;
  std::size_t flagged = 0;
  while (!lines.done()) {
    const std::string_view line = content_of(lines.pop());
    if (!line.empty()) ++entries;
    const std::string_view stem = line.substr(0, end_of_stem(line));
    if (stem.size() == line.size() || holds_any(stem, ",;\t \"0123456789")) continue;
    ++flagged;
    const bool is_near_top = size - lines.rest.size() < kBytes;
    if (is_announced && (is_named_dic || is_near_top || kRare * flagged > entries)) return true;
  }
  return 2 * flagged > entries;
}

void read_hunspell(Lines lines, Collector& collector) {
  const Affixes affixes(collector.options().affixes);
  const bool has_capital_nouns = collector.alphabet().name() == "de";
  for (bool is_first = true; !lines.done();) {
    const std::size_t number = lines.number;
    const std::string_view whole = lines.pop();
    const std::string_view line = content_of(whole);
    if (line.empty() || whole.starts_with('\t') || line.starts_with('/')) continue;  // Comments.
    if (std::exchange(is_first, false) && is_whole_number(line)) {
      collector.add_header(line, number, false);
      continue;
    }
    const std::string_view stem = line.substr(0, std::min(end_of_stem(line), line.find('\t')));
    std::string_view after = line.substr(stem.size());
    const std::string_view flags = after.starts_with('/') && !collector.options().affixes.empty()
                                       ? pop_piece(after, " \t").substr(1)
                                       : "";
    const Affixes::Standing standing =
        affixes.expand(stem, flags, [&](auto form) { collector.add_form(form); });
    const bool is_name = !has_capital_nouns && has_capital(stem);
    if (standing == Affixes::Standing::forbidden) collector.forbid(stem);
    if (standing >= Affixes::Standing::accepted)
      collector.add_stem(stem, number, standing == Affixes::Standing::usual && !is_name);
  }
}

}  // namespace motus::reader
