#pragma once

#include "cli/arguments.hpp"

/// One run of motus-play. Each returns the exit code.
namespace motus::tools {

int play_motus(const Arguments& arguments);
int play_simple(const Arguments& arguments);
int play_hangman(const Arguments& arguments);
int show_best_scores(const Arguments& arguments);

int play_daily(const Arguments& arguments);
int show_daily_statistics(const Arguments& arguments);

}  // namespace motus::tools
