#pragma once

#include <vector>

#include "base/progress.hpp"
#include "motus/hangman.hpp"

namespace motus {

/// Plays every target of a length, past the last miss if need be. In the order of the targets.
std::vector<HangmanGame> play_hangman(const Lexicon& lexicon, Prior prior, int length,
                                      const Progress& progress = {});

}  // namespace motus
