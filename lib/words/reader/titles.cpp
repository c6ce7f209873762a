#include <algorithm>

#include "base/text.hpp"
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

bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }

// By its words, or by how it differs from the lines below it.
bool looks_like_title(std::string_view text, Lines below) {
  constexpr int kLinesCompared = 20;
  bool is_set_apart = bare_entry(Lines(below).pop()).empty();  // Where the lines below are not.
  const std::string_view next = pop_content(below);
  bool stands_out = case_of(text) != LetterCase::lower && case_of(text) != case_of(next);
  int compared = 0;
  for (; compared < kLinesCompared; ++compared) {
    const std::size_t before = below.number;
    const std::string_view line = pop_content(below);
    if (line.empty()) break;
    if (below.number > before + 1) is_set_apart = false;
    if (case_of(line) != case_of(next)) stands_out = false;
  }
  const bool is_capitalised = case_of(text) == LetterCase::capitalised;
  const std::vector<std::string_view> tokens = split_on_spaces(text);
  if (tokens.size() == 1) {
    if (is_number(text)) return !is_number(next);  // The number of words.
    if (is_set_apart && has_title_word(text)) return true;
    const bool is_above_table = holds_any(next, ",;\t") || (is_in(' ', next) && has_digit(next));
    return stands_out && is_capitalised && ((is_set_apart && compared > 0) || is_above_table);
  }
  const bool has_count = tokens.size() == 2 && std::ranges::any_of(tokens, is_number);
  if (has_count || std::ranges::all_of(tokens, is_heading)) return false;
  const bool is_prose = is_phrase(tokens, kSentenceTokens);
  const bool has_figure = has_digit(text) && !has_digit(next);
  if (has_title_word(text) && (is_prose || has_figure || stands_out || is_capitalised)) return true;
  const bool is_short = compared > 0 && tokens.size() < split_on_spaces(next).size();
  return stands_out && (is_prose || is_set_apart || is_short);
}

// A title names what follows in the plural, as "Animaux" does, or has not the one length of a list.
bool names_the_list(std::string_view word, Lines below) {
  constexpr std::size_t kLines = 10;
  const auto is_plural = [](std::string_view s) { return s.ends_with('s') || s.ends_with('x'); };
  std::vector<std::string_view> lines;
  while (lines.size() < kLines && !lines.emplace_back(pop_content(below)).empty()) continue;
  const std::size_t plurals = std::ranges::count_if(lines, is_plural);
  if (is_plural(word) && 3 * plurals < lines.size()) return true;
  const auto [least, most] = std::ranges::minmax(lines, {}, display_width);
  return display_width(least) == display_width(most) && display_width(most) != display_width(word);
}

bool is_title(std::string_view text, std::string_view next, const Lines& below) {
  constexpr std::size_t kTitleBytes = 200;
  if (text.size() > kTitleBytes || next.empty()) return false;
  if (text.ends_with(':') || is_underline(text)) return true;
  if (is_underline(next) && !holds_any(text, "|")) return true;
  if (holds_any(text, ";\t|") || marker_size(text) > 0) return false;
  if (!holds_any(text, ",")) return looks_like_title(text, below);
  return split_on_spaces(text.substr(0, text.find(','))).size() > 1 &&
         text.find(", ") != text.npos && has_title_word(text) && case_of(text) != LetterCase::lower;
}

}  // namespace

void take_titles(Lines& lines, Collector& collector) {
  constexpr int kMostTitles = 10;
  const std::optional<bool> told = collector.options().has_title;
  for (int taken = 0; taken < kMostTitles && told != false; ++taken) {
    Lines below = lines;
    const std::string_view line = pop_content(below);
    Lines ahead = below;
    const std::string_view next = pop_content(ahead);
    const bool is_told = told && taken == 0;
    if (line.empty() || (!is_told && !is_title(bare_entry(line), next, below))) return;
    if (!told && likely_word(line, collector.alphabet()) && !is_underline(next)) {
      // A capital and a blank line are too little to lose a word for.
      const bool is_kept = !has_title_word(line) && !holds_any(bare_entry(next), " ,;\t") &&
                           !names_the_list(line, below);
      if (collector.options().column.empty()) {
        collector.add_doubt(is_kept ? ReadAs::word : ReadAs::title, line, below.number - 1);
      }
      if (is_kept) return;
    }
    collector.add_title(line, below.number - 1);
    lines = below;
  }
}

}  // namespace motus::reader
