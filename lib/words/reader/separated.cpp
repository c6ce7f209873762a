// Text that is neither JSON, code nor a dictionary: its titles, its separator, and its rows.
#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/forms.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

// 0 for "chat", 1 for "Chat" and 2 for "CHAT".
int leading_capitals(std::string_view text) {
  int capitals = 0;
  while (capitals < 2 && !text.empty() && is_upper_case(pop_character(text))) ++capitals;
  return capitals;
}

bool is_underline(std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of("=-_*~") == line.npos;
}

// By what it says, or by how its capitals and its layout set it apart from the next two lines.
bool is_title(std::string_view text, Lines below, const Collector& collector) {
  const std::size_t line = below.number - 1;
  const std::string_view next = pop_content(below);
  if (text.size() > 200 || next.empty() || marker_size(text) > 0) return false;
  if (text.ends_with(':') || is_underline(text)) return true;
  const std::vector<std::string_view> words = split_on_spaces(text.substr(0, text.find(", ")));
  const bool is_prose = is_phrase(words, kSentenceTokens);
  if (holds_any(text, is_prose ? ";\t|" : ",;\t|")) return false;
  if (is_underline(next) || (is_number(text) && !is_number(next))) return true;  // Or a count.
  const std::size_t after_next = below.number;
  const std::string_view third = pop_content(below);
  const bool is_apart = after_next > line + 2 && (third.empty() || below.number <= after_next + 1);
  // A word with its count, a header, or the first line of a log such as "Wordle 1514 CRANE".
  if ((words.size() == 2 && std::ranges::any_of(words, is_number)) ||
      (words.size() > 1 && !is_apart &&
       (std::ranges::all_of(words, is_heading) || next.starts_with(words[0]))))
    return false;
  const int capitals = leading_capitals(text);
  const bool stands_out = capitals > 0 && capitals != leading_capitals(next) &&
                          (third.empty() || leading_capitals(third) == leading_capitals(next));
  const bool is_set_off = is_apart || is_prose || words.size() < split_at(next, " ,;\t").size();
  if (has_title_word(text) && (is_prose || stands_out || capitals == 1))
    return is_set_off || words.size() > 1;
  if (!stands_out || !is_set_off) return false;
  const bool is_above_header = std::ranges::count_if(split_at(next, " ,;\t"), is_heading) > 1;
  return is_above_header || (words.size() > 1 && article_size(next) == 0) ||
         same_name(text, collector.options().column) || !likely_word(text, collector.alphabet()) ||
         collector.ask_if_title(text, line);
}

void take_titles(Lines& lines, Collector& collector) {
  constexpr int kMostTitles = 10;
  const std::optional<bool> is_told = collector.options().has_title;
  for (int taken = 0; taken < kMostTitles && is_told != false; ++taken) {
    Lines below = lines;
    const std::string_view line = pop_content(below);
    if (line.empty()) return;
    if ((!is_told || taken > 0) && !is_title(bare_entry(line), below, collector)) return;
    collector.add_title(line, below.number - 1);
    lines = below;
  }
}

// How often `separator` really parts a row: not inside quotes, nor in 0,5, 12:30 or "Wordle #1514",
// nor after the label of "Semaine 1 : chat, chien".
std::size_t count_cuts(const Row& row, char separator) {
  std::size_t cuts = 0;
  for (std::size_t i = 1, quotes = 0; i < row.cells.size(); ++i) {
    const std::string_view before = row.cells[i - 1];
    const std::string_view after = row.cells[i];
    quotes += std::ranges::count(before, '"');
    const bool is_tight = !before.empty() && !after.empty() && before.end() + 1 == after.begin();
    const bool is_in_number =
        is_tight && is_in(separator, ",:") && is_digit(before.back()) && is_digit(after.front());
    const bool is_label = separator == ':' && holds_any(after, ", ") && !is_number(after) &&
                          !likely_word(before, Alphabet());
    if (quotes % 2 == 0 && !is_in_number && !is_label && (separator != '#' || is_tight)) ++cuts;
  }
  return cuts;
}

// Spaces part the words only where such lines far outweigh single words and phrases.
char find_spacing(const std::vector<Row>& rows, const ListOptions& options) {
  constexpr std::size_t kPhraseTokens = 5;
  std::size_t counted = 0, alone = 0, spaced_words = 0, widest = 0, sayings = 0;
  for (const auto& [number, tokens, continued] : rows) {
    const std::string_view line(tokens.front().begin(), tokens.back().end());
    const std::size_t numbers = std::ranges::count_if(tokens, is_number);
    if (tokens.size() - numbers > 1 && !is_phrase(tokens, kPhraseTokens) &&
        (tokens.size() > 3 || article_size(line) == 0)) {
      spaced_words += tokens.size();
      widest = std::max(widest, tokens.size());
    } else {
      ++(numbers > 0 && numbers < tokens.size() ? counted : alone);
    }
    const bool is_tied = is_phrase(tokens, kSentenceTokens) || holds_any(line, "'\xE2");
    if (numbers == 0 && (is_tied || (tokens.size() <= 2 && rows.size() > 1))) ++sayings;
  }
  if (counted > 0 && 2 * counted >= rows.size()) return kAroundNumbers;
  if (options.keep_compounds && options.column.empty() && 3 * sayings >= rows.size())
    return kWholeLines;
  const bool are_exceptions = 2 * alone > rows.size() && widest <= kSentenceTokens;
  const bool is_spaced = !are_exceptions && spaced_words > 2 * alone && (alone == 0 || widest > 2);
  return is_spaced ? ' ' : kWholeLines;
}

