#include "search/exact/part_ceilings.hpp"

#include <algorithm>
#include <cmath>

namespace motus::exact {
namespace {

// Of `size` targets, `placed` have the tile's letter there, and `present` have enough copies of it.
// An outcome that at most `few` have adds less by itself than it would by multiplying.
void describe(Tiles& tile, std::size_t lane, int size, int placed, int present, bool is_first_copy,
              int few) {
  // A further copy may be placed in a target that has only one, so those are two questions.
  const int least = is_first_copy ? std::min({placed, present - placed, size - present})
                                  : std::min({placed, size - placed, present, size - present});
  const int unusual = is_first_copy
                          ? size - std::max({placed, present - placed, size - present})
                          : std::min(placed, size - placed) + std::min(present, size - present);
  if (least <= few) {
    tile.set(lane, 2, unusual - least, least);
  } else {
    tile.set(lane, is_first_copy ? 3 : 4, unusual, 0);
  }
}

}  // namespace

PartCeilings::PartCeilings(const Puzzle& puzzle, const SplitTable& table,
                           std::span<const Targets> positions)
    : tiles_(puzzle.feature(0, 0, puzzle.most_copies())) {
  const int width = puzzle.width(), letters = puzzle.letters();
  std::vector<int> placed, more_than;
  for (std::size_t lane = 0; lane < positions.size(); ++lane) {
    placed.assign(static_cast<std::size_t>(width) * letters, 0);
    more_than.assign(static_cast<std::size_t>(puzzle.most_copies()) * letters, 0);
    for (const Target target : positions[lane]) {
      const GuessLetter* tiles = puzzle.spelling(table.word_of_target(target));
      for (int i = 0; i < width; ++i) {
        ++placed[i * letters + tiles[i].letter];
        ++more_than[tiles[i].earlier * letters + tiles[i].letter];
      }
    }
    const auto size = static_cast<int>(positions[lane].size());
    const auto few = static_cast<int>(0.85 * std::sqrt(size));
    for (int earlier = 0; earlier < puzzle.most_copies(); ++earlier) {
      for (int letter = 0; letter < letters; ++letter) {
        // Zeros say that a tile does nothing.
        if (more_than[letter] == 0) continue;
        for (int i = 0; i < width; ++i) {
          describe(tiles_[puzzle.feature(i, letter, earlier)], lane, size,
                   placed[i * letters + letter], more_than[earlier * letters + letter],
                   earlier == 0, few);
        }
      }
    }
  }
}

}  // namespace motus::exact
