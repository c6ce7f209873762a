#include "motus/verdict.hpp"

#include <array>

#include "feedback/lengths.hpp"
#include "words/letters.hpp"

namespace motus {

bool Verdict::is_win() const noexcept {
  for (int i = 0; i < size_; ++i) {
    if ((*this)[i] != Tile::placed) return false;
  }
  return true;
}

// The definition, kept plain: every fast path is tested against it.
Verdict verdict(const Word& guess, const Word& target) {
  require_one_length(guess, target);
  std::array<std::uint8_t, kMaxSymbols> spare{};
  for (int i = 0; i < guess.size(); ++i) {
    if (guess[i] != target[i]) ++spare[letter_index(target[i])];
  }
  Verdict tiles(guess.size());
  for (int i = 0; i < guess.size(); ++i) {
    if (guess[i] == target[i]) {
      tiles.set(i, Tile::placed);
    } else if (spare[letter_index(guess[i])] > 0) {
      --spare[letter_index(guess[i])];
      tiles.set(i, Tile::misplaced);
    }
  }
  return tiles;
}

}  // namespace motus
