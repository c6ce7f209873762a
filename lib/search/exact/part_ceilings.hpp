#pragma once

#include <span>
#include <vector>

#include "feedback/collision_kernel.hpp"
#include "search/exact/split_table.hpp"

namespace motus::exact {

/// How many parts a guess can make of a position at most, by the counts of its letters alone.
///
/// Each tile of the guess has a few outcomes. It multiplies the parts by their number at most, and
/// adds at most one for each target that lacks the usual outcome. So a letter that is known to be
/// absent adds nothing, and a rare one little. That rules out nine guesses in ten, for Wordle.
class PartCeilings {
 public:
  /// For up to `kTileLanes` positions.
  PartCeilings(const Puzzle& puzzle, const SplitTable& table, std::span<const Targets> positions);

  /// For each position, the guesses of a block that may make more than its `parts`.
  ByPosition<std::uint64_t> above(std::span<const std::uint16_t> features,
                                  const ByPosition<std::int16_t>& parts) const {
    return simd_target().kernel.collisions->may_exceed(tiles_.data(), features, parts);
  }

 private:
  std::vector<Tiles> tiles_;
};

}  // namespace motus::exact
