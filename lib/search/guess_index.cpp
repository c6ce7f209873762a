#include "search/guess_index.hpp"

#include <array>
#include <utility>

#include "words/letters.hpp"

namespace motus {

GuessIndex::GuessIndex(std::span<const Word> words, int length, int letters, int most_copies)
    : count_(words.size()),
      length_(length),
      letters_(letters),
      most_copies_(most_copies),
      rows_(row_with_more_than(most_copies, letters)),
      bits_((count_ + kGuessBatch - 1) / kGuessBatch * rows_) {
  // A word of each row at a time, which stays in the fastest cache.
  std::vector<std::uint64_t> column(rows_);
  for (std::size_t first = 0; first < words.size(); first += 64) {
    std::uint64_t bit = 1;
    for (const Word& word : words.subspan(first, std::min<std::size_t>(64, words.size() - first))) {
      std::uint64_t* placed = column.data();
      std::uint64_t* more_than = placed + row_with_more_than(0, 0);
      // Counted, since a branch on a repeat cannot be predicted.
      std::array<std::uint8_t, kMaxSymbols> copies{};
      for (int position = 0; position < length; ++position, placed += letters) {
        const int letter = letter_index(word[position]);
        placed[letter] |= bit;
        more_than[copies[letter]++ * letters + letter] |= bit;
      }
      bit <<= 1;
    }
    GuessBits* rows = &bits_[first / kGuessBatch * column.size()];
    for (std::uint64_t& bits : column) (*rows++)[first % kGuessBatch / 64] = std::exchange(bits, 0);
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
