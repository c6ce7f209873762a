#pragma once

#include "cli/arguments.hpp"

namespace motus::tools {

/// --boards: plays the seeded draws, and prints the report. Returns the exit code.
int report_boards(const Arguments& arguments);

}  // namespace motus::tools
