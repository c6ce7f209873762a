#pragma once

#include <string>

#include "motus/messages.hpp"
#include "motus/teach/grader/answer_key.hpp"

/// The wording of a key's replies.
namespace motus::teach {

/// The assignment's file, with its comments. `skeleton` is the pupils' starter file, or empty.
std::string key_assignment_text(const AnswerKey& key, const Json& draft,
                                const std::string& skeleton, Language in);

/// What the teacher should know of any reply, such as the functions that cannot be graded.
Strings key_notes(const Json& reply, Language in);

}  // namespace motus::teach
