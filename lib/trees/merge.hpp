#pragma once

#include <optional>
#include <span>
#include <string>

#include "search/strategies.hpp"

namespace motus {

/// Joins the checkpoints at `paths`, which must all be of this search, and gives what they prove
/// together. It searches nothing. The checkpoint at `saved` is joined too, and gets the result.
Plans merge_checkpoints(const Lexicon& lexicon, PlanRequest request,
                        std::span<const std::string> paths,
                        const std::optional<std::string>& saved);

}  // namespace motus
