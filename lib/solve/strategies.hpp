#pragma once

#include <optional>
#include <vector>

#include "solve/exact/prover.hpp"
#include "solve/search_controls.hpp"

/// The strategies that need no proof, for one position.
namespace motus {

/// The tree of `entropy`, `minimax` or `lookahead`.
Node play_out(const Puzzle& puzzle, const Position& position, Strategy strategy,
              std::optional<WordId> first_guess, const SearchControls& controls = {});

/// The best `wanted` guesses by `lookahead`, and the tree of the first.
struct Lookahead {
  std::vector<exact::RankedOpener> guesses;
  Node tree;
};
Lookahead look_ahead(const Puzzle& puzzle, const Position& position,
                     std::optional<WordId> first_guess, std::size_t wanted,
                     const SearchControls& controls);

/// Throws `Error` for settings that make no sense together.
void require_valid(const Settings& settings);

}  // namespace motus
