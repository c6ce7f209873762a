#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "words/reader/lines.hpp"

namespace motus::reader {

/// Beside real characters, and ' ' for any run of spaces:
inline constexpr char kWholeLines = '\n';
inline constexpr char kAroundNumbers = '0';  ///< "pomme de terre 1 234" is two cells.
inline constexpr char kArrays = '[';         ///< The rows are arrays of JSON or code.

/// A longer line comes in several records, so that a list on one line takes no more memory.
inline constexpr std::size_t kRecordCells = 1024;

struct Record {
  std::size_t line = 0;
  std::vector<std::string_view> cells;  ///< Trimmed and unquoted.
  bool continued = false;               ///< It is a further piece of the record before.

  /// Empty past the end.
  std::string_view cell(std::size_t column) const {
    return column < cells.size() ? cells[column] : std::string_view();
  }

  /// How many cells are not empty, and those cells for the account.
  std::size_t filled() const {
    return cells.size() - std::ranges::count(cells, std::string_view());
  }
  std::string text() const;
};

/// Fills in the next row, or returns false.
using NextRow = std::function<bool(Record&)>;

/// Splits `lines` as a spreadsheet would, and passes over comments, bullets and empty rows.
/// It is not libcsv, which knows neither those nor runs of spaces, and which one stray quotation
/// mark derails: with one on line 100 of a list of 22,462, it gave 100 rows.
NextRow rows_of(Lines& lines, char separator);

}  // namespace motus::reader
