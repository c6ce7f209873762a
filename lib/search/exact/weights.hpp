#pragma once

#include <vector>

#include "search/exact/search_state.hpp"
#include "search/puzzle.hpp"

namespace motus::exact {

/// The weights of a puzzle's targets as whole numbers, so that sums and ties are exact. They are
/// scaled by the power of two that brings their sum just under 2^36, which leaves counts of words
/// in their exact ratios, and rounded to at least 1. Equal weights are all 1. Each puzzle keeps
/// its own, as `whole_weights()`.
class Weights {
 public:
  explicit Weights(const Puzzle& puzzle);

  Cost of(WordId target) const { return weights_.empty() ? 1 : weights_[target]; }

  /// Of the targets of the puzzle's start.
  Cost total() const { return total_; }

  Cost cost_of(const Node& tree, int tries) const;

  /// The weight of the targets that take more than the tries.
  Cost lost_by(const Node& tree, int tries) const;

  /// By the objective of `state`.
  Cost cost_in(const SearchState& state, const Node& tree) const;

  /// What a position costs at least: as if its heaviest target told all the others apart.
  Cost least_cost_of(const Position& position) const;

 private:
  const Puzzle& puzzle_;
  std::vector<Cost> weights_;  ///< By word.
  Cost total_;
};

}  // namespace motus::exact
