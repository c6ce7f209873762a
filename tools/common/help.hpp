#pragma once

#include <string>

#include "common/command.hpp"

namespace motus::tools {

/// `--name VALUE`, or `--name a|b`.
std::string synopsis(const Option& option);

std::string help_text(const Command& command);

}  // namespace motus::tools
