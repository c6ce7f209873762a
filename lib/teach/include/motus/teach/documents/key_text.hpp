#pragma once

#include <string>
#include <vector>

#include "cli/messages.hpp"
#include "motus/teach/grader/answer_key.hpp"

namespace motus::tools {

/// The assignment's file, with its comments.
std::string key_assignment_text(const teach::KeyReading& reading, Language in);

/// What the teacher should know of the key: its faults, and what was not recognised.
std::vector<std::string> key_notes(const teach::KeyReading& reading);

}  // namespace motus::tools
