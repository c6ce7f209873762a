#include "documents/workbook_layout.hpp"

#include "motus/teach/classroom/record_json.hpp"
#include "motus/teach/documents/report_text.hpp"
#include "motus/teach/documents/spreadsheet.hpp"

namespace motus::teach {
namespace {

constexpr std::string_view kMemoryVersion = "1";

std::string cell_in(std::size_t column) { return column_letters(column) + "#"; }

std::string if_number(std::size_t column, const std::string& formula) {
  return "IF(ISNUMBER(" + cell_in(column) + ")," + formula + ",\"\")";
}

}  // namespace

std::vector<WorkbookColumn> workbook_columns(const Assignment& assignment, Language in) {
  constexpr double kScale = 20;
  std::vector<WorkbookColumn> columns{{ColumnKind::pupil, translate(in, "class.column.pupil")},
                                      {ColumnKind::status, translate(in, "class.column.status")}};
  const auto add_points = [&](ColumnKind kind, const std::string& name, const std::string& label,
                              double most) {
    columns.push_back({kind, printable(label) + " /" + points_text(most, in), name, most});
  };
  const auto range_from = [&](std::size_t first) {
    return cell_in(first) + ":" + cell_in(columns.size() - 1);
  };
  const auto add_sum = [&](ColumnKind kind, std::string_view key, double most,
                           std::string formula) {
    columns.push_back(
        {kind, translate(in, key, points_text(most, in)), "", most, std::move(formula)});
  };
  const auto scale_last = [&](std::string_view key) {
    const std::size_t last = columns.size() - 1;
    add_sum(columns[last].kind, key, kScale,
            if_number(last, "ROUND(" + cell_in(last) + "*20/" +
                                points_text(columns[last].most, Language::english) + ",2)"));
  };

  for (const Task& task : assignment.tasks) {
    if (!task.is_given())
      add_points(ColumnKind::function, task.function, task.function, task.points);
  }
  const std::size_t points = columns.size();
  add_sum(ColumnKind::points, "workbook.points", assignment.out_of(),
          "IF(COUNTA(" + range_from(2) + ")=0,\"\",SUM(" + range_from(2) + "))");
  scale_last(assignment.teacher_items.empty() ? "workbook.mark" : "workbook.mark_without");
  if (!assignment.teacher_items.empty()) {
    for (const TeacherItem& item : assignment.teacher_items)
      add_points(ColumnKind::item, item.name, item.label, item.points);
    add_sum(ColumnKind::total, "workbook.total", assignment.whole(),
            if_number(points, cell_in(points) + "+SUM(" + range_from(points + 2) + ")"));
    if (assignment.whole() != kScale) scale_last("workbook.mark_with");
  }
  columns.insert(columns.end(), {{ColumnKind::causes, translate(in, "workbook.comments")},
                                 {ColumnKind::settled, translate(in, "workbook.settled")},
                                 {ColumnKind::comment, translate(in, "workbook.comment")},
                                 {ColumnKind::similar, translate(in, "workbook.similar")},
                                 {ColumnKind::files, translate(in, "workbook.files")}});
  return columns;
}

std::vector<std::string> memory_lines(const WorkbookMemory& memory) {
  std::vector<std::string> lines{std::string(kMemoryStart).append(kMemoryVersion)};
  const auto add = [&](const Json& json) { lines.push_back(json_line(json)); };
  for (const auto& [kind, heading, name, most, formula] : memory.columns)
    add({{"column", heading},
         {"kind", kind},
         {"name", name},
         {"most", most},
         {"formula", formula}});
  for (const WorkbookMemory::Row& row : memory.rows) {
    add({{"row", row.name},
         {"files", row.files},
         {"owner", row.owner},
         {"written", row.written},
         {"unsure", row.unsure},
         {"hasSum", row.has_sum},
         {"isStale", row.is_stale}});
  }
  for (const auto& [key, entry] : memory.set_aside)
    add({{"setAside", key}, {"owner", entry.owner}, {"decision", entry.decision}});
  return lines;
}

std::optional<WorkbookMemory> read_memory(const std::vector<std::string>& lines,
                                          const std::string& path) {
  if (lines.empty() || !lines.front().starts_with(kMemoryStart)) return std::nullopt;
  if (lines.front().substr(kMemoryStart.size()) != kMemoryVersion)
    throw Error("workbook.newer", path);
  WorkbookMemory memory;
  try {
    for (std::size_t i = 1; i < lines.size(); ++i) {
      const Json json = Json::parse(lines[i]);
      if (json.contains("column")) {
        memory.columns.push_back({json.at("kind"), json.at("column"), json.at("name"),
                                  json.at("most"), json.at("formula")});
      } else if (json.contains("row")) {
        memory.rows.push_back({json.at("row"), json.at("files"), json.at("owner"),
                               json.at("written"), json.at("unsure"), json.at("hasSum"),
                               json.at("isStale")});
      } else {
        memory.set_aside[json.at("setAside")] = {json.at("owner"), json.at("decision")};
      }
    }
  } catch (const Json::exception&) {
    throw Error("workbook.damaged", path);
  }
  return memory;
}

}  // namespace motus::teach
