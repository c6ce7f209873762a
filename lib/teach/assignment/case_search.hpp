#pragma once

#include <vector>

#include "motus/random.hpp"
#include "motus/word.hpp"

namespace motus::teach {

struct WordPair {
  Word guess;
  Word target;
};

/// A few pairs on which the right verdict and the mistaken ones all differ from one another.
/// They are taken from `words`, of one length, and from `reserve` only where those cannot do it.
std::vector<WordPair> telling_pairs(const std::vector<Word>& words,
                                    const std::vector<Word>& reserve, Random& random);

/// Every pair of `length` over the first `letters` of the alphabet, but for the letters' names.
std::vector<WordPair> every_pattern(int length, int letters);

}  // namespace motus::teach
