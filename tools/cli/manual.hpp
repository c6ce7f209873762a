#pragma once

#include <string>
#include <string_view>

#include "cli/command.hpp"

namespace motus::tools {

/// The man page, in the user's language.
std::string man_page(const Command& program, std::string_view version);

}  // namespace motus::tools
