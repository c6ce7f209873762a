#pragma once

#include "cli/command.hpp"

namespace motus::tools {

Command assignment_command();
Command grade_command();
Command skeleton_command();
Command tests_command();
Command transcript_command();
Command verdict_command();
Command words_command();

}  // namespace motus::tools
