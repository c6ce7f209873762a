#pragma once

#include <cstddef>
#include <vector>

#include "search/puzzle.hpp"
#include "search/search_controls.hpp"

/// The best fixed openings: sequences of probes that are played whatever their verdicts, before a
/// strategy takes over. In a hard mode one ends at its first illegal word.
///
/// After the opening, a group of s targets takes at least 2s - 1 more guesses. So the number of
/// groups bounds an opening, and one pass over the table counts them for every last word at once.
namespace motus::exact {

struct OpeningRequest {
  Opening start;           ///< Its words are probes of the puzzle.
  std::size_t length = 2;  ///< More than that of `start`, and less than the tries.
  std::size_t wanted = 1;
  bool proves = false;
  SearchControls controls;
};

struct FoundOpenings {
  /// If `proven`, the best of all that always win. Otherwise, more than are wanted of those that
  /// look best, to be played out.
  std::vector<Opening> openings;
  bool proven = false;
  bool cut_short = false;
};

/// It proves only where at most two words are to be chosen.
FoundOpenings find_openings(const Puzzle& puzzle, const OpeningRequest& request);

}  // namespace motus::exact
