#include "words/reader/layout.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "support/text.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/numbers.hpp"
#include "words/reader/rows.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

constexpr std::size_t kSampleLines = 200;
constexpr std::size_t kSampleBytes = 1 << 16;
constexpr std::size_t kTitleBytes = 200;

using Tokens = std::vector<std::string_view>;

bool holds_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != text.npos;
}

bool is_phrase(const Tokens& tokens, std::size_t most_tokens) {
  return tokens.size() > 1 && tokens.size() <= most_tokens &&
         std::ranges::any_of(tokens, is_linking_word);
}

// "Animaux", but neither "chat" nor "CHAT".
bool is_capitalised(std::string_view text) {
  return !text.empty() && is_upper_case(pop_character(text)) && !text.empty() &&
         !is_upper_case(pop_character(text));
}

bool is_underline(std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of("=-_*~") == line.npos;
}

// The next line that holds something, or nothing at the end.
std::string_view pop_content(Lines& lines) {
  while (!lines.done()) {
    const std::string_view content = content_of(lines.pop().substr(0, kSampleBytes));
    if (content.find_first_not_of(",;\t") != content.npos) return content;
  }
  return {};
}

// Whether a blank line follows, as none does between the next entries.
bool is_set_apart(Lines below) {
  if (!bare_entry(below.pop()).empty()) return false;
  pop_content(below);
  return below.done() || !trim(below.pop()).empty();
}

bool is_title(std::string_view line, const Lines& below) {
  Lines ahead = below;
  const std::string_view next = pop_content(ahead);
  if (next.empty() || line.size() > kTitleBytes) return false;
  line = bare_entry(line);
  if (line.ends_with(':') || is_underline(line) || (is_underline(next) && !holds_any(line, "|"))) {
    return true;
  }
  if (holds_any(line, ";\t|") || marker_size(line) > 0) return false;

  const Tokens tokens = split_on_spaces(line.substr(0, line.find(',')));
  const bool stands_out = is_capitalised(line) && !is_capitalised(next);
  if (holds_any(line, ",")) {
    return tokens.size() > 1 && line.find(", ") != line.npos && has_title_word(line) &&
           is_capitalised(line);
  }
  if (tokens.size() == 1) {
    if (is_number(line)) return !is_number(next);  // The number of words.
    if (is_set_apart(below)) return stands_out || has_title_word(line);
    return stands_out && holds_any(next, ",;\t0123456789");
  }
  const auto is_heading = [](std::string_view text) {
    return heading_of(text) != Heading::unknown;
  };
  const bool has_count = tokens.size() == 2 && std::ranges::any_of(tokens, is_number);
  if (has_count || std::ranges::all_of(tokens, is_heading)) return false;
  constexpr std::size_t kTitleTokens = 12;
  const bool reads_as_prose = is_phrase(tokens, kTitleTokens);
  if (has_title_word(line) && (reads_as_prose || is_capitalised(line))) return true;
  if (has_title_word(line) && holds_any(line, "0123456789") && !holds_any(next, "0123456789")) {
    return true;
  }
  return stands_out && (reads_as_prose || is_set_apart(below));
}

// What is quoted becomes one letter, so that its separators and line breaks do not count.
std::string with_quotes_masked(std::string_view text) {
  std::string masked;
  for (std::size_t open = 0; (open = text.find('"')) != text.npos;) {
    const std::size_t close = text.find('"', open + 1);
    if (close == text.npos) break;
    masked.append(text.substr(0, open)).append("x");
    text.remove_prefix(close + 1);
  }
  return masked.append(text);
}

std::vector<std::string> sample_lines(Lines lines) {
  Lines first = lines;
  const std::string_view first_content = pop_content(first);
  if (first_content.empty()) return {};
  lines.rest.remove_prefix(first_content.data() - lines.rest.data());
  const std::string masked = with_quotes_masked(lines.rest.substr(0, kSampleBytes));
  std::vector<std::string> sample;
  for (Lines ahead{masked}; sample.size() < kSampleLines;) {
    const std::string_view line = pop_content(ahead);
    if (line.empty()) break;
    sample.emplace_back(line.substr(marker_size(line)));
  }
  return sample;
}

// A decimal comma does not count.
std::size_t count_separators(std::string_view line, char separator) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = line.find(separator, at)) != line.npos; ++at) {
    const bool in_number =
        at > 0 && at + 1 < line.size() && is_digit(line[at - 1]) && is_digit(line[at + 1]);
    if (separator != ',' || !in_number) ++count;
  }
  return count;
}

std::optional<char> find_punctuation(const std::vector<std::string>& sample) {
  std::optional<char> best;
  std::size_t most_lines = 0;
  for (const char separator : {'\t', ';', '|', ':', ','}) {
    std::size_t lines = 0;
    std::size_t marks = 0;
    for (const std::string& line : sample) {
      const std::size_t count = count_separators(line, separator);
      lines += count > 0 ? 1 : 0;
      marks += count;
    }
    // A lone colon follows a label; it makes no table.
    if (separator == ':' && (lines < 2 || marks > lines)) continue;
    if (lines > most_lines && (2 * lines > sample.size() || marks >= 2 * (sample.size() - lines))) {
      best = separator;
      most_lines = lines;
    }
  }
  return best;
}

// Spaces part the words only where such lines far outweigh single words and phrases.
char find_spacing(const std::vector<std::string>& sample) {
  constexpr std::size_t kPhraseTokens = 5;
  std::size_t counted = 0;
  std::size_t single_entries = 0;
  std::size_t spaced_words = 0;
  std::size_t widest = 0;
  for (const std::string& line : sample) {
    const Tokens tokens = split_on_spaces(line);
    const std::size_t numbers = std::ranges::count_if(tokens, is_number);
    const bool is_one_entry = tokens.size() - numbers <= 1 || is_phrase(tokens, kPhraseTokens);
    if (!is_one_entry) {
      spaced_words += tokens.size();
      widest = std::max(widest, tokens.size());
    } else if (numbers > 0 && numbers < tokens.size()) {
      ++counted;
    } else {
      ++single_entries;
    }
  }
  if (counted > 0 && 3 * counted >= sample.size()) return kAroundNumbers;
  const bool spaced = spaced_words > 2 * single_entries && (single_entries == 0 || widest > 2);
  return spaced ? ' ' : kWholeLines;
}

}  // namespace

std::optional<char> take_declared_separator(Lines& lines) {
  std::string_view start = lines.rest;
  if (start.starts_with('"')) start.remove_prefix(1);
  constexpr std::size_t kKeyword = 4;
  if (start.size() <= kKeyword || !same_name(start.substr(0, kKeyword), "sep=") ||
      !holds_any(start.substr(kKeyword, 1), ",;\t|:")) {
    return std::nullopt;
  }
  lines.pop();
  return start[kKeyword];
}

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

char find_separator(const Lines& lines) {
  const std::vector<std::string> sample = sample_lines(lines);
  const std::optional<char> punctuation = find_punctuation(sample);
  return punctuation ? *punctuation : find_spacing(sample);
}

}  // namespace motus::reader
