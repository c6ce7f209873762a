#pragma once

#include "search/strategies.hpp"

namespace motus {

/// The trees of a caller's own strategy. Throws `Error` if it plays an illegal guess, or never
/// ends.
Plans plan_custom(const Lexicon& lexicon, const PlanRequest& request,
                  const CustomStrategy& strategy);

}  // namespace motus
