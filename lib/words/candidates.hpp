#pragma once

#include <cstddef>
#include <vector>

#include "motus/other_words.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {

/// The candidates once no target fits: the accepted words that fit, in alphabetical order.
std::vector<Word> widened_candidates(const Lexicon& lexicon, ClassKey key, const WordTest& fits);

/// Takes out of `words` the crude ones, unless they are the likeliest. Returns how many those were.
std::size_t withhold_crude(const Lexicon& lexicon, std::vector<Word>& words);

/// The accepted words that fit, beyond `candidates`, which are accepted and in alphabetical order.
OtherWords other_words(const Lexicon& lexicon, ClassKey key, const WordTest& fits,
                       const std::vector<Word>& candidates);

}  // namespace motus
