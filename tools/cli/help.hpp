#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

/// What a command tells of itself, in the user's language.
namespace motus::tools {

/// `--name VALUE`, or `--name a|b`.
std::string synopsis(const Option& option);

/// What it does.
std::string help_of(const Option& option);

std::string subcommand_names(const Command& program, std::string_view separator);

struct Usage {
  std::string forms;  ///< A line each.
  std::vector<std::string> paragraphs;
};

Usage usage_of(const Command& command);

std::string help_text(const Command& command);
std::string man_page(const Command& program, std::string_view version);

std::string bash_completion(const Command& program);
std::string zsh_completion(const Command& program);
std::string fish_completion(const Command& program);

}  // namespace motus::tools
