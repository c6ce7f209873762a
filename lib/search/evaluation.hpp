#pragma once

#include <span>
#include <vector>

#include "search/strategies.hpp"

namespace motus {

/// Works out the figures of some trees. The lexicon's targets are those that they play.
Evaluation evaluation_of(const Lexicon& lexicon, const Options& options, Plans plans);

/// The mean of `costs`, one for each of `targets`, when those are drawn by the lexicon's weights.
double weighted_mean(const std::vector<Word>& targets, const std::vector<double>& costs,
                     const Lexicon& lexicon);

}  // namespace motus
