#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "motus/controls.hpp"
#include "motus/review.hpp"
#include "motus/rounds.hpp"

/// What the solver can tell the player of a round.
namespace motus {

struct Hint {
  Word word;
  bool possible = false;  ///< It may be the target; otherwise it only narrows the search.
};

/// The solver's best guess among the words fit for a class. Giving one marks the round. Nothing if
/// no word of the lists fits.
std::optional<Hint> take_hint(MotusRound& round, const Controls& controls = {});

/// How many words of the lists fit the rows.
std::size_t words_left(const MotusRound& round);

/// Those two as sentences.
std::string hint_line(MotusRound& round, const Controls& controls, Language in);
std::string words_left_line(const MotusRound& round, Language in);

/// Of a round that is over, and has a row.
Review review_of(const MotusRound& round, const Controls& controls = {});

}  // namespace motus
