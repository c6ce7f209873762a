#include "teach/class_table.hpp"

#include <algorithm>
#include <cmath>

#include "cli/messages.hpp"
#include "cli/table.hpp"
#include "json.hpp"
#include "motus/csv.hpp"
#include "motus/teach/documents/report_text.hpp"
#include "motus/teach/documents/spreadsheet.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

std::vector<std::string> points_row(const std::string& name, const teach::Report& report) {
  std::vector<std::string> cells{printable(name)};
  for (const teach::Mark& mark : report.marks) {
    cells.push_back(teach::points_text(mark.points, language()));
  }
  cells.push_back(teach::points_text(report.points(), language()));
  return cells;
}

// The details come first, so that the table is what stays on the screen.
void print_text_table(const teach::ClassResults& results) {
  const teach::Assignment& assignment = results.assignment;
  bool all_firm = true;
  for (const teach::Report& report : results.reports) {
    const bool is_firm = report.status == teach::Status::graded;
    all_firm = all_firm && is_firm;
    if (is_firm && report.points() == assignment.out_of() && report.remarks.empty()) continue;
    print_line(report_text(assignment, report, teach::Detail::failures_only, language()));
  }
  std::vector<Table::Column> columns{{tr("class.column.pupil"), Table::Align::left}};
  std::vector<std::string> legend;
  for (const teach::Mark& mark : results.reports.front().marks) {
    const std::string letter = teach::column_letters(legend.size());
    columns.push_back({letter});
    legend.push_back(letter + "=" + printable(mark.task->function) + "/" +
                     teach::points_text(mark.task->points, language()));
  }
  columns.push_back({"/" + teach::points_text(assignment.out_of(), language())});
  if (!all_firm) columns.push_back({tr("class.column.status"), Table::Align::left});
  columns.push_back({tr("grade.column.mistakes"), Table::Align::left});
  Table table(std::move(columns));
  for (std::size_t pupil = 0; pupil < results.reports.size(); ++pupil) {
    const teach::Report& report = results.reports[pupil];
    std::vector<std::string> cells = points_row(results.name(pupil), report);
    for (std::size_t i = 0; i < report.marks.size(); ++i) {
      if (report.marks[i].status == teach::Status::check) cells[i + 1] = "?";
    }
    if (!all_firm) cells.push_back(status_text(report.status, language()));
    cells.push_back(join(mistake_names(report, language()), ", "));
    table.add(std::move(cells));
  }
  print_line(table.str());
  print_line(join(wrap(join(legend, " "), 80), "\n"));
  for (const std::string& line : summary_lines(results, language())) print_line(line);
  print_paragraph(behaviour_lines(results, language()));
  print_paragraph(resemblance_lines(results, language()));
}

// A French spreadsheet splits on semicolons, and needs the byte order mark to read UTF-8.
void print_csv_table(const teach::ClassResults& results) {
  const teach::Assignment& assignment = results.assignment;
  const auto print_record = [](const auto& cells) { print(csv_record(cells, ';') + "\r\n"); };
  std::vector<std::string> header{"file"};
  for (const teach::Mark& mark : results.reports.front().marks) {
    header.push_back(mark.task->function);
  }
  header.insert(header.end(), {"points", "out_of"});
  for (const teach::TeacherItem& item : assignment.teacher_items) header.push_back(item.name);
  header.insert(header.end(), {"mistakes", "remarks", "pupil", "status", "reasons", "similar_to"});
  print("\xEF\xBB\xBF");
  print_record(header);
  for (std::size_t pupil = 0; pupil < results.reports.size(); ++pupil) {
    const teach::Report& report = results.reports[pupil];
    std::vector<std::string> cells = points_row(report.file, report);
    cells.push_back(teach::points_text(assignment.out_of(), language()));
    for (const teach::TeacherItem& item : assignment.teacher_items) {
      const auto given = report.items.find(item.name);
      cells.push_back(given == report.items.end() ? ""
                                                  : teach::points_text(given->second, language()));
    }
    cells.insert(cells.end(), {join(mistake_names(report, language()), ", "),
                               join(remark_texts(report.remarks, language()), " "),
                               printable(report.pupil), std::string(name_of(report.status)),
                               join(remark_texts(report.reasons, language()), " "),
                               similar_text(results, pupil, language())});
    print_record(cells);
  }
}

// A whole number is written as one.
Json points_json(std::optional<double> points) {
  if (!points) return {};
  const double rounded = std::round(*points * 100) / 100;
  return rounded == std::floor(rounded) ? Json(std::lround(rounded)) : Json(rounded);
}

Json mark_json(const teach::Mark& mark) {
  Json json{{"passed", mark.passed()},
            {"status", name_of(mark.status)},
            {"points", points_json(mark.points)},
            {"out_of", points_json(mark.task->points)},
            {"message", join(mark_lines(mark, language()), "\n")}};
  if (!mark.failure) return json;
  const teach::Failure& failure = *mark.failure;
  json["fault"] = failure.kind;
  json["call"] = failure.call;
  json["inputs"] = failure.inputs;
  if (!mark.behaviour.empty()) json["behaviour"] = mark.behaviour;
  if (failure.cases_run > 0)
    json["cases"] = {{"passed", failure.cases_passed}, {"run", failure.cases_run}};
  json["expected"] = failure.expected;
  json["got"] = failure.got;
  json["mistake"] = failure.mistake != nullptr ? Json(failure.mistake->id()) : Json();
  return json;
}

Json resemblances_json(const teach::ClassResults& results, std::size_t pupil) {
  Json others = Json::array();
  for (const teach::Resemblance& pair : results.resemblances_of(pupil)) {
    const teach::Report& other = results.reports[pair.second];
    others.push_back({{"pupil", other.pupil}, {"file", other.file}, {"percent", pair.percent}});
  }
  return others;
}

void print_json_table(const teach::ClassResults& results) {
  Json submissions = Json::array();
  for (const teach::Report& report : results.reports) {
    Json functions = Json::object();
    for (const teach::Mark& mark : report.marks) functions[mark.task->function] = mark_json(mark);
    submissions.push_back({{"file", report.file},
                           {"pupil", report.pupil},
                           {"files", report.files},
                           {"status", name_of(report.status)},
                           {"reasons", remark_texts(report.reasons, language())},
                           {"points", points_json(report.points())},
                           {"out_of", points_json(results.assignment.out_of())},
                           {"total", points_json(report.total())},
                           {"functions", functions},
                           {"remarks", remark_texts(report.remarks, language())},
                           {"similar_to", resemblances_json(results, submissions.size())}});
  }
  print_json({{"game", results.assignment.name},
              {"submissions", submissions},
              {"left_out", results.left_out}});
}

}  // namespace

void print_class_table(const teach::ClassResults& results, Format format) {
  switch (format) {
    case Format::text: print_text_table(results); break;
    case Format::csv: print_csv_table(results); break;
    case Format::json: print_json_table(results); break;
  }
}

}  // namespace motus::tools
