#include "motus/verdict.hpp"

#include <array>

#include "motus/error.hpp"

namespace motus {

bool Verdict::is_win() const noexcept {
  for (int i = 0; i < size_; ++i) {
    if ((*this)[i] != Tile::placed) return false;
  }
  return true;
}

// The definition, kept plain: every fast path is tested against it.
Verdict verdict(const Word& guess, const Word& target) {
  if (guess.size() != target.size()) throw Error("verdict.lengths_differ", guess, target);
  std::array<std::uint8_t, kAlphabetSize> spare{};
  for (int i = 0; i < guess.size(); ++i) {
    if (guess[i] != target[i]) ++spare[target[i] - 'A'];
  }
  Verdict tiles(guess.size());
  for (int i = 0; i < guess.size(); ++i) {
    if (guess[i] == target[i]) {
      tiles.set(i, Tile::placed);
    } else if (spare[guess[i] - 'A'] > 0) {
      --spare[guess[i] - 'A'];
      tiles.set(i, Tile::misplaced);
    }
  }
  return tiles;
}

}  // namespace motus
