#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/date.hpp"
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

/// A sentence for each tile, such as "3. A is misplaced: the word has one in another place." It
/// takes no target, so it tells nothing that the row does not.
std::vector<std::string> explanation_lines(const Row& row, Language in, const Alphabet& alphabet);

/// A heading such as `Motus 2026-12-25 3/6`, then the rows as emoji. It holds no letter. Only a
/// daily round has a `date`, and perhaps the name of its `DailyGame`.
std::vector<std::string> share_lines(const MotusRound& round, std::optional<Date> date,
                                     const std::string& daily_game = {});

}  // namespace motus
