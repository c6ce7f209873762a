#include "motus/round_text.hpp"

#include "base/text.hpp"
#include "motus/messages.hpp"

namespace motus {
namespace {

// "2", "2 and 4", "2, 4 and 5".
std::string listed_positions(const std::vector<int>& positions, Language in) {
  std::vector<std::string> numbers;
  numbers.reserve(positions.size());
  for (const int position : positions) numbers.push_back(std::to_string(position + 1));
  if (numbers.size() < 2) return join(numbers, "");
  const std::string last = numbers.back();
  numbers.pop_back();
  return translate(in, "explain.and", join(numbers, ", "), last);
}

// `other_copies` is whether another tile marks the same letter.
const char* explanation_key(Tile tile, bool other_copies) {
  if (tile == Tile::placed) return "explain.placed";
  if (tile == Tile::misplaced) return other_copies ? "explain.misplaced_copy" : "explain.misplaced";
  return other_copies ? "explain.copies_used_up" : "explain.not_in_word";
}

}  // namespace

std::vector<std::string> explanation_lines(const Row& row, Language in, const Alphabet& alphabet) {
  std::vector<std::string> lines;
  for (int i = 0; i < row.guess.size(); ++i) {
    std::vector<int> copies;
    for (int other = 0; other < row.guess.size(); ++other) {
      if (other != i && row.guess[other] == row.guess[i] && row.verdict[other] != Tile::absent)
        copies.push_back(other);
    }
    lines.push_back(translate(in, explanation_key(row.verdict[i], !copies.empty()), i + 1,
                              alphabet.spell(row.guess[i]), copies.size(),
                              listed_positions(copies, in)));
  }
  return lines;
}

}  // namespace motus
