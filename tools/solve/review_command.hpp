#pragma once

#include "cli/arguments.hpp"

namespace motus::tools {

/// --review: judges each row of a game.
int run_review(const Arguments& arguments);

}  // namespace motus::tools
