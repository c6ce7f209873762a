#include "words/list_reader.hpp"

#include <utility>

#include "motus/error.hpp"
#include "support/limits.hpp"
#include "support/text.hpp"
#include "words/word_list.hpp"

namespace motus {

WordList parse_word_list(std::string bytes, const std::string& name) {
  const std::string text = decode_text(std::move(bytes));
  WordList list;
  for (const std::string_view line : split_lines(text)) {
    if (const auto word = Word::parse(trim(line))) list.words.push_back(*word);
  }
  if (list.words.empty()) throw Error("list.empty", name);
  sort_and_merge(list);
  return list;
}

WordList read_word_list(const std::string& path) {
  return parse_word_list(read_file(path, limits::kListBytes), path);
}

}  // namespace motus
