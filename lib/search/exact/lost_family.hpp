#pragma once

#include "search/puzzle.hpp"

namespace motus::exact {

/// Whether one of the largest families of a large position cannot be won even alone, with any word.
/// That proves the position lost, and needs no table of all its targets. False proves nothing.
bool has_lost_family(const Puzzle& puzzle, const Position& position);

}  // namespace motus::exact
