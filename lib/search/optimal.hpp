#pragma once

#include <span>

#include "search/strategies.hpp"

/// The exact search over every guess, which makes a proof.
namespace motus {

void suggest_optimally(const Puzzle& puzzle, const AdviceRequest& request, Advice& advice);
Plans plan_optimally(const Lexicon& lexicon, const PlanRequest& request);

struct OpenerRanking {
  Plan best;                  ///< Its claim covers every opener.
  std::vector<Plan> openers;  ///< Best first. Each claim covers that opener.
  std::int64_t nodes = 0;
};

/// The `count` best of all openers, if `best` is proven. Those that cannot always win have a rank
/// only under `most_wins`.
OpenerRanking rank_optimally(const Puzzle& puzzle, std::size_t count, bool most_wins,
                             const SearchControls& controls);

/// The error for a class that cannot always be won, by any strategy or by one with these openings.
Error no_strategy_error(ClassKey key, int tries, const Coverage& coverage,
                        std::span<const Opening> openings, const Alphabet& alphabet);

}  // namespace motus
