#pragma once

#include <string>

#include "motus/hints.hpp"

/// What the solver can tell a player, as a sentence.
namespace motus {

/// Giving one marks the round.
std::string hint_line(MotusRound& round, const Controls& controls, Language in);

std::string words_left_line(const MotusRound& round, Language in);

}  // namespace motus
