#include "documents/workbook_table.hpp"

#include <algorithm>
#include <cmath>
#include <regex>

#include "motus/teach/documents/report_text.hpp"
#include "motus/text.hpp"
#include "motus/word.hpp"

namespace motus::teach {
namespace {

// Without its references to cells, which change when rows or columns move.
std::string shape_of(const std::string& formula) {
  static const std::regex kReference(R"(\$?[A-Z]{1,3}\$?(#|\d{1,7})| )");
  return std::regex_replace(shorten(formula, 200), kReference, "");
}

bool differ(std::optional<double> a, double b) { return !a || std::abs(*a - b) > 0.0051; }

bool is_ticked(const std::string& text) {
  static const std::set<std::string> kNo{"", "-", "0", "N", "NO", "NON", "FALSE", "FAUX"};
  return !kNo.contains(fold(text));
}

}  // namespace

std::vector<WorkbookTable::Placed> WorkbookTable::placed_under(
    SavedWorkbook::Row headings, const std::vector<WorkbookColumn>& columns) {
  std::vector<Placed> placed;
  for (const WorkbookColumn& column : columns) {
    const auto found = std::ranges::find_if(headings, [&](const auto& cell) {
      return in_lower_case(trim(cell.second.text)) == in_lower_case(column.heading);
    });
    placed.push_back({column, found == headings.end() ? "" : found->first});
    if (found != headings.end()) headings.erase(found);
  }
  const auto is_found = [](const Placed& one) {
    return one.column.kind == ColumnKind::function && !one.letters.empty();
  };
  if (std::ranges::none_of(placed, is_found)) return {};
  // An unknown heading in the place of a missing one is that column, renamed.
  for (std::size_t i = 0; i < placed.size(); ++i) {
    const std::string letters = column_letters(i);
    if (placed[i].letters.empty() && headings.contains(letters)) placed[i].letters = letters;
  }
  if (placed.front().letters.empty()) return {};
  return placed;
}

std::optional<WorkbookTable> WorkbookTable::find(const SavedWorkbook& workbook,
                                                 const std::vector<WorkbookColumn>& columns,
                                                 const std::string& path, Language in) {
  for (const SavedWorkbook::Sheet& sheet : workbook.sheets) {
    for (auto row = sheet.begin(); row != sheet.end(); ++row) {
      std::vector<Placed> placed = placed_under(row->second, columns);
      if (placed.empty()) continue;
      WorkbookTable table;
      table.sheet_ = &sheet;
      table.path_ = path;
      table.in_ = in;
      table.headings_ = row->first;
      table.columns_ = std::move(placed);
      while (++row != sheet.end()) table.rows_.push_back(row->first);
      return table;
    }
  }
  return std::nullopt;
}

Spreadsheet::Cell WorkbookTable::cell(int row, const Placed& placed) const {
  const SavedWorkbook::Row& cells = sheet_->at(row);
  const auto found = cells.find(placed.letters);
  return found == cells.end() ? Spreadsheet::Cell{} : found->second;
}

std::string WorkbookTable::text(int row, ColumnKind kind) const {
  for (const Placed& placed : columns_) {
    if (placed.column.kind != kind) continue;
    const Spreadsheet::Cell found = cell(row, placed);
    return found.number ? points_text(found.number, in_) : std::string(trim(found.text));
  }
  return {};
}

bool WorkbookTable::has_heading(const WorkbookColumn& column) const {
  return text(headings_, column.kind) == column.heading;
}

std::optional<double> WorkbookTable::number(int row, const Placed& placed) const {
  const Spreadsheet::Cell found = cell(row, placed);
  std::string typed(trim(found.text));
  if (!found.number && (typed.empty() || typed == "?")) return std::nullopt;
  std::ranges::replace(typed, ',', '.');
  const std::optional<double> value = found.number ? found.number : read_number<double>(typed);
  const bool is_in_range = value && *value >= 0 && *value <= placed.column.most;
  if (!is_in_range) {
    throw Error("workbook.bad_points", path_, placed.letters + std::to_string(row),
                text(row, ColumnKind::pupil), points_text(placed.column.most, in_));
  }
  return std::round(*value * 100) / 100;
}

Decision WorkbookTable::typed(int row, const WorkbookMemory::Row& written,
                              const Assignment& assignment) const {
  Decision decision{.comment = text(row, ColumnKind::comment),
                    .is_settled = is_ticked(text(row, ColumnKind::settled)),
                    .is_stale = written.is_stale};
  if (decision.is_settled) decision.zeros = written.unsure;
  std::optional<double> sum;  // What the formulas give so far, in points.
  std::map<ColumnKind, double> most;
  for (const Placed& placed : columns_) {
    const WorkbookColumn& column = placed.column;
    if (column.most == 0) continue;
    const bool is_sum = !column.formula.empty();
    const double scale = most.emplace(column.kind, column.most).first->second / column.most;
    const std::string formula = cell(row, placed).formula;
    // The release counted only numbers, where the formula now counts a question mark too.
    if (is_sum && (shape_of(formula) == shape_of(column.formula) ||
                   shape_of(formula) == "IF(COUNT(:)=0,\"\",SUM(:))")) {
      continue;
    }
    const std::optional<double> value = number(row, placed);
    if (!value) continue;
    if (column.kind == ColumnKind::function) {
      const auto before = written.written.find(column.name);
      if (before == written.written.end() || differ(before->second, *value))
        decision.functions[column.name] = *value;
      sum = sum.value_or(0) + *value;
    } else if (column.kind == ColumnKind::item) {
      decision.items[column.name] = *value;
      if (sum) *sum += *value;
    } else if (written.has_sum || !sum || differ(*sum / scale, *value)) {
      const bool is_total = column.kind == ColumnKind::total;
      const double now = is_total ? assignment.whole() : assignment.out_of();
      (is_total ? decision.total : decision.points) = *value * now / column.most;
      sum = *value * scale;
    }
  }
  return decision;
}

}  // namespace motus::teach
