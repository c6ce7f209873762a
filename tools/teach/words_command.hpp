#pragma once

#include "cli/command.hpp"

namespace motus::tools {

/// `motus-teach words`: a list as it was read, and the account of what was left out.
Command words_command();

}  // namespace motus::tools
