#pragma once

#include <vector>

#include "motus/evaluation.hpp"
#include "search/exact/opening_search.hpp"

namespace motus {

/// Finds the openings of each class, with the checkpoints of `controls`, and then compares them.
Evaluation rank_fixed_openings(const Lexicon& lexicon, const Options& options,
                               const std::vector<ClassKey>& classes, exact::OpeningRequest request,
                               const Controls& controls);

}  // namespace motus
