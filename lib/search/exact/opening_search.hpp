#pragma once

#include <cstddef>
#include <functional>
#include <set>
#include <vector>

#include "search/exact/cost.hpp"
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
  Shard shard;                ///< Of the first word that is to be chosen.
  bool only_reports = false;  ///< Give what the state knows, and prove nothing more.
  SearchControls controls;
  /// Called by one thread at a time, while the state holds still.
  std::function<void()> on_change;

  bool can_be_proven() const { return proves && length <= start.size() + 2; }
};

/// How far a proof has got. Those of several shards join by union.
struct OpeningState {
  /// The words that have been tried as the first to be chosen, with every word after them.
  std::set<Word> done;
  std::set<std::pair<Cost, Opening>> best;
};

struct FoundOpenings {
  /// If `proven`, the best of all that always win. Otherwise, more than are wanted of those that
  /// look best, to be played out.
  std::vector<Opening> openings;
  bool proven = false;
  bool cut_short = false;
  std::int64_t open_words = 0;  ///< Those of the shard that are not done.
};

/// A proof goes on from `state`, and records its progress there.
FoundOpenings find_openings(const Puzzle& puzzle, const OpeningRequest& request,
                            OpeningState& state);

}  // namespace motus::exact
