#pragma once

#include <cstdint>
#include <vector>

#include "search/exact/split_table.hpp"

namespace motus::exact {

/// The sets of targets that differ in one position only, such as BILLS, FILLS and GILLS. They are
/// where games are lost: a guess sets apart only the members whose letter it holds.
class Families {
 public:
  /// A `Target` is then an index into `words`.
  Families(const Puzzle& puzzle, std::span<const WordId> words);

  /// The members that each family has among `targets`, where they are more than `fewest`, which is
  /// at least 2. The largest come first.
  std::vector<std::vector<Target>> among(Targets targets, int fewest) const;

 private:
  std::vector<std::uint32_t> starts_;    ///< For each target, where its families start in...
  std::vector<std::uint32_t> families_;  ///< ...this list. Those of two members are left out.
  std::vector<std::uint8_t> sizes_;      ///< By family.
  std::vector<std::uint8_t> largest_;    ///< By target, the size of its largest family.
};

}  // namespace motus::exact
