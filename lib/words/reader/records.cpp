#include "words/reader/records.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

// The size of the space that starts `text`, or 0.
std::size_t space_size(std::string_view text) {
  std::string_view rest = text;
  return !rest.empty() && is_space(pop_character(rest)) ? text.size() - rest.size() : 0;
}

// Whether `next` is the "234" or "234,5" of "1 234,5".
bool continues_number(std::string_view last, std::string_view next) {
  const std::string_view gap(last.end(), next.begin());
  return last.size() <= 3 && std::ranges::all_of(last, is_digit) && gap != "\t" &&
         space_size(gap) == gap.size() &&
         std::ranges::find_if_not(next, is_digit) - next.begin() == 3;
}

// The numbers of a line and the runs of text between them.
std::vector<std::string> split_around_numbers(std::string_view line) {
  if (line.size() > kRecordCells) return {std::string(line)};
  const std::vector<std::string_view> tokens = split_on_spaces(line);
  std::vector<std::string> cells;
  bool after_number = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool number = is_number(tokens[i]);
    if (i > 0 && number == after_number &&
        (!number || continues_number(tokens[i - 1], tokens[i]))) {
      cells.back().append(" ").append(tokens[i]);
    } else {
      cells.emplace_back(tokens[i]);
    }
    after_number = number;
  }
  if (cells.size() == 1 && std::ranges::all_of(tokens, is_heading)) {
    cells.assign(tokens.begin(), tokens.end());
  }
  return cells;
}

}  // namespace

std::string Record::text() const {
  std::string joined;
  for (const std::string& text : cells) {
    if (!text.empty()) joined += (joined.empty() ? "" : " | ") + shorten(text);
  }
  return joined;
}

std::string_view RecordScanner::without_blanks(std::string_view text) const {
  while (const std::size_t size = space_size(text)) {
    if (is_line_end(text.front()) || (text.front() == '\t' && separator_ == '\t')) break;
    text.remove_prefix(size);
  }
  return text;
}

bool RecordScanner::ends_cell(std::string_view text) const {
  if (text.empty() || is_line_end(text.front())) return true;
  if (separator_ == ' ') return space_size(text) > 0;
  if (text.front() == separator_) return separator_ != kAroundNumbers;
  return text.starts_with(" #") || text.starts_with("\t#");
}

// A quotation mark that is not closed at the end of a cell is an ordinary character.
std::optional<std::string_view> RecordScanner::take_quoted() {
  const std::optional<Quotes> quotes = opening_quotes(lines_.rest);
  if (!quotes) return std::nullopt;
  const bool is_csv = quotes->open == "\"";
  constexpr std::size_t kCsvCellBytes = 1 << 15;  // As in a spreadsheet.
  constexpr std::size_t kPhraseBytes = 80;
  const std::string_view after = lines_.rest.substr(quotes->open.size());
  std::string_view inside = after.substr(0, is_csv ? kCsvCellBytes : kPhraseBytes);
  if (!is_csv || inside.starts_with('\t')) inside = inside.substr(0, inside.find_first_of("\r\n"));

  for (std::size_t at = 0; (at = inside.find(quotes->close, at)) != inside.npos;) {
    const std::size_t size = at;
    at += quotes->close.size();
    const std::string_view rest = after.substr(at);
    if (ends_cell(rest) || ends_cell(without_blanks(rest))) {
      lines_.advance(quotes->open.size() + at);
      if (!ends_cell(rest)) lines_.rest = without_blanks(rest);
      return inside.substr(0, size);
    }
    if (is_csv && !rest.starts_with('"')) break;
    if (is_csv) ++at;
  }
  return std::nullopt;
}

std::string_view RecordScanner::take_unquoted() {
  const std::string_view text = lines_.rest;
  std::size_t size = 0;
  const auto is_plain = [&](char c) { return c > ' ' && c < '\x7F' && c != separator_; };
  while (size < text.size() && (is_plain(text[size]) || !ends_cell(text.substr(size)))) ++size;
  lines_.rest.remove_prefix(size);
  return text.substr(0, size);
}

void RecordScanner::read_cells(Record& record) {
  std::string_view& rest = lines_.rest;
  for (mid_line_ = true; mid_line_ && record.cells.size() < kRecordCells;) {
    rest = without_blanks(rest);
    const std::optional<std::string_view> quoted = take_quoted();
    record.cells.emplace_back(trim(quoted ? *quoted : take_unquoted()));
    if (rest.starts_with(separator_) && separator_ != ' ' && separator_ != kWholeLines) {
      rest.remove_prefix(1);
      mid_line_ = !rest.starts_with(" #") && !rest.starts_with("# ");
    } else {
      rest = without_blanks(rest);
      mid_line_ = separator_ == ' ' && !ends_cell(rest) && !rest.starts_with('#');
    }
  }
  if (!mid_line_) lines_.pop();
}

bool RecordScanner::next(Record& record) {
  while (!lines_.done()) {
    record.cells.clear();
    record.continued = mid_line_;
    record.line = lines_.number;
    if (!mid_line_) {
      lines_.rest = without_blanks(lines_.rest);
      if (lines_.done() || is_line_end(lines_.rest.front()) || starts_comment(lines_.rest)) {
        lines_.pop();
        continue;
      }
      lines_.rest.remove_prefix(marker_size(lines_.rest));
    }
    read_cells(record);
    if (separator_ == kAroundNumbers) record.cells = split_around_numbers(record.cells.front());
    if (!std::ranges::all_of(record.cells, &std::string::empty)) return true;
  }
  return false;
}

}  // namespace motus::reader
