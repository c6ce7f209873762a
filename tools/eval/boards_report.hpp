#pragma once

#include "cli/shared_options.hpp"
#include "motus/boards.hpp"

namespace motus::tools {

/// --boards: plays the seeded draws, and prints the report. Returns the exit code.
int report_boards(const BoardsEvaluation& evaluation, Format format);

}  // namespace motus::tools
