#pragma once

#include <string>
#include <vector>

#include "motus/messages.hpp"
#include "motus/teach/grader/answer_key.hpp"

namespace motus::teach {

/// The assignment's file, with its comments.
std::string key_assignment_text(const KeyReading& reading, Language in);

/// What the teacher should know of the key: its faults, and what was not recognised.
std::vector<std::string> key_notes(const KeyReading& reading, Language in);

}  // namespace motus::teach
