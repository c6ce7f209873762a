#include "search/exact/weights.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace motus::exact {

Weights::Weights(const Puzzle& puzzle)
    : puzzle_(puzzle), total_(std::ssize(puzzle.start().targets)) {
  if (!puzzle.weighted()) return;
  const std::vector<WordId>& targets = puzzle.start().targets;
  // In two steps, so that a sum of huge weights cannot overflow.
  double heaviest = 0;
  for (const WordId target : targets) heaviest = std::max(heaviest, puzzle.weight(target));
  const int unit = std::ilogb(heaviest);
  double sum = 0;
  for (const WordId target : targets) sum += std::ldexp(puzzle.weight(target), -unit);
  constexpr int kBits = 36;
  const int shift = kBits - 1 - std::ilogb(sum) - unit;

  weights_.resize(puzzle.words().size());
  Cost divisor = 0;
  for (const WordId target : targets) {
    weights_[target] = std::max<Cost>(std::llround(std::ldexp(puzzle.weight(target), shift)), 1);
    divisor = std::gcd(divisor, weights_[target]);
  }
  total_ = 0;
  for (const WordId target : targets) total_ += weights_[target] /= divisor;
}

Cost Weights::cost_of(const Node& tree, int tries) const {
  Cost cost = 0;
  for_each_game(tree, [&](const std::vector<const Node*>& path) {
    const Cost weight = weights_.empty() ? 1 : weights_[*puzzle_.find(path.back()->guess)];
    cost += weight * std::ssize(path) + (std::ssize(path) > tries ? kLoss : 0);
  });
  return cost;
}

Cost Weights::lost_by(const Node& tree, int tries) const {
  Cost lost = 0;
  for_each_game(tree, [&](const std::vector<const Node*>& path) {
    if (std::ssize(path) > tries) lost += of(*puzzle_.find(path.back()->guess));
  });
  return lost;
}

Cost Weights::cost_in(const SearchState& state, const Node& tree) const {
  const Cost lost = state.most_wins ? lost_by(tree, state.tries) : 0;
  return lost > 0 ? kLoss + lost : cost_of(tree, state.tries);
}

Cost Weights::least_cost_of(const Position& position) const {
  Cost sum = 0;
  Cost heaviest = 0;
  for (const WordId target : position.targets) {
    sum += of(target);
    heaviest = std::max(heaviest, of(target));
  }
  return cost_without_collisions(static_cast<int>(position.targets.size()), sum, heaviest,
                                 position.tries);
}

}  // namespace motus::exact
