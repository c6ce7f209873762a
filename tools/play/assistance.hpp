#pragma once

#include <string>

#include "game/motus_round.hpp"

/// What the solver can tell a player, as a sentence.
namespace motus::tools {

/// The solver's best guess. Giving one marks the round.
std::string take_hint(MotusRound& round);

std::string words_left_line(const MotusRound& round);

}  // namespace motus::tools
