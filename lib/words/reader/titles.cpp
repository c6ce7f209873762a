#include "words/reader/titles.hpp"

#include <algorithm>
#include <vector>

#include "support/text.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/numbers.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

constexpr std::size_t kTitleBytes = 200;
constexpr std::string_view kDigits = "0123456789";

using Tokens = std::vector<std::string_view>;

enum class LetterCase { lower, capitalised, upper };

LetterCase case_of(std::string_view text) {
  if (text.empty() || !is_upper_case(pop_character(text))) return LetterCase::lower;
  const bool goes_on = text.empty() || is_upper_case(pop_character(text));
  return goes_on ? LetterCase::upper : LetterCase::capitalised;
}

bool is_underline(std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of("=-_*~") == line.npos;
}

// A line that may be a title, and how it differs from the lines below it.
struct TopLine {
  std::string_view text;
  std::string_view next;
  bool is_set_apart = false;  // By a blank line, where the lines below have none.
  bool stands_out = false;    // By its capitals, where the lines below are all alike.
  bool has_lines_below = false;
};

TopLine top_line(std::string_view text, Lines below) {
  constexpr int kLinesCompared = 20;
  TopLine top{bare_entry(text)};
  top.is_set_apart = bare_entry(Lines(below).pop()).empty();
  top.next = pop_content(below);
  top.stands_out = case_of(top.text) != LetterCase::lower && case_of(top.text) != case_of(top.next);
  for (int i = 0; i < kLinesCompared; ++i) {
    const std::size_t before = below.number;
    const std::string_view line = pop_content(below);
    if (line.empty()) break;
    top.has_lines_below = true;
    if (below.number > before + 1) top.is_set_apart = false;
    if (case_of(line) != case_of(top.next)) top.stands_out = false;
  }
  return top;
}

bool is_one_word_title(const TopLine& top) {
  if (is_number(top.text)) return !is_number(top.next);  // The number of words.
  if (top.is_set_apart && has_title_word(top.text)) return true;
  const bool is_above_table =
      holds_any(top.next, ",;\t") || (holds_any(top.next, " ") && holds_any(top.next, kDigits));
  return top.stands_out && case_of(top.text) == LetterCase::capitalised &&
         ((top.is_set_apart && top.has_lines_below) || is_above_table);
}

bool is_title_of_several_words(const TopLine& top, const Tokens& tokens) {
  const bool has_count = tokens.size() == 2 && std::ranges::any_of(tokens, is_number);
  if (has_count || std::ranges::all_of(tokens, is_heading)) return false;
  const bool reads_as_prose = is_phrase(tokens, kSentenceTokens);
  if (has_title_word(top.text)) {
    const bool has_figure = holds_any(top.text, kDigits) && !holds_any(top.next, kDigits);
    if (reads_as_prose || has_figure || top.stands_out ||
        case_of(top.text) == LetterCase::capitalised)
      return true;
  }
  const bool is_short = top.has_lines_below && tokens.size() < split_on_spaces(top.next).size();
  return top.stands_out && (reads_as_prose || top.is_set_apart || is_short);
}

bool is_title(std::string_view line, const Lines& below) {
  if (line.size() > kTitleBytes) return false;
  const TopLine top = top_line(line, below);
  if (top.next.empty()) return false;
  const std::string_view text = top.text;
  if (text.ends_with(':') || is_underline(text) ||
      (is_underline(top.next) && !holds_any(text, "|")))
    return true;
  if (holds_any(text, ";\t|") || marker_size(text) > 0) return false;
  const Tokens tokens = split_on_spaces(text.substr(0, text.find(',')));
  if (holds_any(text, ",")) {
    return tokens.size() > 1 && text.find(", ") != text.npos && has_title_word(text) &&
           case_of(text) != LetterCase::lower;
  }
  return tokens.size() == 1 ? is_one_word_title(top) : is_title_of_several_words(top, tokens);
}

}  // namespace

void take_titles(Lines& lines, Collector& collector) {
  constexpr int kMostTitles = 10;
  for (int taken = 0; taken < kMostTitles; ++taken) {
    Lines below = lines;
    const std::string_view line = pop_content(below);
    if (line.empty() || !is_title(line, below)) return;
    collector.add_title(line, below.number - 1);
    lines = below;
  }
}

}  // namespace motus::reader
