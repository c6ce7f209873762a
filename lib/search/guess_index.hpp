#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "feedback/target_layout.hpp"

namespace motus {

/// A bit for each guess of one batch.
using GuessBits = std::array<std::uint64_t, 8>;
inline constexpr WordId kGuessBatch = 512;

/// The guesses of a class by their letters. Each batch has a row of bits for every letter at every
/// position, and one for every number of copies of a letter.
class GuessIndex {
 public:
  /// `spellings` has `width` letters for each guess.
  GuessIndex(std::span<const GuessLetter> spellings, int width, int letters, int most_copies);

  std::uint16_t row_with_letter_at(int position, int letter) const {
    return static_cast<std::uint16_t>(position * letters_ + letter);
  }
  std::uint16_t row_with_more_than(int copies, int letter) const {
    return row_with_letter_at(width_ + copies, letter);
  }

  /// Those of the batch that holds `guess`.
  const GuessBits* rows_of(WordId guess) const { return &bits_[guess / kGuessBatch * rows_]; }

 private:
  int width_;
  int letters_;
  std::size_t rows_;
  std::vector<GuessBits> bits_;
};

}  // namespace motus
