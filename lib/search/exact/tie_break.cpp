#include "search/exact/tie_break.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

namespace motus::exact {

WorstCase WorstCase::of(const Node& tree) {
  WorstCase worst;
  for_each_game(tree, [&](const auto& path) { worst.add({static_cast<int>(path.size()), 1}); });
  return worst;
}

void WorstCase::add(WorstCase other) {
  if (other.guesses == guesses) games += other.games;
  if (other.guesses > guesses) *this = other;
}

TieBreak::Choice TieBreak::solve(const Problem& problem, int longest) const {
  const CacheEntry known = search_.solve(problem, kLoss);
  if (std::min(problem.size(), problem.tries) < longest) return {{}, known.guess};

  const Problem bounded{problem.targets, problem.tries, problem.clues, known.most_parts};
  Split split(scanner_, bounded);
  Parts first(split.by(known.guess));
  Choice best{worst_after(split, first, longest, {std::numeric_limits<int>::max()}), known.guess};
  // Guesses that tell all the targets apart, at the same cost, have the same worst case. Otherwise
  // each guess above two a target is a game of three, at best.
  const Cost thirds = scanner_.table().weighted() ? 0 : known.cost - Cost{2} * problem.size();
  const WorstCase least{3, thirds};
  if (best.worst <= least) return best;
  // Where thousands of guesses tie, one of the first is nearly always as good as can be.
  constexpr std::size_t kFirstFew = 8;
  for (std::size_t next = 0; const std::size_t most : {kFirstFew, Scanner::kAll}) {
    const std::vector<Candidate> candidates =
        scanner_.candidates(bounded, known.cost + 1 - known.tie_gap, most);
    for (; next < candidates.size(); ++next) {
      const Guess guess = candidates[next].guess;
      split.by(guess);
      if (WorstCase{3, split.collisions()} >= best.worst) continue;
      if (!split.is_new() || guess == known.guess) continue;
      Parts parts(split);
      if (search_.solve_parts(parts, known.cost + 1) > known.cost) continue;
      const WorstCase worst = worst_after(split, parts, longest, best.worst);
      if (worst < best.worst) best = {worst, guess};
      if (best.worst <= least) return best;
    }
    if (next < kFirstFew) break;
  }
  return best;
}

// Exact if it is below `limit`.
WorstCase TieBreak::worst_after(const Split& split, Parts& parts, int longest,
                                WorstCase limit) const {
  WorstCase worst;
  const auto add = [&](int guesses, std::int64_t games) {
    if (guesses >= longest && games > 0) worst.add({guesses, games});
  };
  int pairs = split.collisions();
  if (pairs == 0) add(2, split.other_targets());
  for (const Parts::Open& part : parts.open()) pairs -= part.problem.size() - 1;
  add(3, pairs);
  for (const Parts::Open& part : std::views::reverse(parts.open())) {
    if (worst >= limit) break;
    const WorstCase own = solve(part.problem, longest - 1).worst;
    add(own.guesses + 1, own.games);
  }
  return worst;
}

}  // namespace motus::exact
