#include <algorithm>

#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

constexpr std::size_t kSampleLines = 200;
constexpr std::size_t kSampleBytes = 1 << 16;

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
  const std::string_view first = pop_content(lines);
  if (first.empty()) return {};
  const auto start = std::string_view(first.begin(), lines.rest.end()).substr(0, kSampleBytes);
  const std::string masked = start.find('"') == start.npos ? "" : with_quotes_masked(start);
  std::vector<std::string> sample;
  for (Lines ahead{masked.empty() ? start : masked}; sample.size() < kSampleLines;) {
    const std::string_view line = pop_content(ahead);
    if (line.empty()) break;
    sample.emplace_back(line.substr(marker_size(line)));
  }
  return sample;
}

// The marks of 0,5, 12:30 and #1514 do not count.
std::size_t count_separators(std::string_view line, char separator) {
  std::size_t count = std::ranges::count(line, separator);
  for (std::size_t at = 0; is_in(separator, ",:#") && at + 1 < line.size(); ++at) {
    const bool may_be_inside = separator == '#' || (at > 0 && is_digit(line[at - 1]));
    if (line[at] == separator && may_be_inside && is_digit(line[at + 1])) --count;
  }
  return count;
}

std::optional<char> find_punctuation(const std::vector<std::string>& sample, bool has_signs) {
  std::optional<char> best;
  std::size_t most_lines = 0;
  for (const char separator : {'\t', ';', '|', ':', '=', ',', '#'}) {
    std::size_t lines = 0;
    std::size_t marks = 0;
    for (const std::string& line : sample) {
      const std::size_t count = count_separators(line, separator);
      lines += count > 0 ? 1 : 0;
      marks += count;
    }
    // A lone colon follows a label, and an equation has its sign: they make no table.
    if (is_in(separator, ":=") && (has_signs || lines < 2 || marks > lines)) continue;
    if (separator == '#' && (has_signs || best || marks <= lines)) continue;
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
    const std::vector<std::string_view> tokens = split_on_spaces(line);
    const std::size_t numbers = std::ranges::count_if(tokens, is_number);
    const bool is_one_entry = tokens.size() - numbers <= 1 || is_phrase(tokens, kPhraseTokens) ||
                              (tokens.size() <= 3 && article_size(line) > 0);
    if (!is_one_entry) {
      spaced_words += tokens.size();
      widest = std::max(widest, tokens.size());
    } else if (numbers > 0 && numbers < tokens.size()) {
      ++counted;
    } else {
      ++single_entries;
    }
  }
  if (counted > 0 && 2 * counted >= sample.size()) return kAroundNumbers;
  const bool are_exceptions = 2 * single_entries > sample.size() && widest <= kSentenceTokens;
  const bool spaced =
      !are_exceptions && spaced_words > 2 * single_entries && (single_entries == 0 || widest > 2);
  return spaced ? ' ' : kWholeLines;
}

bool has_a_phrase_a_line(const std::vector<std::string>& sample, const Alphabet& alphabet) {
  std::size_t likely = 0;
  for (const std::string& line : sample) {
    const auto phrase = compound_of(bare_entry(line), is_open(alphabet) ? Alphabet() : alphabet);
    if (!phrase) continue;
    const std::vector<std::string_view> tokens = split_on_spaces(line);
    const bool is_tied = is_phrase(tokens, tokens.size()) || phrase->find('\'') != phrase->npos;
    if (is_tied || (tokens.size() <= 2 && sample.size() > 1)) ++likely;
  }
  return 3 * likely >= sample.size();
}

}  // namespace

char find_separator(const Lines& lines, const ListOptions& options) {
  const std::vector<std::string> sample = sample_lines(lines);
  const auto punctuation = find_punctuation(sample, options.alphabet.name() == kAuto);
  const char found = punctuation ? *punctuation : find_spacing(sample);
  const bool wants_phrases = found == ' ' && options.keep_compounds && options.column.empty();
  return wants_phrases && has_a_phrase_a_line(sample, options.alphabet) ? kWholeLines : found;
}

}  // namespace motus::reader
