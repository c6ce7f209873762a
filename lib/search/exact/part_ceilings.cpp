#include "search/exact/part_ceilings.hpp"

#include <algorithm>
#include <cmath>

namespace motus::exact {
namespace {

using Counts = ByPosition<int>;

// Of `size` targets, `placed` have the tile's letter there, and `present` have enough copies of it.
// An outcome that at most `few` have adds less by itself than it would by multiplying.
template <bool kIsFirstCopy>
Tiles tiles_of(const Counts& size, const Counts& placed, const Counts& present, const Counts& few) {
  Tiles tiles;
  for (std::size_t i = 0; i < kTileLanes; ++i) {
    const int here = placed[i], absent = size[i] - present[i];
    // The two lesser of three outcomes. But a further copy may be placed in a target that has only
    // one, so there they are the lesser answers to two questions.
    const int one = std::min(here, kIsFirstCopy ? present[i] - here : size[i] - here);
    const int other = std::min(absent, present[i] - (kIsFirstCopy ? one : 0));
    const int least = std::min(one, other);
    const int rare = least <= few[i] ? least : 0;
    tiles.set(i, least <= few[i] ? 2 : kIsFirstCopy ? 3 : 4, one + other - rare, rare);
  }
  return tiles;
}

}  // namespace

PartCeilings::PartCeilings(const Puzzle& puzzle, const SplitTable& table,
                           std::span<const Targets> positions) {
  const int width = puzzle.width(), letters = puzzle.letters();
  std::vector<Counts> placed(static_cast<std::size_t>(width) * letters);
  std::vector<Counts> more_than(static_cast<std::size_t>(puzzle.most_copies()) * letters);
  Counts size{}, few{};
  for (std::size_t lane = 0; lane < positions.size(); ++lane) {
    size[lane] = static_cast<int>(positions[lane].size());
    few[lane] = static_cast<int>(0.85 * std::sqrt(size[lane]));
    for (const Target target : positions[lane]) {
      const GuessLetter* tiles = puzzle.spelling(table.word_of_target(target));
      for (int i = 0; i < width; ++i) {
        ++placed[i * letters + tiles[i].letter][lane];
        ++more_than[tiles[i].earlier * letters + tiles[i].letter][lane];
      }
    }
  }
  tiles_.resize(puzzle.feature(0, 0, puzzle.most_copies()));
  for (int earlier = 0; earlier < puzzle.most_copies(); ++earlier) {
    for (int letter = 0; letter < letters; ++letter) {
      for (int i = 0; i < width; ++i) {
        tiles_[puzzle.feature(i, letter, earlier)] =
            (earlier == 0 ? tiles_of<true> : tiles_of<false>)(size, placed[i * letters + letter],
                                                              more_than[earlier * letters + letter],
                                                              few);
      }
    }
  }
}

}  // namespace motus::exact
