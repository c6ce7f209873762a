#pragma once

#include <cstddef>
#include <vector>

#include "motus/other_words.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {

/// The candidates once no target fits: the accepted words of the first tier that has one that
/// `fits`, in alphabetical order.
std::vector<Word> widened_candidates(const Lexicon& lexicon, ClassKey key, const WordTest& fits);

/// The accepted words that fit, beyond `candidates`, which are accepted and in alphabetical order.
OtherWords other_words(const Lexicon& lexicon, ClassKey key, const WordTest& fits,
                       const std::vector<Word>& candidates);

}  // namespace motus
