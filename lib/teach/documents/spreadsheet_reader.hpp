#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/teach/documents/spreadsheet.hpp"

namespace motus::teach {

/// An .xlsx as any program saved it. Looks are not read, and empty cells are left out.
struct SavedWorkbook {
  using Row = std::map<std::string, Spreadsheet::Cell>;  ///< By the column's letters.
  using Sheet = std::map<int, Row>;                      ///< By the row's number.

  std::vector<Sheet> sheets;
  bool is_saved_again = false;  ///< By a program other than `write_xlsx`.
};

/// Nothing if the bytes are no workbook.
std::optional<SavedWorkbook> read_xlsx(std::string_view bytes);

}  // namespace motus::teach
