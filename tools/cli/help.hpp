#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace motus::tools {

/// `--name VALUE`, or `--name a|b`.
std::string synopsis(const Option& option);

/// What it does, in the user's language.
std::string help_of(const Option& option);

struct Usage {
  std::string forms;  ///< A line each.
  std::vector<std::string> paragraphs;
};

Usage usage_of(const Command& command);

std::string help_text(const Command& command);

}  // namespace motus::tools
