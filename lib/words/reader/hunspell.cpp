#include "words/reader/hunspell.hpp"

#include <algorithm>

namespace motus::reader {
namespace {

bool is_count_line(std::string_view content) {
  return !content.empty() && std::ranges::all_of(content, is_digit);
}

// Where the flags or the first field, such as "po:nom", begin.
std::size_t end_of_stem(std::string_view line) {
  for (std::size_t at = 1; at < line.size(); ++at) {
    if (line[at] == '/' && line[at - 1] != '\\') return at;
    const bool is_blank = line[at] == ' ' || line[at] == '\t';
    if (is_blank && at + 4 < line.size() && line[at + 3] == ':' && line[at + 1] >= 'a') return at;
  }
  return line.size();
}

}  // namespace

bool is_hunspell(Lines lines) {
  constexpr std::size_t kBytes = 4096;
  lines.rest = lines.rest.substr(0, kBytes);
  bool has_count = false;
  std::size_t entries = 0;
  std::size_t flagged = 0;
  while (!lines.done()) {
    const std::string_view line = content_of(lines.pop());
    if (line.empty()) continue;
    if (entries++ == 0) has_count = is_count_line(line);
    const std::string_view stem = line.substr(0, end_of_stem(line));
    if (stem.size() < line.size() && stem.find_first_of(",;\t \"0123456789") == stem.npos)
      ++flagged;
  }
  return has_count ? flagged > 0 : 2 * flagged > entries;
}

void read_hunspell(Lines lines, Collector& collector) {
  for (bool is_first = true; !lines.done();) {
    const std::size_t number = lines.number;
    const std::string_view whole = lines.pop();
    const std::string_view line = content_of(whole);
    if (line.empty() || whole.starts_with('\t') || line.starts_with('/')) continue;  // Comments.
    if (is_first && is_count_line(line)) {
      collector.add_header(line, number, false);
    } else {
      collector.add(line.substr(0, std::min(end_of_stem(line), line.find('\t'))), number);
    }
    is_first = false;
  }
}

}  // namespace motus::reader
