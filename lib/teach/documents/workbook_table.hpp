#pragma once

#include <optional>
#include <string>
#include <vector>

#include "documents/workbook_layout.hpp"
#include "motus/teach/documents/spreadsheet.hpp"

namespace motus::teach {

/// The table of marks in a saved workbook. Rows and columns may have been added, moved or sorted.
class WorkbookTable {
 public:
  /// Nothing unless a row has the headings of the pupils and of one function. `workbook` must
  /// outlive the table.
  static std::optional<WorkbookTable> find(const SavedWorkbook& workbook,
                                           const std::vector<WorkbookColumn>& columns,
                                           const std::string& path, Language in);

  /// Whether the column was found by its heading, and not only by its place.
  bool has_heading(const WorkbookColumn& column) const;

  /// The numbers of the rows under the headings.
  const std::vector<int>& rows() const { return rows_; }

  /// Empty if the cell or the column is missing.
  std::string text(int row, ColumnKind kind) const;

  /// What differs from `written`. Throws `Error` for points that are no number, or out of range.
  Decision typed(int row, const WorkbookMemory::Row& written, const Assignment& assignment) const;

 private:
  struct Placed {
    WorkbookColumn column;
    std::string letters;
  };

  /// Where each column is. Empty if that row is not the table's headings.
  static std::vector<Placed> placed_under(SavedWorkbook::Row headings,
                                          const std::vector<WorkbookColumn>& columns);

  Spreadsheet::Cell cell(int row, const Placed& placed) const;
  std::optional<double> number(int row, const Placed& placed) const;

  const SavedWorkbook::Sheet* sheet_ = nullptr;
  std::string path_;
  Language in_ = Language::french;  ///< Of the numbers in its errors and its text.
  std::vector<Placed> columns_;
  int headings_ = 0;
  std::vector<int> rows_;
};

}  // namespace motus::teach
