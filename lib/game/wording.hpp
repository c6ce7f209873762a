#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "motus/messages.hpp"
#include "motus/rounds.hpp"

/// The sentences of the games, which the plain dialogues, the full screen and the browser share.
namespace motus {

/// A line for each try, played or not.
std::vector<std::string> grid_lines(const MotusRound& round);

std::string opening_line(ClassKey key, Language in, const Alphabet& alphabet);
std::string opening_line(const SimpleRound& round, Language in);

std::string placed_line(const SimpleRound::Attempt& attempt, Language in);

/// Empty for a letter or a word that was found.
std::string answer_line(HangmanRound::Answer answer, Language in);
std::string answer_line(HangmanRound::WordAnswer answer, Language in);

/// For a round that is over.
std::string closing_line(const MotusRound& round, Language in);
std::string closing_line(const SimpleRound& round, Language in);
std::string closing_line(const HangmanRound& round, Language in);
std::string score_line(const MotusRound& round, Language in);

/// "BRAVOS: B placed, R absent, A misplaced, ..."
std::string spoken_row(const Row& row, Language in, const Alphabet& alphabet);

/// "V, blank, blank, blank, e"
std::string spoken_mask(std::string_view mask, Language in);

}  // namespace motus
