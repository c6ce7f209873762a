#pragma once

#include "search/strategies.hpp"

/// A caller's own strategy, which is `Options::own`. These throw `Error` if it plays an illegal
/// guess, or never ends.
namespace motus {

void suggest_by_own(const Puzzle& puzzle, const AdviceRequest& request, Advice& advice);
Plans plan_by_own(const Lexicon& lexicon, const PlanRequest& request);

}  // namespace motus
