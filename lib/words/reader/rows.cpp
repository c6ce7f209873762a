#include "words/reader/rows.hpp"

#include "base/text.hpp"
#include "words/reader/entry.hpp"
#include "words/reader/vocabulary.hpp"

namespace motus::reader {
namespace {

// A code fence counts as one. In "#1514" and "#,mot" the sign means "number".
bool starts_comment(std::string_view text) {
  if (!text.starts_with('#')) return mark_size(text, {"//", "```"}) > 0;
  return !holds_any(text.substr(1, 1), "0123456789,;\t|") && !text.starts_with("# |");
}

// The size of the space that starts `text`, or 0.
std::size_t space_size(std::string_view text) {
  if (text.empty() || text[0] == ' ' || (text[0] > ' ' && text[0] < '\x7F'))
    return text.starts_with(' ') ? 1 : 0;
  std::string_view rest = text;
  return is_space(pop_character(rest)) ? text.size() - rest.size() : 0;
}

bool ends_cell(std::string_view text, char separator) {
  if (text.empty() || is_line_end(text[0])) return true;
  return separator == ' ' ? space_size(text) > 0 : text[0] == separator;
}

std::string_view without_blanks(std::string_view text, char separator) {
  while (space_size(text) > 0 && !ends_cell(text, separator == '\t' ? '\t' : kWholeLines))
    text.remove_prefix(space_size(text));
  return text;
}

// A quotation mark that is not closed at the end of a cell is an ordinary character.
std::optional<std::string_view> take_quoted(Lines& lines, char separator) {
  constexpr std::size_t kCsvCellBytes = 1 << 15;  // As in a spreadsheet.
  const std::optional<std::string_view> quote = closing_quote(lines.rest);
  if (!quote) return std::nullopt;
  const std::string_view after = lines.rest.substr(quote->size());
  const bool may_wrap = quote == "\"" && !after.starts_with('\t');
  const std::string_view text =
      may_wrap ? after.substr(0, kCsvCellBytes) : Lines{after.substr(0, kEntryBytes)}.pop();
  std::size_t size = text.find(*quote);
  while (size != text.npos && text.substr(size).starts_with("\"\""))
    size = text.find('"', size + 2);
  if (size == text.npos) return std::nullopt;
  const std::string_view rest = after.substr(size + quote->size());
  const std::string_view end = separator == ' ' ? rest : without_blanks(rest, separator);
  if (!ends_cell(end, separator)) return std::nullopt;
  lines.take(lines.rest.size() - end.size());
  return text.substr(0, size);
}

// Returns whether the line goes on, past what one row holds. A # starts no comment among the
// `width` cells that the rows of a table have.
bool take_cells(Lines& lines, char separator, std::size_t width, Row& row) {
  std::string_view& rest = lines.rest;
  while (row.cells.size() < kRowCells) {
    rest = without_blanks(rest, separator);
    const bool is_comment = row.cells.size() >= width && rest.starts_with('#');
    if ((is_comment && starts_comment(rest)) || (separator == ' ' && ends_cell(rest, ' '))) break;
    std::optional<std::string_view> cell = take_quoted(lines, separator);
    if (!cell) {
      const auto start = rest.begin();
      while (!ends_cell(rest, separator)) rest.remove_prefix(1);
      cell = trim({start, rest.begin()});
      const bool is_last = row.cells.size() + 1 >= width || !rest.starts_with(separator);
      if (is_last && cell->find('#', 1) != cell->npos && content_of(*cell) != cell) {
        row.cells.push_back(content_of(*cell));
        break;
      }
    }
    row.cells.push_back(trim(*cell));
    if (ends_cell(rest, kWholeLines)) break;
    if (separator != ' ') rest.remove_prefix(1);
  }
  if (row.cells.size() == kRowCells) return true;
  lines.pop();
  return false;
}

// Makes one cell of the words of a phrase, and one of the digits of "1 234,5".
void join_around_numbers(std::vector<std::string_view>& cells) {
  if (std::ranges::none_of(cells, is_number) && std::ranges::all_of(cells, is_heading)) return;
  for (std::size_t i = cells.size(); i-- > 1;) {
    const std::string_view last = cells[i - 1], next = cells[i];
    const bool is_group = last.size() <= 3 && is_whole_number(last) && next.begin()[-1] != '\t' &&
                          std::ranges::find_if_not(next, is_digit) - next.begin() == 3;
    if (!is_group && (is_number(last) || is_number(next))) continue;
    cells[i - 1] = {last.begin(), next.end()};
    cells.erase(cells.begin() + i);
  }
}

}  // namespace

std::string_view Lines::pop() {
  const auto start = rest.begin();
  // By blocks, so that a file with only one kind of ending is not searched whole for the other.
  while (!rest.empty() && !is_line_end(rest[0])) {
    const std::string_view block = rest.substr(0, rest.substr(0, 128).find('\n')).substr(0, 128);
    rest.remove_prefix(std::min(block.find('\r'), block.size()));
  }
  return {start, take(rest.starts_with("\r\n") ? 2 : 1).begin()};
}

std::string Row::text() const {
  std::string joined;
  for (const std::string_view text : cells) {
    if (!text.empty()) joined += (joined.empty() ? "" : " | ") + shorten(text);
  }
  return joined;
}

NextRow rows_of(Lines& lines, char separator) {
  Lines ahead = lines;
  const auto cuts_of_next = [&] { return std::ranges::count(pop_content(ahead), separator); };
  const std::size_t width =
      is_in(separator, ",;\t|") ? std::max(cuts_of_next(), cuts_of_next()) + 1 : 0;
  return [&lines, separator, width, goes_on = false](Row& row) mutable {
    for (row.cells.clear(); row.filled() == 0 && !lines.done();) {
      row.cells.clear();
      row.continued = goes_on;
      row.line = lines.number;
      lines.rest = without_blanks(lines.rest, separator);
      if (!goes_on && starts_comment(lines.rest)) {
        lines.pop();
        continue;
      }
      if (!goes_on) lines.rest.remove_prefix(marker_size(lines.rest));
      goes_on = take_cells(lines, separator == kAroundNumbers ? ' ' : separator, width, row);
      if (separator == kAroundNumbers) join_around_numbers(row.cells);
    }
    return row.filled() > 0;
  };
}

std::vector<Row> take_sample(const NextRow& next) {
  std::vector<Row> sample;
  Row row;
  for (std::size_t cells = 0; sample.size() < kSampleRows && cells < 8 * kRowCells && next(row);) {
    cells += row.cells.size();
    sample.push_back(row);
  }
  return sample;
}

std::string_view content_of(std::string_view line) {
  line = trim(line);
  if (starts_comment(line)) return {};
  for (std::size_t at = 0; (at = line.find('#', at + 1)) != line.npos;) {
    if (is_in(line[at - 1], " \t") && starts_comment(line.substr(at)))
      return trim(line.substr(0, at));
  }
  return line;
}

std::string_view pop_content(Lines& lines) {
  while (!lines.done()) {
    const std::string_view content = content_of(lines.pop().substr(0, kSampleBytes));
    if (content.find_first_not_of(",;\t") != content.npos) return content;
  }
  return {};
}

std::size_t marker_size(std::string_view line) {
  if (line.empty() || is_ascii_letter(line.front())) return 0;
  const std::size_t digits = std::ranges::find_if_not(line, is_digit) - line.begin();
  const std::string_view after = line.substr(digits);
  if (digits == 0) return mark_size(line, {"- ", "* ", "– ", "•"});
  // Not the point of 1.5, nor a cell of its own.
  const bool text_follows =
      after.size() > 1 && (after[1] == ' ' || static_cast<unsigned char>(after[1]) >= 'A');
  const std::size_t mark = mark_size(after, {".", ")", "- ", " - ", " – ", "/ "});
  return text_follows && mark > 0 ? digits + mark : 0;
}

}  // namespace motus::reader
