#include "teach/worksheet.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "motus/error.hpp"
#include "motus/files.hpp"
#include "motus/word.hpp"
#include "support/text.hpp"
#include "teach/class_limits.hpp"
#include "teach/markup.hpp"

namespace motus::teach {
namespace {

using Cells = std::vector<std::string>;

struct CsvRow {
  std::size_t line = 0;
  Cells cells;
};

struct Csv {
  std::vector<CsvRow> rows;
  std::size_t unclosed_line = 0;  // Where a quote opens and is never closed.
};

// Unlike the reader of word lists, it keeps every cell as it is: Moodle imports the comments again.
Csv split_csv(std::string_view text, char separator) {
  Csv csv{{{1, {""}}}};
  std::size_t line = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const char next = at + 1 < text.size() ? text[at + 1] : '\0';
    const bool ends_line = c == '\n' || (c == '\r' && next != '\n');
    line += ends_line ? 1 : 0;
    std::string& cell = csv.rows.back().cells.back();
    if (csv.unclosed_line > 0) {
      if (c != '"' || next == '"') cell += c;
      if (c == '"' && next != '"') csv.unclosed_line = 0;
      if (c == '"' && next == '"') ++at;
    } else if (c == '"' && trim(cell).empty()) {
      cell.clear();
      csv.unclosed_line = line;
    } else if (c == separator) {
      csv.rows.back().cells.emplace_back();
    } else if (ends_line) {
      csv.rows.push_back({line, {""}});
    } else if (c != '\r') {
      cell += c;
    }
  }
  return csv;
}

std::string csv_line(const Cells& cells) {
  Cells quoted;
  for (const std::string& cell : cells) {
    const bool is_plain = cell.find_first_of("\",;\t\r\n ") == cell.npos;
    std::string& text = quoted.emplace_back(is_plain ? "" : "\"");
    for (const char c : cell) text.append(c == '"' ? 2 : 1, c);
    if (!is_plain) text += '"';
  }
  return join(quoted, ",") + "\n";
}

// In capitals, without accents or punctuation.
std::vector<std::string> plain_words(std::string_view text) {
  std::string folded = fold(text);
  const auto is_gap = [](char c) {
    return !is_capital(c) && (c < '0' || c > '9') && (c & 0x80) == 0;
  };
  std::ranges::replace_if(folded, is_gap, ' ');
  const std::vector<std::string_view> words = split_on_spaces(folded);
  return {words.begin(), words.end()};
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

std::optional<double> maximum_in(std::string_view cell) {
  std::string text(trim(cell));
  std::ranges::replace(text, ',', '.');
  const std::optional<double> number = read_number<double>(text);
  return number && *number > 0 && *number <= 1e6 ? number : std::nullopt;
}

using Participant = Worksheet::Participant;

bool has_words_of(const std::string& text, const std::string& name) {
  const std::vector<std::string> all = plain_words(text);
  const std::vector<std::string> wanted = plain_words(name);
  return !wanted.empty() && std::ranges::all_of(wanted, [&](const std::string& word) {
    return std::ranges::count(all, word) >= std::ranges::count(wanted, word);
  });
}

// The number alone is not enough: a group's folder, or another assignment's, may have the same.
bool is_labelled_for(const Submission& submission, const Participant& participant) {
  return submission.participant == participant.number &&
         std::ranges::any_of(plain_words(submission.pupil), [&](const std::string& word) {
           return has_words_of(participant.name, word);
         });
}

template <class Item, class Test>
const Item* the_only(const std::vector<Item>& items, Test test) {
  if (std::ranges::count_if(items, test) != 1) return nullptr;
  return &*std::ranges::find_if(items, test);
}

const Submission* submission_for(const Participant& participant, const Worksheet& worksheet,
                                 const std::vector<Submission>& submissions) {
  const auto is_of_group = [](const Submission& submission, const Participant& member) {
    return !member.group.empty() && plain_words(submission.pupil) == plain_words(member.group);
  };
  const auto is_own = [&](const Submission& submission) {
    const auto is_member = [&](const auto& other) { return is_of_group(submission, other); };
    return is_labelled_for(submission, participant) &&
           std::ranges::none_of(worksheet.participants(), is_member);
  };
  const auto is_shared = [&](const auto& submission) {
    return is_of_group(submission, participant);
  };
  const auto is_named = [&](const Submission& submission) {
    const auto fits = [&](const auto& other) { return has_words_of(submission.pupil, other.name); };
    return submission.participant.empty() && fits(participant) &&
           the_only(worksheet.participants(), fits) != nullptr;
  };
  if (const Submission* own = the_only(submissions, is_own)) return own;
  if (const Submission* shared = the_only(submissions, is_shared)) return shared;
  return the_only(submissions, is_named);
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
    const std::optional<double> most = maximum_in(cell(maximum));
    if (!most) throw Error("worksheet.bad_maximum", name, table[row].line, shorten(cell(maximum)));
    participant.maximum = *most;
    if (participant.name.empty()) participant.name = trim(cell(first_name) + " " + cell(last_name));
    if (participant.name.empty()) participant.name = cell(identifier);
    if (participant.grade == "-") participant.grade.clear();
    participant.is_locked = fold(cell(is_open)) == "NO" || fold(cell(is_open)) == "NON";
    participant.row = row;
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

void Worksheet::fill(const Participant& participant, double share, std::string_view comment) {
  Cells& cells = rows_[participant.row];
  cells[grade_column_] = grade_text(participant, share);
  if (!comment_column_ || !is_blank_cell(cells[*comment_column_])) return;
  // Moodle takes a comment as HTML.
  Cells lines;
  for (const std::string_view line : split_lines(comment)) lines.push_back(markup_text(line));
  cells[*comment_column_] = "<pre>" + join(lines, "<br>") + "</pre>";
}

std::string Worksheet::str() const {
  std::string text = "\xEF\xBB\xBF";
  for (const Cells& row : rows_) text += csv_line(row);
  return text;
}

std::vector<Submission> match_participants(const Worksheet& worksheet,
                                           const std::vector<Submission>& submissions) {
  std::vector<Submission> matched;
  std::set<const Submission*> taken;
  for (const Participant& participant : worksheet.participants()) {
    const Submission* found = submission_for(participant, worksheet, submissions);
    taken.insert(found);
    matched.push_back(found != nullptr ? *found
                                       : Submission{.name = participant.name,
                                                    .status = Status::not_graded,
                                                    .reasons = {{"class.absent"}}});
    matched.back().pupil = participant.name;
    matched.back().participant = participant.number;
  }
  for (const Submission& submission : submissions) {
    if (!taken.contains(&submission)) matched.emplace_back(submission).participant.clear();
  }
  return matched;
}

Worksheet load_worksheet(const std::string& path, const std::string& class_name,
                         std::vector<Submission>& submissions) {
  Worksheet worksheet(display_name(path), read_file(path, limits::kWorksheetBytes));
  std::vector<Submission> matched = match_participants(worksheet, submissions);
  if (matched.size() == worksheet.participants().size() + submissions.size()) {
    throw Error("worksheet.no_match", display_name(path), class_name);
  }
  submissions = std::move(matched);
  return worksheet;
}

}  // namespace motus::teach
