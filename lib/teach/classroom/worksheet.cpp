#include "motus/teach/classroom/worksheet.hpp"

#include <csv.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <regex>
#include <set>

#include "classroom/moodle.hpp"
#include "motus/csv.hpp"
#include "motus/error.hpp"
#include "motus/text.hpp"
#include "motus/word.hpp"

namespace motus::teach {
namespace {

using Cells = std::vector<std::string>;

struct CsvRow {
  std::size_t line = 0;
  Cells cells;
};

struct Csv {
  std::vector<CsvRow> rows;
  std::size_t unclosed_line = 0;  // Of the row in which a quote opens and is never closed.
};

Csv split_csv(std::string_view text, char separator) {
  using Rows = std::vector<CsvRow>;
  const auto add_cell = [](void* cell, std::size_t size, void* rows) {
    static_cast<Rows*>(rows)->back().cells.emplace_back(static_cast<const char*>(cell), size);
  };
  const auto end_row = [](int, void* rows) { static_cast<Rows*>(rows)->emplace_back(); };
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> closer(&parser, csv_free);
  csv_set_delim(&parser, separator);
  Csv csv{Rows(1)};
  // A line at a time, since libcsv does not count them.
  const std::vector<std::string_view> lines = split_lines(text);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const char* const end = i + 1 < lines.size() ? lines[i + 1].data() : text.data() + text.size();
    if (csv.rows.back().line == 0) csv.rows.back().line = i + 1;
    csv_parse(&parser, lines[i].data(), end - lines[i].data(), add_cell, end_row, &csv.rows);
  }
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  if (csv_fini(&parser, add_cell, end_row, &csv.rows) != 0)
    csv.unclosed_line = csv.rows.back().line;
  return csv;
}

// Quoted as Moodle does. Unlike `csv_record`, it adds nothing to a cell: Moodle imports it again.
std::string csv_line(Cells cells) {
  for (std::string& cell : cells) {
    if (cell.find_first_of("\",;\t\r\n ") != cell.npos) cell = csv_quoted(cell);
  }
  return join(cells, ",") + "\n";
}

std::optional<std::size_t> column_named(const Cells& headings, std::string_view english,
                                        std::string_view french) {
  const auto found = std::ranges::find_if(headings, [&](const std::string& heading) {
    const std::string words = join(plain_words(heading), " ");
    return words == english || words == french;
  });
  return found == headings.end() ? std::nullopt : std::optional(found - headings.begin());
}

std::optional<std::size_t> identifier_column(const Cells& headings) {
  return column_named(headings, "IDENTIFIER", "IDENTIFIANT");
}

bool is_blank_cell(const std::string& cell) { return trim(cell).empty(); }

// The headings, then the rows that are not blank, all of one width.
std::vector<CsvRow> table_of(const std::string& name, std::string_view text) {
  for (const char separator : {',', ';', '\t'}) {
    Csv csv = split_csv(text, separator);
    const auto headings = std::ranges::find_if(csv.rows, [](const CsvRow& row) {
      return row.cells.size() > 1 && identifier_column(row.cells);
    });
    if (headings == csv.rows.end()) continue;
    if (csv.unclosed_line > 0) throw Error("worksheet.unclosed", name, csv.unclosed_line);
    csv.rows.erase(csv.rows.begin(), headings);
    std::erase_if(csv.rows,
                  [](const auto& row) { return std::ranges::all_of(row.cells, is_blank_cell); });
    Cells& first = csv.rows.front().cells;
    for (std::string& heading : first) heading = std::string(trim(heading));
    while (first.back().empty()) first.pop_back();
    const std::size_t width = first.size();
    if (width * csv.rows.size() > text.size() * 16) throw Error("worksheet.not_one", name);
    for (CsvRow& row : csv.rows) {
      while (row.cells.size() > width && is_blank_cell(row.cells.back())) row.cells.pop_back();
      if (row.cells.size() > width) throw Error("worksheet.too_many_cells", name, row.line);
      row.cells.resize(width);
    }
    return std::move(csv.rows);
  }
  throw Error("worksheet.not_one", name);
}

// Moodle puts its word for "participant" in front of the number.
std::string number_in(std::string_view identifier) {
  identifier = trim(identifier);
  return std::string(identifier.substr(identifier.find_last_not_of("0123456789") + 1));
}

std::optional<double> points_in(std::string_view cell) {
  std::string text(trim(cell));
  std::ranges::replace(text, ',', '.');
  const std::optional<double> number = read_number<double>(text);
  return number && *number >= 0 && *number <= 1e6 ? number : std::nullopt;
}

// Moodle passes over a row whose date is older than its own record of the grade. It writes the date
// in the teacher's language, and reads it back with PHP's `strtotime`, which knows only English.
std::string date_for_php(const std::string& cell) {
  static const std::map<std::string, std::string> kMonths{
      {"JANVIER", "January"}, {"FEVRIER", "February"},  {"MARS", "March"},
      {"AVRIL", "April"},     {"MAI", "May"},           {"JUIN", "June"},
      {"JUILLET", "July"},    {"AOUT", "August"},       {"SEPTEMBRE", "September"},
      {"OCTOBRE", "October"}, {"NOVEMBRE", "November"}, {"DECEMBRE", "December"}};
  static const std::regex kFrench(
      R"((?:[A-Z]+ )?(\d\d?)(?:ER)? ([A-Z]+) (\d{4}) (?:A )?(\d\d?) ?H? ?(\d\d))");
  const std::string words = join(plain_words(shorten(cell, 80)), " ");
  std::smatch parts;
  if (!std::regex_match(words, parts, kFrench) || !kMonths.contains(parts[2])) return cell;
  return parts.format("$1 " + kMonths.at(parts[2]) + " $3 $4:$5");
}

// Moodle takes a comment as HTML, and PHP's CSV reader gives a meaning to a backslash.
std::string line_html(std::string_view line) {
  std::string html;
  for (const char c : printable(line)) {
    const bool is_special = std::string_view("&<>\"\\").find(c) != std::string_view::npos;
    html +=
        is_special ? "&#" + std::to_string(static_cast<unsigned char>(c)) + ";" : std::string(1, c);
  }
  return html;
}

std::string comment_html(std::string_view comment) {
  Cells lines;
  for (const std::string_view line : split_lines(comment)) lines.push_back(line_html(line));
  return "<pre>" + join(lines, "<br>") + "</pre>";
}

}  // namespace

