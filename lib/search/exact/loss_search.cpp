#include "search/exact/loss_search.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace motus::exact {
namespace {

CacheEntry loses_exactly(Cost lost, Guess guess) {
  return {lost, guess, 0, CacheEntry::Status::solved};
}

}  // namespace

CacheEntry LossSearch::solve(const Problem& problem, Cost limit) {
  return raise(problem, quick_bound(problem), limit);
}

// What needs no scan of the guesses.
CacheEntry LossSearch::quick_bound(const Problem& problem) {
  const Targets targets = problem.targets;
  if (problem.size() <= problem.tries || problem.tries < 2) {
    const int named = std::clamp(problem.tries, 0, problem.size());
    return loses_exactly(table_.weight_of(targets.subspan(named)),
                         table_.guess_of_target(targets[0]));
  }
  CacheEntry known = cache_for(problem).find(problem).value_or(CacheEntry());
  if (problem.tries == 2 && problem.size() > problem.most_parts)
    known.cost = std::max(known.cost, table_.weight_of(targets.subspan(problem.most_parts)));
  return known;
}

CacheEntry LossSearch::raise(const Problem& problem, CacheEntry known, Cost limit) {
  if (known.solved() || known.cost >= limit) return known;
  known = problem.tries == 2 ? scan(problem, limit) : search(problem, known, limit);
  cache_for(problem).learn(problem, known);
  return known;
}

CacheEntry LossSearch::scan(const Problem& problem, Cost limit) const {
  CacheEntry best{limit};
  scanner_.scan_weights(problem, limit - 1, [&](Guess guess, Cost collisions) {
    best = loses_exactly(collisions, guess);
    return collisions - 1;
  });
  return best;
}

CacheEntry LossSearch::search(Problem problem, CacheEntry known, Cost limit) {
  // Step 1. Bound the position.
  Cost lower_bound = known.cost;
  if (proves()) {
    if (lower_bound == 0) {
      const CacheEntry won = wins_.solve(problem);
      if (won.solved()) return loses_exactly(0, won.guess);
      lower_bound = table_.weight_of(problem.targets.back());
    }
    if (lower_bound < limit) lower_bound = std::max(lower_bound, lost_in_families(problem, limit));
    if (lower_bound >= limit) return {lower_bound};
    // Under a prior a part may play a target that the position may not.
    if (!table_.weighted()) problem.most_parts = wins_.most_parts_of(problem);
  }

  // Step 2. Try the guesses, from those that leave the fewest pairs of targets together.
  CacheEntry best{limit};
  Split split(scanner_, problem);
  std::size_t tried = 0;
  for (const Guess guess : wins_.likely_guesses(problem, 8 * width_, problem.size() - 2)) {
    split.by(guess);
    if (!split.is_new()) continue;
    Parts parts(split);
    const Cost lost = solve_parts(parts, best.cost);
    if (lost < best.cost) best = loses_exactly(lost, guess);
    if (best.cost <= lower_bound || ++tried == width_) break;
  }
  return best;
}

// Targets that are added to a position never lower what its own targets lose. So the losses of
// disjoint subsets add up, unless the subsets may play fewer words than the position.
Cost LossSearch::lost_in_families(const Problem& problem, Cost limit) {
  if (problem.tries < 3 || scanner_.is_restricted()) return 0;
  Cost lost = 0;
  std::set<Target> counted;
  for (std::vector<Target>& family : wins_.families().among(problem.targets, problem.tries)) {
    std::erase_if(family, [&](Target target) { return counted.contains(target); });
    if (family.empty() || family.size() == problem.targets.size()) continue;
    const Cost own = solve({family, problem.tries, problem.clues, problem.most_parts}).cost;
    if (own > 0) counted.insert(family.begin(), family.end());
    lost += own;
    if (lost >= limit) break;
  }
  return lost;
}

// For parts with two tries or more, where one or two targets are never lost. The largest lose most.
Cost LossSearch::solve_parts(Parts& parts, Cost limit) {
  scanner_.poll();
  Cost lost = 0;
  for (Parts::Open& part : std::views::reverse(parts.open())) {
    part.known = quick_bound(part.problem);
    lost += part.known.cost;
    if (lost >= limit) return lost;
  }
  for (const Parts::Open& part : std::views::reverse(parts.open())) {
    lost -= part.known.cost;
    lost += raise(part.problem, part.known, limit - lost).cost;
    if (lost >= limit) break;
  }
  return lost;
}

Cost LossSearch::cost_with(const Problem& problem, Guess guess, Cost limit) {
  if (problem.tries == 2) return table_.weigh_collisions(problem.targets, guess, 0, limit);
  if (problem.tries < 2) {
    return table_.weight_of(problem.targets) -
           (problem.tries == 1 ? table_.weight_among(guess, problem.targets) : 0);
  }
  Split split(scanner_, problem);
  Parts parts(split.by(guess));
  return solve_parts(parts, limit);
}

}  // namespace motus::exact
