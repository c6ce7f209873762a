#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/exact/cost.hpp"

namespace motus::exact {

/// How far the search of one position has got. It is all that a search needs to go on.
struct SearchState {
  struct Opener {
    Cost lower_bound = 0;  ///< No strategy that starts with this word costs less.
    bool exact = false;    ///< One costs exactly that.
  };

  ClassKey key;
  int tries = 0;
  Node tree;             ///< The incumbent: the best strategy so far, which may still lose words.
  Cost lower_bound = 0;  ///< No strategy costs less. `kLoss` or more: none always wins.
  bool finished = false;

  /// The incumbent's opening is searched a branch at a time; these branches of `tree` are done.
  std::vector<std::uint32_t> solved_branches;
  std::vector<Opener> openers;  ///< By `WordId`, or empty before the search and after it.

  // What follows is in no checkpoint.
  /// A strategy that loses then counts too. It costs `kLoss` plus the weight that it loses, so any
  /// strategy that always wins comes first.
  bool most_wins = false;
  Cost cost = 0;                  ///< Of `tree`.
  std::int64_t nodes = 0;         ///< The positions scanned.
  std::int64_t opener_count = 0;  ///< Those of the search, or of its shard...
  std::int64_t open_openers = 0;  ///< ...and those that are neither solved nor ruled out.
  std::optional<double> seconds_left;
  bool shard_finished = false;
  bool looked_ahead = false;  ///< The tree is no worse than that of `lookahead`.
};

/// One for each class and each number of tries that a proof has reached.
using SearchStates = std::vector<SearchState>;

}  // namespace motus::exact
