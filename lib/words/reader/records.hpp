#pragma once

#include <cstddef>
#include <optional>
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
  std::vector<std::string> cells;  ///< Trimmed and unquoted.
  bool continued = false;          ///< It is a further piece of the record before.

  /// Empty past the end.
  std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
  }

  /// The cells that are not empty, for the account.
  std::string text() const;
};

/// Splits text as a spreadsheet would, and passes over comments, bullets and empty rows.
class RecordScanner {
 public:
  RecordScanner(Lines& lines, char separator) : lines_(lines), separator_(separator) {}

  bool next(Record& record);

 private:
  void read_cells(Record& record);
  std::optional<std::string_view> take_quoted();
  std::string_view take_unquoted();
  std::string_view without_blanks(std::string_view text) const;
  bool ends_cell(std::string_view text) const;

  Lines& lines_;
  char separator_;
  bool mid_line_ = false;
};

}  // namespace motus::reader
