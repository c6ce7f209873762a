#include "words/reader/records.hpp"

#include "base/text.hpp"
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
std::vector<std::string_view> split_around_numbers(std::string_view line) {
  if (line.size() > kRecordCells) return {line};
  const std::vector<std::string_view> tokens = split_on_spaces(line);
  std::vector<std::string_view> cells;
  bool after_number = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const bool number = is_number(tokens[i]);
    if (i > 0 && number == after_number &&
        (!number || continues_number(tokens[i - 1], tokens[i]))) {
      cells.back() = {cells.back().begin(), tokens[i].end()};
    } else {
      cells.emplace_back(tokens[i]);
    }
    after_number = number;
  }
  return cells.size() == 1 && std::ranges::all_of(tokens, is_heading) ? tokens : cells;
}

std::string_view without_blanks(std::string_view text, char separator) {
  while (const std::size_t size = space_size(text)) {
    if (is_line_end(text.front()) || (text.front() == '\t' && separator == '\t')) break;
    text.remove_prefix(size);
  }
  return text;
}

bool ends_cell(std::string_view text, char separator) {
  if (text.empty() || is_line_end(text.front())) return true;
  if (separator == ' ') return space_size(text) > 0;
  if (text.front() == separator) return separator != kAroundNumbers;
  return (text[0] == ' ' || text[0] == '\t') && text.substr(1).starts_with('#') &&
         starts_comment(text.substr(1));
}

// A quotation mark that is not closed at the end of a cell is an ordinary character.
std::optional<std::string_view> take_quoted(Lines& lines, char separator) {
  const std::optional<std::string_view> quote = closing_quote(lines.rest);
  if (!quote) return std::nullopt;
  const bool is_csv = quote == "\"";
  constexpr std::size_t kCsvCellBytes = 1 << 15;  // As in a spreadsheet.
  constexpr std::size_t kPhraseBytes = 80;
  const std::string_view after = lines.rest.substr(quote->size());
  std::string_view inside = after.substr(0, is_csv ? kCsvCellBytes : kPhraseBytes);
  if (!is_csv || inside.starts_with('\t')) inside = inside.substr(0, inside.find_first_of("\r\n"));

  for (std::size_t at = 0; (at = inside.find(*quote, at)) != inside.npos;) {
    const std::size_t size = at;
    at += quote->size();
    const std::string_view rest = after.substr(at);
    const auto end = ends_cell(rest, separator) ? rest : without_blanks(rest, separator);
    if (ends_cell(end, separator)) {
      lines.advance(lines.rest.size() - end.size());
      return inside.substr(0, size);
    }
    if (is_csv && !rest.starts_with('"')) break;
    if (is_csv) ++at;
  }
  return std::nullopt;
}

// A cell that `is_early` is not the last of a table's row, so a # in it starts no comment.
std::string_view take_cell(Lines& lines, char separator, bool is_early) {
  const std::string_view text = lines.rest = without_blanks(lines.rest, separator);
  if (const auto quoted = take_quoted(lines, separator)) return *quoted;
  const auto is_plain = [&](char c) { return c > ' ' && c < '\x7F' && c != separator; };
  std::string_view& rest = lines.rest;
  while ((!rest.empty() && is_plain(rest[0])) || !ends_cell(rest, separator)) rest.remove_prefix(1);
  if (is_early && rest.starts_with(' ')) {
    const std::size_t end = Lines{rest.substr(0, kRecordCells)}.pop().find(separator);
    if (end != rest.npos) rest.remove_prefix(end);
  }
  return {text.begin(), rest.begin()};
}

// Returns whether the line goes on, past what one record holds. A table's rows have `width` cells.
bool read_cells(Lines& lines, char separator, std::size_t width, Record& record) {
  std::string_view& rest = lines.rest;
  while (record.cells.size() < kRecordCells) {
    record.cells.push_back(trim(take_cell(lines, separator, record.cells.size() + 1 < width)));
    const bool is_spaced = separator == ' ';
    const bool goes_on = is_spaced || (rest.starts_with(separator) && separator != kWholeLines);
    if (goes_on) rest = without_blanks(rest.substr(is_spaced ? 0 : 1), separator);
    const bool is_comment =
        rest.starts_with('#') && record.cells.size() >= width && starts_comment(rest);
    if (goes_on && !is_comment && !(is_spaced && ends_cell(rest, separator))) continue;
    lines.pop();
    return false;
  }
  return true;
}

}  // namespace

std::string Record::text() const {
  std::string joined;
  for (const std::string_view text : cells) {
    if (!text.empty()) joined += (joined.empty() ? "" : " | ") + shorten(text);
  }
  return joined;
}

NextRow rows_of(Lines& lines, char separator) {
  Lines second = lines;
  pop_content(second);
  const std::size_t width =
      is_in(separator, ",;\t|") ? std::ranges::count(pop_content(second), separator) + 1 : 0;
  return [&lines, separator, width, goes_on = false](Record& record) mutable {
    while (!lines.done()) {
      record.cells.clear();
      record.continued = goes_on;
      record.line = lines.number;
      if (!goes_on) {
        lines.rest = without_blanks(lines.rest, separator);
        if (starts_comment(lines.rest)) {
          lines.pop();
          continue;
        }
        lines.rest.remove_prefix(marker_size(lines.rest));
      }
      goes_on = read_cells(lines, separator, width, record);
      if (separator == kAroundNumbers) record.cells = split_around_numbers(record.cells.front());
      if (record.filled() > 0) return true;
    }
    return false;
  };
}

}  // namespace motus::reader
