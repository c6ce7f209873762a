#pragma once

#include <functional>
#include <span>

#include "base/progress.hpp"
#include "search/puzzle.hpp"
#include "search/tree.hpp"

namespace motus {

/// A strategy: the guess for a position of two targets or more. It is called from several threads.
using Chooser = std::function<WordId(const Position&)>;

/// Plays `opening`, then follows `choose` through every verdict until each target is found, past
/// the last try if need be. Throws `Error` where hard mode forbids a word of the opening.
Node build_tree(const Puzzle& puzzle, const Position& position, const Chooser& choose,
                std::span<const WordId> opening = {}, const Progress& progress = {});

}  // namespace motus
