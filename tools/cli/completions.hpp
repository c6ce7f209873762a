#pragma once

#include <string>

#include "cli/command.hpp"

namespace motus::tools {

std::string bash_completion(const Command& program);
std::string zsh_completion(const Command& program);
std::string fish_completion(const Command& program);

}  // namespace motus::tools
