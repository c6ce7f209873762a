#include "game/tile_wording.hpp"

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

}  // namespace

std::string explanation_line(const TileExplanation& tile, Language in, const Alphabet& alphabet) {
  using Reason = TileExplanation::Reason;
  const char* key = "explain.placed";
  if (tile.reason == Reason::not_in_word) key = "explain.not_in_word";
  if (tile.reason == Reason::copies_used_up) key = "explain.copies_used_up";
  if (tile.reason == Reason::misplaced) {
    key = tile.other_copies.empty() ? "explain.misplaced" : "explain.misplaced_copy";
  }
  return translate(in, key, tile.position + 1, alphabet.spell(tile.letter),
                   tile.other_copies.size(), listed_positions(tile.other_copies, in));
}

std::vector<std::string> explanation_lines(const Row& row, Language in, const Alphabet& alphabet) {
  std::vector<std::string> lines;
  for (const TileExplanation& tile : explain(row))
    lines.push_back(explanation_line(tile, in, alphabet));
  return lines;
}

}  // namespace motus
