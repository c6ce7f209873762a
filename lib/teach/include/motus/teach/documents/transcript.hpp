#pragma once

#include <string>

#include "motus/dialogue.hpp"
#include "motus/teach/assignment/assignment.hpp"

namespace motus::teach {

/// Plays a round under the assignment's rules, with rows in its notation. Returns whether the round
/// came to its end. `lexicon` serves if the assignment has no list.
bool play_assignment(const Assignment& assignment, const Lexicon& lexicon,
                     const std::string& target, const Strings& inputs, Console& console);

/// In the assignment's notation, and under its rule for repeated letters. Throws `Error`.
std::string verdict_under(const Assignment& assignment, const Word& guess, const Word& target);

/// Whether inputs were left over, or ran out.
Strings transcript_notes(const ScriptedConsole& console, const Strings& inputs, bool finished,
                         Language in);

}  // namespace motus::teach
