#include "motus/csv.hpp"

#include <iomanip>
#include <sstream>
#include <string_view>

namespace motus {
namespace {

bool could_be_formula(std::string_view cell) {
  const std::size_t start = cell.find_first_not_of(' ');
  if (start == std::string_view::npos || cell.find_first_of("=+-@\t\r", start) != start)
    return false;
  const bool is_negative_number =
      cell.size() > 1 && cell[0] == '-' && cell.find_first_not_of("0123456789.,", 1) == cell.npos;
  return !is_negative_number;
}

std::string csv_cell(const std::string& cell, char separator) {
  std::string text = could_be_formula(cell) ? "'" + cell : cell;
  // A spreadsheet may split on semicolons or tabs whatever the separator is.
  const bool is_plain = text.find_first_of(std::string("\"\r\n\t;") + separator) == text.npos;
  return is_plain ? text : csv_quoted(text);
}

}  // namespace

std::string csv_quoted(const std::string& cell) {
  std::ostringstream text;
  text << std::quoted(cell, '"', '"');
  return text.str();
}

std::string csv_record(const std::vector<std::string>& cells, char separator) {
  std::string record;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) record += separator;
    record += csv_cell(cell, separator);
  }
  return record;
}

}  // namespace motus
