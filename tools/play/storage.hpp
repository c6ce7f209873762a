#pragma once

#include <string>

#include "cli/arguments.hpp"

namespace motus::tools {

/// Throws if --scores cannot name a file, so that the player learns it before playing.
void check_scores_option(const Arguments& arguments);

/// The same, and also if saving a score, or the game of --daily, would rewrite an input or another
/// kind of file.
void check_stored_files(const Arguments& arguments);

/// --scores, or else HighScore.txt in the data folder.
std::string scores_path(const Arguments& arguments);

std::string daily_log_path();

/// Makes $XDG_DATA_HOME/motus, or ~/.local/share/motus. Call it only when there is data to store.
void make_data_folder();

}  // namespace motus::tools
