#pragma once

#include "cli/arguments.hpp"

namespace motus::tools {

/// --game pendu: suggests letters.
int run_hangman(const Arguments& arguments);

}  // namespace motus::tools
