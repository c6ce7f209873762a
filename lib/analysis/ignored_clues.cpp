#include "analysis/ignored_clues.hpp"

#include <algorithm>

#include "feedback/clues.hpp"

namespace motus {
namespace {

// An absent tile shows that the target has no more copies than those that were revealed.
bool count_is_known(std::span<const Row> rows, char letter) {
  for (const Row& row : rows) {
    for (int i = 0; i < row.guess.size(); ++i) {
      if (row.guess[i] == letter && row.verdict[i] == Tile::absent) return true;
    }
  }
  return false;
}

}  // namespace

std::vector<IgnoredClue> ignored_clues(std::span<const Row> earlier, const Word& guess) {
  using Kind = IgnoredClue::Kind;
  Clues clues;
  for (const Row& row : earlier) clues.add(row);

  std::vector<IgnoredClue> found;
  for (int i = 0; i < guess.size(); ++i) {
    const auto tried_here = [&](const Row& row) { return row.guess[i] == guess[i]; };
    if (clues.placed(i) != '\0') {
      if (clues.placed(i) != guess[i]) found.push_back({Kind::placed, clues.placed(i), i});
    } else if (clues.copies(guess[i]) > 0 && std::ranges::any_of(earlier, tried_here)) {
      found.push_back({Kind::ruled_out, guess[i], i});
    }
  }
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    const int known = clues.copies(letter);
    const auto used = std::ranges::count(guess, letter);
    // A placed letter that was dropped is one clue, not two.
    const auto dropped = std::ranges::count_if(found, [&](const IgnoredClue& clue) {
      return clue.kind == Kind::placed && clue.letter == letter;
    });
    if (used + dropped < known) found.push_back({Kind::missing, letter, -1, known});
    if (used > known && count_is_known(earlier, letter)) {
      found.push_back({Kind::surplus, letter, -1, known});
    }
  }
  return found;
}

}  // namespace motus
