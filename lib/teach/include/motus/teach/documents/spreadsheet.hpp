#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A workbook, as .xlsx, on pugixml. Debian's libxlsxwriter writes only through files on disk, and
/// the OpenSSL that it loads takes each start of motus-teach from 2.9 ms to 4.3.
namespace motus::teach {

struct Spreadsheet {
  /// In the order of the styles in the file.
  enum class Look { text, number, total, heading, vertical_heading, to_fill, warning };

  struct Cell {
    Look look = Look::text;
    std::string text;              ///< Never taken for a formula.
    std::optional<double> number;  ///< With a formula, its result, for a reader that computes none.
    std::string formula;           ///< In English, without the `=`.
  };

  struct Column {
    double width = 8;               ///< In characters.
    std::optional<double> maximum;  ///< What is typed in it must be a number from 0 to this.
  };

  std::string name;
  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;  ///< The first row and column stay in view.
  std::vector<std::string> hidden;      ///< The first column of a second sheet, which is hidden.
};

/// A for 0, AA for 26.
std::string column_letters(std::size_t index);

std::string write_xlsx(const Spreadsheet& sheet);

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
