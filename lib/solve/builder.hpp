#pragma once

#include <functional>
#include <optional>

#include "solve/puzzle.hpp"
#include "solve/tree.hpp"
#include "support/progress.hpp"

namespace motus {

/// A strategy: the guess for a position. It is called from several threads.
using Chooser = std::function<WordId(const Position&)>;

/// Follows `choose` through every verdict until each target is found, past the last try if need be.
Node build_tree(const Puzzle& puzzle, const Position& position, const Chooser& choose,
                std::optional<WordId> first_guess = std::nullopt, const Progress& progress = {});

}  // namespace motus
