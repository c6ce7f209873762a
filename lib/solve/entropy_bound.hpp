#pragma once

#include <span>
#include <vector>

#include "solve/puzzle.hpp"

namespace motus {

/// An upper bound on the entropy of any guess, for the price of one addition a letter.
///
/// A verdict tells, for each position, whether its letter is placed, and for the r-th copy of a
/// letter, whether the target has r copies. The entropy of all those answers is at most the sum of
/// their entropies, which letter counts give.
class EntropyBound {
 public:
  EntropyBound(const Puzzle& puzzle, std::span<const WordId> targets);

  double operator()(WordId guess) const {
    const GuessLetter* tiles = puzzle_.spelling(guess);
    const double* table = bits_.data();
    double sum = kRoundingSlack;
    for (int i = 0; i < width_; ++i, table += stride_) {
      sum += table[tiles[i].earlier * kRow + tiles[i].letter];
    }
    return sum;
  }

 private:
  static constexpr int kRow = 32;
  static constexpr double kRoundingSlack = 1e-10;

  const Puzzle& puzzle_;
  int width_;
  int stride_;
  std::vector<double> bits_;  ///< By position, then earlier copies, then letter.
};

}  // namespace motus
