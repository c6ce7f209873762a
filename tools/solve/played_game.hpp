#pragma once

#include <optional>
#include <vector>

#include "common/arguments.hpp"
#include "motus/solver.hpp"

namespace motus::tools {

/// The game to review.
struct PlayedGame {
  Settings settings;  ///< A share text sets the rules, tries and hard mode that no option does.
  std::vector<Row> rows;
  std::optional<Word> target;
};

/// From the operands, --target, and standard input where they give no verdicts.
PlayedGame read_played_game(const Arguments& arguments);

}  // namespace motus::tools
