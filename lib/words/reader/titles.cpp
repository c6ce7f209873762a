#include <algorithm>

#include "base/text.hpp"
#include "motus/error.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

enum class LetterCase { lower, capitalised, upper };

LetterCase case_of(std::string_view text) {
  if (text.empty() || !is_upper_case(pop_character(text))) return LetterCase::lower;
  const bool goes_on = text.empty() || is_upper_case(pop_character(text));
  return goes_on ? LetterCase::upper : LetterCase::capitalised;
}

bool is_underline(std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of("=-_*~") == line.npos;
}

// By its words, or by how its capitals and a blank line set it apart from the next two lines.
bool looks_like_title(std::string_view text, Lines below) {
  const std::size_t line = below.number;
  const std::string_view next = pop_content(below);
  const std::size_t after_next = below.number;
  const std::string_view third = pop_content(below);
  if (text.size() > 200 || next.empty() || marker_size(text) > 0) return false;
  if (text.ends_with(':') || is_underline(text)) return true;
  if (holds_any(text, ";\t|") ||
      (holds_any(text, ",") &&
       !is_phrase(split_on_spaces(text.substr(0, text.find(", "))), kSentenceTokens)))
    return false;
  if (is_underline(next) || (is_number(text) && !is_number(next)))
    return true;  // Or a count of words.
  const bool is_apart = after_next > line + 1 && (third.empty() || below.number == after_next + 1);
  const bool stands_out = case_of(text) != LetterCase::lower && case_of(text) != case_of(next) &&
                          (third.empty() || case_of(third) == case_of(next));
  const std::vector<std::string_view> tokens = split_on_spaces(text);
  if (tokens.size() == 1)
    return (is_apart && has_title_word(text)) ||
           (stands_out && (is_apart || holds_any(next, ",;\t")));
  if ((tokens.size() == 2 && std::ranges::any_of(tokens, is_number)) ||
      std::ranges::all_of(tokens, is_heading))
    return false;
  if (next.starts_with(tokens[0]) && !is_apart) return false;  // As in a log: "Wordle 1514 CRANE".
  const bool is_prose = is_phrase(tokens, kSentenceTokens);
  if (has_title_word(text) && (is_prose || stands_out || case_of(text) == LetterCase::capitalised ||
                               std::ranges::any_of(tokens, is_number)))
    return true;
  return stands_out && !holds_any(text, ",") &&
         (is_prose || is_apart || tokens.size() < split_on_spaces(next).size());
}

}  // namespace

void take_titles(Lines& lines, Collector& collector) {
  constexpr int kMostTitles = 10;
  const ListOptions& options = collector.options();
  for (int taken = 0; taken < kMostTitles && options.has_title != false; ++taken) {
    Lines below = lines;
    const std::string_view line = pop_content(below);
    const bool is_told = options.has_title && taken == 0;
    if (line.empty() || (!is_told && !looks_like_title(bare_entry(line), below))) return;
    // A lone word is surely a title only by what it says, or above a line or a row of headings.
    Lines ahead = below;
    const std::string_view next = pop_content(ahead);
    const bool is_sure = is_told || has_title_word(line) || is_underline(next) ||
                         same_name(line, options.column) ||
                         std::ranges::count_if(split_at(next, ",;\t "), is_heading) > 1;
    if (!is_sure && (!holds_any(line, " ") || article_size(next) > 0) &&
        likely_word(line, collector.alphabet())) {
      const std::optional<bool> answer = options.has_title ? false : options.is_doubtful_title;
      if (!answer)
        throw Error("list.title_or_word", collector.name(), shorten(line), below.number - 1);
      if (!*answer) return;
    }
    collector.add_title(line, below.number - 1);
    lines = below;
  }
}

}  // namespace motus::reader
