#pragma once

#include <string>

#include "dialogue/console.hpp"
#include "motus/teach/assignment/assignment.hpp"

namespace motus::tools {

/// Plays a round under the assignment's rules, with rows in its notation. Returns whether the round
/// came to its end. `lexicon` serves if the assignment has no list.
bool play_assignment(const teach::Assignment& assignment, const Lexicon& lexicon,
                     const std::string& target, const teach::Strings& inputs, Console& console);

/// Whether inputs were left over, or ran out.
teach::Strings transcript_notes(const ScriptedConsole& console, const teach::Strings& inputs,
                                bool finished);

}  // namespace motus::tools
