#pragma once

#include "cli/arguments.hpp"

namespace motus::tools {

/// --game pendu: plays every word, and prints the report. Returns the exit code.
int report_hangman(const Arguments& arguments);

}  // namespace motus::tools
