#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "cli/arguments.hpp"

namespace motus::tools {

/// Applies the rule for output files to one that a game or a conversation may add to. `option` is
/// the one that can name it. A file that cannot be written stops nothing, since the save will say
/// so.
void check_session_file(const Arguments& arguments, std::string_view option,
                        const std::string& path,
                        const std::function<bool(std::string_view bytes)>& is_own_kind);

}  // namespace motus::tools
