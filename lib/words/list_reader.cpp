#include "words/list_reader.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "motus/error.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"
#include "words/word_list.hpp"

namespace motus {

std::size_t ListAccount::skipped_count() const {
  return std::accumulate(skipped_by_reason.begin(), skipped_by_reason.end(), std::size_t{0});
}

ListReading parse_list(std::string bytes, const std::string& name, const ListOptions& options) {
  const std::string text = decode_text(std::move(bytes));
  ListReading reading;
  for (const std::string_view line : split_lines(text)) {
    std::string letters(trim(line));
    if (const auto word = Word::parse(letters)) {
      reading.list.words.push_back(*word);
    } else if (options.keep_compounds && std::erase(letters, '-') > 0 && Word::parse(letters)) {
      reading.compounds.push_back(fold(trim(line)));
    }
  }
  if (reading.list.words.empty() && reading.compounds.empty()) throw Error("list.empty", name);
  sort_and_merge(reading.list);
  std::ranges::sort(reading.compounds);
  return reading;
}

ListReading read_list(const std::string& path, const ListOptions& options) {
  return parse_list(read_file(path, limits::kListBytes), path, options);
}

WordList read_word_list(const std::string& path) { return read_list(path).list; }

}  // namespace motus
