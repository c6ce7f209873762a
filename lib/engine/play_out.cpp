#include "engine/play_out.hpp"

#include <algorithm>

#include "search/ranking.hpp"
#include "search/tree.hpp"

namespace motus {

GameSums play_out(const Puzzle& puzzle, const Position& position, const Progress& progress) {
  const double weight = weight_of(puzzle, position);
  if (position.tries <= 0) return {weight, weight};
  GameSums sums{weight, 0};
  if (position.targets.size() == 1) return sums;
  progress.throw_if_stopped();
  const WordId guess = position.tries == 1
                           ? likeliest_target(puzzle, position)
                           : best_guess(puzzle, position, Criterion::entropy, progress);
  for (const Branch& branch : puzzle.branches(position, guess)) {
    sums += play_out(puzzle, branch.position, progress);
  }
  return sums;
}

GameSums sums_of(const Puzzle& puzzle, const Node& tree, int tries) {
  GameSums sums;
  for_each_game(tree, [&](const std::vector<const Node*>& path) {
    const double weight = puzzle.weight(*puzzle.find(path.back()->guess));
    const auto guesses = static_cast<int>(path.size());
    sums += {weight * std::min(guesses, tries + 1), guesses > tries ? weight : 0};
  });
  return sums;
}

}  // namespace motus
