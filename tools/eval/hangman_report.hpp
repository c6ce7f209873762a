#pragma once

#include "cli/shared_options.hpp"
#include "motus/hangman.hpp"

namespace motus::tools {

/// --game pendu: plays every word, and prints the report. Returns the exit code.
int report_hangman(const HangmanEvaluation& results, Format format);

}  // namespace motus::tools
