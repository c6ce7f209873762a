#pragma once

#include <string>

#include "analysis/review.hpp"
#include "game/motus_round.hpp"

/// What the solver can tell a player, as a sentence.
namespace motus::tools {

/// The solver's best guess among the words fit for a class. Giving one marks the round.
std::string take_hint(MotusRound& round);

std::string words_left_line(const MotusRound& round);

/// Of a round that is over, and has a row.
Review review_of(const MotusRound& round, const Progress& progress = {});

}  // namespace motus::tools
