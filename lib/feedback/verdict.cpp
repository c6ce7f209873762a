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

// The definition, kept plain: every fast path is tested against it. It counts where it could
// branch, since tiles cannot be predicted.
Verdict verdict(const Word& guess, const Word& target) {
  require_one_length(guess, target);
  std::array<std::uint8_t, kMaxSymbols> spare{};
  for (int i = 0; i < guess.size(); ++i)
    spare[letter_index(target[i])] += static_cast<std::uint8_t>(guess[i] != target[i]);
  Verdict tiles(guess.size());
  for (int i = 0; i < guess.size(); ++i) {
    std::uint8_t& left = spare[letter_index(guess[i])];
    const int placed = guess[i] == target[i] ? 1 : 0;
    const int misplaced = (left > 0 ? 1 : 0) & ~placed;
    left = static_cast<std::uint8_t>(left - misplaced);
    tiles.set(i, static_cast<Tile>(2 * placed + misplaced));
  }
  return tiles;
}

}  // namespace motus
