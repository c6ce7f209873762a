#include "feedback/clues.hpp"

#include <algorithm>

namespace motus {

void Clues::add(const Row& row) noexcept {
  std::array<std::uint8_t, kAlphabetSize> revealed{};
  for (int i = 0; i < row.guess.size(); ++i) {
    if (row.verdict[i] == Tile::placed) placed_[i] = row.guess[i];
    if (row.verdict[i] == Tile::absent) continue;
    const int letter = row.guess[i] - 'A';
    copies_[letter] = std::max(copies_[letter], ++revealed[letter]);
  }
}

std::optional<Clues::Breach> Clues::first_breach(const Word& guess) const noexcept {
  std::array<std::uint8_t, kAlphabetSize> used{};
  for (int i = 0; i < guess.size(); ++i) {
    if (placed_[i] != '\0' && placed_[i] != guess[i]) {
      return Breach{placed_[i], i, copies(placed_[i])};
    }
    ++used[guess[i] - 'A'];
  }
  for (int letter = 0; letter < kAlphabetSize; ++letter) {
    if (used[letter] < copies_[letter]) {
      return Breach{static_cast<char>('A' + letter), -1, copies_[letter]};
    }
  }
  return std::nullopt;
}

}  // namespace motus
