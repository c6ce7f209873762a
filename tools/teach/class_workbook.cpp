#include "teach/class_workbook.hpp"

#include <cmath>

#include "teach/feedback.hpp"
#include "teach/spreadsheet.hpp"

namespace motus::tools {
namespace {

using Cell = teach::Spreadsheet::Cell;
using Look = teach::Spreadsheet::Look;

constexpr double kScale = 20;

double to_hundredths(double number) { return std::round(number * 100) / 100; }

// Built a column at a time.
class WorkbookBuilder {
 public:
  WorkbookBuilder(const ClassResults& results, Language in)
      : results_(results), reports_(results.reports), in_(in) {
    sheet_.name = tr_in(in, "workbook.sheet");
    sheet_.rows.resize(reports_.size() + 2);
  }

  std::string build() {
    add_text("class.column.pupil", 26, [&](std::size_t pupil) { return results_.name(pupil); });
    sheet_.rows.back().back() = {Look::heading, tr_in(in_, "workbook.mean")};
    add_column({13}, {Look::heading, tr_in(in_, "class.column.status")}, [&](std::size_t pupil) {
      const std::string status = status_text(reports_[pupil].status, in_);
      return Cell{status.empty() ? Look::number : Look::warning, status};
    });
    add_marks();
    add_text("workbook.comments", 50, [&](std::size_t pupil) {
      std::vector<std::string> lines = reason_lines(reports_[pupil], in_);
      for (std::string& name : mistake_names(reports_[pupil], in_))
        lines.push_back(std::move(name));
      for (const std::string_view line : split_lines(trim(reports_[pupil].comment)))
        lines.push_back(printable(line));
      return join(lines, "\n");
    });
    add_text("workbook.similar", 36,
             [&](std::size_t pupil) { return results_.similar_text(pupil, in_); });
    add_text("workbook.files", 28,
             [&](std::size_t pupil) { return printable(join(reports_[pupil].files, ", ")); });
    return teach::write_xlsx(sheet_);
  }

 private:
  void add_marks() {
    const teach::Assignment& assignment = results_.assignment;
    const std::size_t first_function = sheet_.columns.size();
    for (std::size_t i = 0; i < reports_.front().marks.size(); ++i) {
      const teach::Task& task = *reports_.front().marks[i].task;
      add_points(task.function, task.points, [&](std::size_t pupil) {
        const teach::Mark& mark = reports_[pupil].marks[i];
        return Cell{mark.status == teach::Status::check ? Look::warning : Look::number, "",
                    mark.points};
      });
    }
    const double out_of = assignment.out_of();
    const std::size_t points = sheet_.columns.size();
    add_total(tr_in(in_, "workbook.points", points_text(out_of, in_)), 1, [&](std::size_t pupil) {
      const std::string range = place(first_function, pupil) + ":" + place(points - 1, pupil);
      return "IF(COUNT(" + range + ")=0,\"\",SUM(" + range + "))";
    });
    if (assignment.teacher_items.empty()) {
      add_scaled("workbook.mark", points, out_of);
      return;
    }
    add_scaled("workbook.mark_without", points, out_of);
    counts_items_ = true;
    const std::size_t first_item = sheet_.columns.size();
    for (const teach::TeacherItem& item : assignment.teacher_items) {
      add_points(item.label, item.points, [&](std::size_t pupil) {
        Cell cell{Look::to_fill};
        const auto& given = reports_[pupil].items;
        if (given.contains(item.name)) cell.number = given.at(item.name);
        return cell;
      });
    }
    const double whole = out_of + teacher_points(assignment);
    const std::size_t total = sheet_.columns.size();
    add_total(tr_in(in_, "workbook.total", points_text(whole, in_)), 1, [&](std::size_t pupil) {
      return if_graded(points, pupil,
                       place(points, pupil) + "+SUM(" + place(first_item, pupil) + ":" +
                           place(total - 1, pupil) + ")");
    });
    if (whole != kScale) add_scaled("workbook.mark_with", total, whole);
  }

  static std::string place(std::size_t column, std::size_t pupil) {
    return teach::column_letters(column) + std::to_string(pupil + 2);
  }

  static std::string if_graded(std::size_t column, std::size_t pupil, const std::string& formula) {
    return "IF(ISNUMBER(" + place(column, pupil) + ")," + formula + ",\"\")";
  }

  template <class CellOf>
  void add_column(teach::Spreadsheet::Column column, Cell heading, CellOf cell_of) {
    sheet_.columns.push_back(column);
    sheet_.rows.front().push_back(std::move(heading));
    for (std::size_t pupil = 0; pupil < reports_.size(); ++pupil) {
      sheet_.rows[pupil + 1].push_back(cell_of(pupil));
    }
    sheet_.rows.back().push_back({Look::heading});
  }

  template <class TextOf>
  void add_text(std::string_view key, double width, TextOf text_of) {
    add_column({width}, {Look::heading, tr_in(in_, key)},
               [&](std::size_t pupil) { return Cell{Look::text, text_of(pupil)}; });
  }

  template <class CellOf>
  void add_points(const std::string& label, double most, CellOf cell_of) {
    add_column({6, most}, {Look::vertical_heading, label + " /" + points_text(most, in_)}, cell_of);
    add_mean();
  }

  // Until the teacher types more, each total is the points times `factor`.
  template <class FormulaOf>
  void add_total(const std::string& heading, double factor, FormulaOf formula_of) {
    add_column({11}, {Look::heading, heading}, [&](std::size_t pupil) {
      std::optional<double> value = reports_[pupil].points();
      if (value && counts_items_) *value += reports_[pupil].item_points();
      if (value) value = to_hundredths(*value * factor);
      return Cell{Look::total, "", value, formula_of(pupil)};
    });
    add_mean();
  }

  void add_scaled(std::string_view key, std::size_t column, double out_of) {
    const std::string scaling =
        "*" + points_text(kScale, Language::english) + "/" + points_text(out_of, Language::english);
    add_total(tr_in(in_, key), kScale / out_of, [&](std::size_t pupil) {
      return if_graded(column, pupil, "ROUND(" + place(column, pupil) + scaling + ",2)");
    });
  }

  // Under the last column. An empty cell does not count.
  void add_mean() {
    const std::size_t column = sheet_.columns.size() - 1;
    double sum = 0;
    int count = 0;
    for (std::size_t pupil = 0; pupil < reports_.size(); ++pupil) {
      const std::optional<double> number = sheet_.rows[pupil + 1][column].number;
      sum += number.value_or(0);
      count += number ? 1 : 0;
    }
    const std::string range = place(column, 0) + ":" + place(column, reports_.size() - 1);
    Cell& mean = sheet_.rows.back().back();
    mean.formula = "IF(COUNT(" + range + ")=0,\"\",ROUND(AVERAGE(" + range + "),2))";
    if (count > 0) mean.number = to_hundredths(sum / count);
  }

  const ClassResults& results_;
  const std::vector<teach::Report>& reports_;
  Language in_;
  teach::Spreadsheet sheet_;
  bool counts_items_ = false;  // In the totals from here on.
};

}  // namespace

std::string class_workbook(const ClassResults& results, Language in) {
  return WorkbookBuilder(results, in).build();
}

}  // namespace motus::tools
