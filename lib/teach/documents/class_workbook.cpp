#include "motus/teach/documents/class_workbook.hpp"

#include <cmath>

#include "documents/workbook_layout.hpp"
#include "motus/teach/documents/report_text.hpp"
#include "motus/teach/documents/spreadsheet.hpp"

namespace motus::teach {
namespace {

using Cell = Spreadsheet::Cell;
using Look = Spreadsheet::Look;

double width_of(ColumnKind kind) {
  switch (kind) {
    case ColumnKind::function:
    case ColumnKind::item: return 6;
    case ColumnKind::points:
    case ColumnKind::total:
    case ColumnKind::settled: return 11;
    case ColumnKind::status: return 13;
    case ColumnKind::causes: return 50;
    case ColumnKind::comment:
    case ColumnKind::similar: return 36;
    default: return 28;
  }
}

// One pupil's cells, and what must be remembered of them.
class RowBuilder {
 public:
  RowBuilder(const ClassResults& results, std::size_t pupil, Owner owner, Language in)
      : results_(results),
        pupil_(pupil),
        report_(results.reports[pupil]),
        decision_(results.decisions[pupil]),
        in_(in),
        memory_{.name = printable(results.name(pupil)),
                .files = files_text(report_),
                .owner = std::move(owner),
                .has_sum = decision_.points || decision_.total,
                .is_stale = decision_.is_stale && !decision_.is_settled} {}

  const WorkbookMemory::Row& memory() const { return memory_; }

  Cell cell(const WorkbookColumn& column) {
    const bool is_firm = report_.status == Status::graded;
    switch (column.kind) {
      case ColumnKind::pupil: return {Look::text, memory_.name};
      case ColumnKind::status:
        return {is_firm ? Look::number : Look::warning, status_text(report_.status, in_)};
      case ColumnKind::function: return function_cell(column.name);
      case ColumnKind::item:
        if (!report_.items.contains(column.name)) return {Look::to_fill};
        return {Look::to_fill, "", report_.items.at(column.name)};
      case ColumnKind::points:
      case ColumnKind::total: return sum_cell(column);
      case ColumnKind::settled:
        return {is_firm ? Look::number : Look::to_fill, decision_.is_settled ? "x" : ""};
      case ColumnKind::comment: return {Look::text, decision_.comment};
      case ColumnKind::causes: return {Look::text, causes()};
      case ColumnKind::similar: return {Look::text, similar_text(results_, pupil_, in_)};
      case ColumnKind::files: return {Look::text, memory_.files};
    }
    return {};
  }

 private:
  Cell function_cell(const std::string& function) {
    const Mark& mark = report_.marks.at(next_mark_);
    const Mark& found = results_.found[pupil_].marks.at(next_mark_++);
    const bool is_sure = found.status == Status::graded;
    if (is_sure) memory_.written[function] = *found.points;
    if (!is_sure) memory_.unsure.insert(function);
    if (is_sure || decision_.functions.contains(function)) return {Look::number, "", mark.points};
    if (decision_.is_settled && mark.is_decided)
      return {Look::number, "", memory_.written[function] = 0};
    return found.status == Status::check ? Cell{Look::warning, "?"} : Cell{Look::number};
  }

  // The first sum of each kind is in points, and is where the teacher's own number goes.
  Cell sum_cell(const WorkbookColumn& column) {
    const bool is_total = column.kind == ColumnKind::total;
    const double most = is_total ? results_.assignment.whole() : results_.assignment.out_of();
    std::optional<double> value = is_total ? report_.total() : report_.points();
    if (value) value = std::round(*value * column.most / most * 100) / 100;
    const bool is_first = sums_.insert(column.kind).second;
    const bool is_typed = is_first && (is_total ? report_.given_total : report_.given_points);
    const std::string row = std::to_string(pupil_ + 2);
    return {Look::total, "", value, is_typed ? "" : filled(column.formula, "#", row)};
  }

  std::string causes() const {
    std::vector<std::string> lines = remark_texts(report_.reasons, in_);
    for (std::string& name : mistake_names(report_, in_)) lines.push_back(std::move(name));
    return join(lines, "\n");
  }

  const ClassResults& results_;
  std::size_t pupil_;
  const Report& report_;
  const Decision& decision_;
  Language in_;
  WorkbookMemory::Row memory_;
  std::size_t next_mark_ = 0;
  std::set<ColumnKind> sums_;
};

// Of the pupils' rows so far. An empty cell does not count.
Cell mean_cell(const Spreadsheet& sheet, std::size_t column) {
  double sum = 0;
  int count = 0;
  for (const std::vector<Cell>& row : sheet.rows) {
    sum += row[column].number.value_or(0);
    count += row[column].number ? 1 : 0;
  }
  const std::string letters = column_letters(column);
  const std::string range = letters + "2:" + letters + std::to_string(sheet.rows.size());
  Cell mean{Look::heading};
  mean.formula = "IF(COUNT(" + range + ")=0,\"\",ROUND(AVERAGE(" + range + "),2))";
  if (count > 0) mean.number = std::round(sum / count * 100) / 100;
  return mean;
}

}  // namespace

std::string files_text(const Report& report) {
  return shorten(printable(join(report.files, ", ")), 1000);
}

std::string class_workbook(const ClassResults& results, Language in) {
  WorkbookMemory memory{workbook_columns(results.assignment, in), {}, results.set_aside};
  Spreadsheet sheet{.name = translate(in, "workbook.sheet"), .rows = {{}}};
  for (const WorkbookColumn& column : memory.columns) {
    const bool is_typed = column.kind == ColumnKind::function || column.kind == ColumnKind::item;
    sheet.columns.push_back(
        {width_of(column.kind), is_typed ? std::optional(column.most) : std::nullopt});
    sheet.rows[0].push_back({is_typed ? Look::vertical_heading : Look::heading, column.heading});
  }
  for (Owner& owner : owners_of(results.submissions)) {
    RowBuilder builder(results, memory.rows.size(), std::move(owner), in);
    std::vector<Cell>& cells = sheet.rows.emplace_back();
    for (const WorkbookColumn& column : memory.columns) cells.push_back(builder.cell(column));
    memory.rows.push_back(builder.memory());
  }
  std::vector<Cell> means{{Look::heading, translate(in, "workbook.mean")}};
  for (std::size_t i = 1; i < memory.columns.size(); ++i)
    means.push_back(memory.columns[i].most > 0 ? mean_cell(sheet, i) : Cell{Look::heading});
  sheet.rows.push_back(std::move(means));
  sheet.hidden = memory_lines(memory);
  return write_xlsx(sheet);
}

}  // namespace motus::teach