// The sign that parts the largest share of the first rows, or else spaces or nothing.
char find_separator(Lines lines, const ListOptions& options) {
  for (Lines next = lines; !next.done() && content_of(next.pop()).empty();) lines = next;
  const auto sample_by = [start = lines.rest.substr(0, kSampleBytes)](char separator) {
    Lines ahead{start};
    const bool is_there = separator == ' ' || start.find(separator) != start.npos;
    return is_there ? take_sample(rows_of(ahead, separator)) : std::vector<Row>();
  };
  char best = '\0';
  double best_share = 0;
  // Under "auto", the signs of an equation are letters.
  const std::string_view signs = options.alphabet.name() == kAuto ? "\t;|," : "\t;|:=,#";
  for (const char separator : signs) {
    const std::vector<Row> rows = sample_by(separator);
    std::size_t parted = 0, cuts = 0;
    for (const Row& row : rows) {
      parted += count_cuts(row, separator) > 0 ? 1 : 0;
      cuts += count_cuts(row, separator);
    }
    // A lone colon follows a label, and makes no table.
    if (parted == 0 || (is_in(separator, ":=") && (parted < 2 || cuts > parted))) continue;
    const double share = static_cast<double>(parted) / static_cast<double>(rows.size());
    if (share > best_share && (share > 0.5 || cuts >= 2 * (rows.size() - parted))) {
      best = separator;
      best_share = share;
    }
  }
  return best != '\0' ? best : find_spacing(sample_by(' '), options);
}

bool has_only_figures(Lines lines) {
  const auto holds_figure = [](const Row& row) { return is_figure(row.cell(0)); };
  const NextRow next = rows_of(lines, kWholeLines);
  Row row;
  return next(row) && holds_figure(row) && std::ranges::all_of(take_sample(next), holds_figure);
}

// In YAML, each record has a line such as "- word: chat".
bool read_records(Lines lines, Collector& collector) {
  const auto has_word = [](const Row& row) { return names_words(row.cell(0)); };
  Lines ahead = lines;
  if (std::ranges::count_if(take_sample(rows_of(ahead, ':')), has_word) < 2) return false;
  const NextRow next = rows_of(lines, ':');
  for (Row row; next(row);) {
    if (has_word(row)) collector.add(row.cell(1), row.line);
    if (!has_word(row)) collector.add_title(row.text(), row.line);
  }
  return true;
}

}  // namespace

void read_separated(Lines lines, Collector& collector) {
  const ListOptions& options = collector.options();
  const bool is_from_excel = mark_size(lines.rest, {"sep=", "Sep=", "SEP=", "\"sep="}) > 0;
  if (is_from_excel) lines.pop();
  // Where nothing is quoted, as in [chat, chien], the brackets only surround a plain list.
  if (lines.starts_with_any("[") && trim(lines.rest).ends_with(']'))
    lines.rest = lines.rest.substr(0, lines.rest.rfind(']')).substr(lines.rest.find('[') + 1);
  take_titles(lines, collector);
  const char separator = find_separator(lines, options);
  if (separator == ':' && read_records(lines, collector)) return;
  const NextRow next = rows_of(lines, separator);
  if (separator != kWholeLines) return read_rows(next, {collector, separator, options.column});

  Row row;
  if (!next(row)) return;
  // MOT above a plain list is a word. It is a heading only if the user or the file says so.
  const bool is_asked = !options.column.empty() && same_name(row.cell(0), options.column);
  const bool is_sheet = is_from_excel || collector.is_sheet();
  if (is_asked || options.column == "1" || options.column == kAllColumns)
    collector.account().word_column = options.column;
  const bool is_shown = (is_sheet && may_head_words(row.cell(0))) ||
                        (is_heading(row.cell(0)) && has_only_figures(lines));
  if (is_asked || (is_shown && options.has_title != false)) {
    collector.add_header(row.cell(0), row.line, !is_asked);
  } else {
    collector.add(row.cell(0), row.line);
  }
  for (collector.add_clean_lines(lines); next(row); collector.add_clean_lines(lines))
    collector.add(row.cell(0), row.line);
}

}  // namespace motus::reader