Worksheet::Worksheet(const std::string& name, std::string bytes) {
  std::vector<CsvRow> table = table_of(name, decode_text(std::move(bytes)));
  const Cells& headings = table.front().cells;
  const auto grade = column_named(headings, "GRADE", "NOTE");
  const auto maximum = column_named(headings, "MAXIMUM GRADE", "NOTE MAXIMALE");
  if (!grade || !maximum) throw Error("worksheet.no_grade", name);
  if (table.size() == 1) throw Error("worksheet.empty", name);
  grade_column_ = *grade;
  comment_column_ = column_named(headings, "FEEDBACK COMMENTS", "FEEDBACK PAR COMMENTAIRES");
  const auto identifier = identifier_column(headings);
  const auto full_name = column_named(headings, "FULL NAME", "NOM COMPLET");
  const auto first_name = column_named(headings, "FIRST NAME", "PRENOM");
  const auto last_name = column_named(headings, "LAST NAME", "NOM DE FAMILLE");
  const auto group = column_named(headings, "GROUP", "GROUPE");
  const auto is_open = column_named(headings, "GRADE CAN BE CHANGED", "LA NOTE PEUT ETRE MODIFIEE");
  const auto date = column_named(headings, "LAST MODIFIED GRADE", "DERNIERE MODIFICATION NOTE");
  if (fold(headings[*grade]).find("NOTE") != std::string::npos) language_ = Language::french;

  std::set<std::string> numbers;
  for (std::size_t row = 1; row < table.size(); ++row) {
    const auto cell = [&](std::optional<std::size_t> column) {
      return std::string(column ? trim(table[row].cells[*column]) : "");
    };
    Participant participant{number_in(cell(identifier)), cell(full_name), cell(group), cell(grade)};
    if (participant.number.empty() || !numbers.insert(participant.number).second) {
      throw Error("worksheet.bad_identifier", name, table[row].line, shorten(cell(identifier)));
    }
    const std::optional<double> most = points_in(cell(maximum));
    if (!most || *most == 0)
      throw Error("worksheet.bad_maximum", name, table[row].line, shorten(cell(maximum)));
    participant.maximum = *most;
    if (participant.name.empty()) participant.name = trim(cell(first_name) + " " + cell(last_name));
    if (participant.name.empty()) participant.name = cell(identifier);
    if (participant.grade == "-") participant.grade.clear();
    participant.is_locked = fold(cell(is_open)) == "NO" || fold(cell(is_open)) == "NON";
    participant.row = row;
    if (date) table[row].cells[*date] = date_for_php(table[row].cells[*date]);
    participants_.push_back(std::move(participant));
  }
  for (CsvRow& row : table) rows_.push_back(std::move(row.cells));
}

std::string Worksheet::grade_text(const Participant& participant, double share) const {
  // Moodle passes over a grade above the maximum, so rounding must not lead there.
  const double hundredths = std::min(std::round(share * participant.maximum * 100),
                                     std::floor(participant.maximum * 100 + 1e-6));
  return decimal(hundredths / 100, 2, language_);
}

bool Worksheet::has_grade(const Participant& participant, double share) const {
  return points_in(participant.grade) == points_in(grade_text(participant, share));
}

void Worksheet::enter_grade(const Participant& participant, double share) {
  rows_[participant.row][grade_column_] = grade_text(participant, share);
}

bool Worksheet::has_comment(const Participant& participant) const {
  return comment_column_ && !is_blank_cell(rows_[participant.row][*comment_column_]);
}

bool Worksheet::add_comment(const Participant& participant, std::string_view comment) {
  if (!comment_column_) return false;
  std::string& cell = rows_[participant.row][*comment_column_];
  const auto is_there = [&](std::string_view line) {
    return cell.find(line_html(trim(line))) != cell.npos;
  };
  if (!std::ranges::all_of(split_lines(comment), is_there)) cell += comment_html(comment);
  return true;
}

std::string Worksheet::str() const {
  std::string text = "\xEF\xBB\xBF";
  for (const Cells& row : rows_) text += csv_line(row);
  return text;
}

}  // namespace motus::teach
