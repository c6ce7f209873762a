#pragma once

#include "motus/error.hpp"
#include "words/letters.hpp"

namespace motus {

/// Outside A to Z only an alphabet can spell a word, so the error then gives the two lengths.
inline void require_one_length(const Word& guess, const Word& target) {
  if (guess.size() == target.size()) return;
  if (is_code(guess[0]) || is_code(target[0]))
    throw Error("verdict.sizes_differ", guess.size(), target.size());
  throw Error("verdict.lengths_differ", guess.view(), target.view());
}

}  // namespace motus
