#include "search/guess_index.hpp"

#include "words/letters.hpp"

namespace motus {

GuessIndex::GuessIndex(std::span<const Word> words, int length, int letters, int most_copies)
    : count_(words.size()),
      length_(length),
      letters_(letters),
      most_copies_(most_copies),
      rows_(row_with_more_than(most_copies, letters)),
      bits_((count_ + kGuessBatch - 1) / kGuessBatch * rows_) {
  for (std::size_t guess = 0; guess < count_; ++guess) {
    GuessBits* rows = &bits_[guess / kGuessBatch * rows_];
    const std::size_t word = guess % kGuessBatch / 64;
    const std::uint64_t bit = std::uint64_t{1} << guess % 64;
    std::array<std::uint8_t, kMaxSymbols> copies{};
    for (int position = 0; position < length; ++position) {
      const int letter = letter_index(words[guess][position]);
      rows[position * letters + letter][word] |= bit;
      rows[(length + copies[letter]++) * letters + letter][word] |= bit;
    }
  }
}

GuessSet GuessIndex::allowed_by(const Clues& clues) const {
  constexpr std::size_t kWords = GuessBits().size();
  const std::size_t batches = bits_.size() / rows_;
  GuessSet allowed(batches * kWords, ~std::uint64_t{0});
  const auto keep = [&](std::size_t row, bool inside) {
    const std::uint64_t flip = inside ? 0 : ~std::uint64_t{0};
    std::uint64_t* __restrict out = allowed.data();
    for (; row < bits_.size(); row += rows_, out += kWords) {
      for (std::size_t i = 0; i < kWords; ++i) out[i] &= bits_[row][i] ^ flip;
    }
  };
  clues.for_each(length_, [&](const Clue& clue) {
    const int letter = letter_index(clue.letter);
    switch (clue.kind) {
      case Clue::Kind::placed: keep(row_with_letter_at(clue.position, letter), true); break;
      case Clue::Kind::ruled_out: keep(row_with_letter_at(clue.position, letter), false); break;
      case Clue::Kind::missing: keep(row_with_more_than(clue.copies - 1, letter), true); break;
      case Clue::Kind::surplus: keep(row_with_more_than(clue.copies, letter), false); break;
    }
  });
  allowed.resize((count_ + 63) / 64);
  if (count_ > 0) allowed.back() &= ~std::uint64_t{0} >> -count_ % 64;
  return allowed;
}

}  // namespace motus
