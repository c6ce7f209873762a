#pragma once

#include <span>
#include <vector>

#include "motus/engine.hpp"

namespace motus {

/// Every word of `targets` is in one. The largest come first, then the order is that of the
/// verdicts.
std::vector<Group> groups_of(std::span<const Word> targets, std::span<const Word> guesses);

/// The entropy of the verdicts of a whole opening. `weights` are those of the targets.
double bits_of(std::span<const Word> opening, std::span<const Word> targets,
               std::span<const double> weights);

}  // namespace motus
