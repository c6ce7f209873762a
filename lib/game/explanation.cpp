#include "game/explanation.hpp"

namespace motus {

std::vector<TileExplanation> explain(const Row& row) {
  using Reason = TileExplanation::Reason;
  std::vector<TileExplanation> tiles;
  for (int i = 0; i < row.guess.size(); ++i) {
    TileExplanation tile{i, row.guess[i], Reason::placed, {}};
    for (int other = 0; other < row.guess.size(); ++other) {
      if (other != i && row.guess[other] == tile.letter && row.verdict[other] != Tile::absent) {
        tile.other_copies.push_back(other);
      }
    }
    if (row.verdict[i] == Tile::misplaced) tile.reason = Reason::misplaced;
    if (row.verdict[i] == Tile::absent) {
      tile.reason = tile.other_copies.empty() ? Reason::not_in_word : Reason::copies_used_up;
    }
    tiles.push_back(tile);
  }
  return tiles;
}

}  // namespace motus
