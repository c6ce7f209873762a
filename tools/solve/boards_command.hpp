#pragma once

#include "cli/arguments.hpp"

namespace motus::tools {

/// --boards: suggests for several secrets at once, or converses with --interactive.
int run_boards(const Arguments& arguments, const Request& request);

}  // namespace motus::tools
