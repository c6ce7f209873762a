#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "base/progress.hpp"
#include "motus/controls.hpp"
#include "search/exact/search_state.hpp"
#include "search/puzzle.hpp"

namespace motus::exact {

struct SearchRequest {
  std::size_t width = 0;     ///< Guesses tried in each position; 0 for all, which makes a proof.
  std::size_t wanted = 1;    ///< How many of the best openers to find.
  std::size_t openers = 0;   ///< How many a narrow search tries, if that is more than those two.
  Opening opening;           ///< The first guesses of the state's tree, which are to be kept.
  bool any_win = false;      ///< Stop at the first strategy that always wins.
  bool keeps_trees = false;  ///< Give each ranked opener its tree.
  bool breaks_ties = false;  ///< Among equal costs, a proof takes the least worst case.
  Shard shard;
  std::size_t memory_bytes = 0;
  /// If not 0, the search is cut short past so many nodes: on one thread, always at the same point.
  std::int64_t max_nodes = 0;
  Progress progress;
  /// A proof that takes longer than this pauses for the narrow searches, which improve the tree
  /// sooner.
  std::chrono::duration<double> first_attempt{5};
  bool stops_after_lookahead = false;  ///< Return then, to leave time for other classes.
  /// Called at each interval, by one thread at a time, while the state holds still.
  std::function<void()> on_tick;
  std::chrono::milliseconds tick_interval{200};
};

/// Costs are in the units of `Weights`.
struct RankedOpener {
  WordId word;
  Cost cost;
  Node tree;
};

/// A state that starts from a known strategy.
SearchState first_state(const Puzzle& puzzle, const Position& position, Node tree,
                        bool most_wins = false);

/// Makes `tree` the incumbent, if it costs less. Returns whether it does.
bool offer_tree(const Puzzle& puzzle, const Node& tree, SearchState& state);

/// Improves `state` until it is finished, the deadline passes or a stop is requested. Returns
/// the best openers whose cost is known, best first.
std::vector<RankedOpener> improve(const Puzzle& puzzle, const Position& position,
                                  const SearchRequest& request, SearchState& state);

/// `improve` at the widths of `lookahead`, whatever that of the request.
std::vector<RankedOpener> look_ahead(const Puzzle& puzzle, const Position& position,
                                     const SearchRequest& request, SearchState& state);

/// All that one or more searches of the puzzle's start know. It is finished if that settles every
/// opener. Nothing is searched.
SearchState merge(const Puzzle& puzzle, const SearchRequest& request,
                  std::span<const SearchState> states);

}  // namespace motus::exact
