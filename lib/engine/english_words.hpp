#pragma once

#include <vector>

#include "motus/lexicon.hpp"

namespace motus {

/// Throws `Error` if the lists in use are the built-in French ones, and `words` are mostly English.
void refuse_english_words(const std::vector<Word>& words, const Lexicon& lexicon);

}  // namespace motus
