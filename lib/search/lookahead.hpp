#pragma once

#include <span>

#include "search/exact/prover.hpp"
#include "search/strategies.hpp"

/// The exact search, kept to a few guesses in each position. Under a prior, and for advice within a
/// vocabulary, the bounded search takes its place.
namespace motus {

void suggest_by_lookahead(const Puzzle& puzzle, const AdviceRequest& request, Advice& advice);
Plans plan_by_lookahead(const Lexicon& lexicon, const PlanRequest& request);

/// The `count` best that it finds, best first.
std::vector<WordId> openers_by_lookahead(const Puzzle& puzzle, std::size_t count,
                                         const SearchControls& controls);

/// The suggestions for the guesses that a search ranked, with their mean costs.
std::vector<Suggestion> suggestions_of(const Puzzle& puzzle,
                                       std::span<const exact::RankedOpener> guesses);

}  // namespace motus
