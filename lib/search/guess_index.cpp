#include "search/guess_index.hpp"

namespace motus {

GuessIndex::GuessIndex(std::span<const GuessLetter> spellings, int width, int letters,
                       int most_copies)
    : width_(width), letters_(letters), rows_(row_with_more_than(most_copies, 0)) {
  const std::size_t count = spellings.size() / width;
  bits_.resize((count + kGuessBatch - 1) / kGuessBatch * rows_);
  for (std::size_t guess = 0; guess < count; ++guess) {
    GuessBits* rows = &bits_[guess / kGuessBatch * rows_];
    const std::size_t word = guess % kGuessBatch / 64;
    const std::uint64_t bit = std::uint64_t{1} << guess % 64;
    for (int position = 0; position < width; ++position) {
      const GuessLetter tile = spellings[guess * width + position];
      rows[row_with_letter_at(position, tile.letter)][word] |= bit;
      rows[row_with_more_than(tile.earlier, tile.letter)][word] |= bit;
    }
  }
}

}  // namespace motus
