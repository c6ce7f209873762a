#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "motus/engine.hpp"
#include "search/exact/search_state.hpp"
#include "search/guess_scorer.hpp"
#include "search/search_controls.hpp"

namespace motus {

struct PlanRequest {
  Options options;
  std::vector<ClassKey> classes;  ///< Each holds a target.
  Opening opening;                ///< For a single class. Its first word need not be listed.
  SearchControls controls;
  /// Where a proof resumes from and records its progress. `on_bounds` may read it.
  exact::SearchStates* states = nullptr;
  std::vector<Plan> start_from;  ///< Trees to improve on, for some of the classes.
  Shard shard;
  bool only_reports = false;  ///< Give what `states` knows, and search nothing.
};

struct Plans {
  std::vector<Plan> classes;  ///< In the order of the request.
  int tries = 0;              ///< Those of the options, or the fewest that suffice.
  std::int64_t nodes = 0;
  bool cut_short = false;
  std::int64_t open_openers = 0;
};

struct AdviceRequest {
  Options options;
  std::size_t top = 1;  ///< At least 1.
  SearchControls controls;
};

/// A row of the one table of strategies.
struct StrategyRow {
  StrategyInfo info;

  /// How it scores a single guess: to play it, or to preselect openers.
  Criterion criterion;

  /// Adds the suggestions for the start of a puzzle that has a target.
  void (*suggest)(const Puzzle&, const AdviceRequest&, Advice&);

  /// A tree for each class. Throws `no_answer` on a proof that one cannot always be won.
  Plans (*plan)(const Lexicon&, const PlanRequest&);
};

/// Throws `Error` for a number that is no enumerator.
StrategyRow strategy_row(Strategy strategy);

/// The same, unless the caller has a strategy of its own.
StrategyRow strategy_row(const Options& options);

}  // namespace motus
