#pragma once

#include <string>
#include <vector>

namespace motus {

/// Between double quotes, with its own doubled.
std::string csv_quoted(const std::string& cell);

/// One record, without its line ending. Cells are quoted where needed, and one that a spreadsheet
/// would run as a formula gets an apostrophe in front.
std::string csv_record(const std::vector<std::string>& cells, char separator = ',');

}  // namespace motus
