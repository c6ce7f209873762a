#include "search/exact/loss_search.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace motus::exact {
namespace {

CacheEntry loses_exactly(Cost lost, Guess guess) {
  return {lost, guess, 0, CacheEntry::Status::solved};
}

constexpr std::size_t kLikelyGuesses = 8;

}  // namespace

// Where a proof is long enough to be kept, and holds for any position with these targets.
bool LossSearch::is_worth_keeping(const Problem& problem) const {
  constexpr int kLarge = 100;
  return proves() && problem.tries == 3 && problem.size() >= kLarge && problem.clues == nullptr &&
         !scanner_.is_restricted();
}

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
  if (!known.solved() && is_worth_keeping(problem))
    known.cost = std::max(known.cost, lost_in_three_.lost_within(targets, kLoss));
  return known;
}

CacheEntry LossSearch::raise(const Problem& problem, CacheEntry known, Cost limit) {
  if (known.solved() || known.cost >= limit) return known;
  known = problem.tries == 2 ? scan(problem, limit) : search(problem, known.cost, limit);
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

CacheEntry LossSearch::search(const Problem& problem, Cost lower_bound, Cost limit) {
  if (!proves()) return try_guesses(problem, lower_bound, limit, width_);

  // Step 1. Whether it is always won. With three tries, a proof of loss waits until it is needed.
  const Cost lightest = table_.weight_of(problem.targets.back());
  if (lower_bound == 0) {
    const bool waits = problem.tries == 3 && limit > lightest;
    const CacheEntry won = wins_.solve(problem, waits ? 1 : WinSearch::kLevels);
    if (won.solved()) return loses_exactly(0, won.guess);
    if (won.cost >= kLoss) lower_bound = lightest;
  }

  // Step 2. What its subsets lose.
  if (lower_bound < limit) lower_bound = std::max(lower_bound, lost_in_families(problem, limit));
  if (lower_bound >= limit) return {lower_bound};
  if (is_worth_keeping(problem) && usual_targets_lose(problem, limit)) return {limit};

  // Step 3. Every guess.
  const CacheEntry best = try_guesses(problem, lower_bound, limit, Scanner::kAll);
  if (best.cost > 0 && is_worth_keeping(problem)) lost_in_three_.add(problem.targets, best.cost);
  return best;
}

// A subset is quicker to search, and is found again in more positions. It is searched only where
// its likely guesses all reach the limit.
bool LossSearch::usual_targets_lose(const Problem& problem, Cost limit) {
  constexpr int kFewest = 160;
  for (int count = kFewest; count < problem.size(); count += count / 5) {
    const std::vector<Target> usual = lost_in_three_.most_usual(problem.targets, count);
    const Problem subset{usual, problem.tries, nullptr, problem.most_parts};
    const Cost ample = limit + limit / 4;
    if (try_guesses(subset, ample - 1, ample, kLikelyGuesses).cost < ample) continue;
    if (try_guesses(subset, limit - 1, limit, Scanner::kAll).cost < limit) continue;
    lost_in_three_.add(usual, limit);
    return true;
  }
  return false;
}

// Stops at a guess that loses `enough` or less.
CacheEntry LossSearch::try_guesses(Problem problem, Cost enough, Cost limit, std::size_t width) {
  CacheEntry best{limit};
  Split split(scanner_, problem);
  const auto attempt = [&](Guess guess) {
    split.by(guess);
    if (!split.is_new()) return false;
    Parts parts(split);
    const Cost lost = solve_parts(parts, best.cost);
    if (lost < best.cost) best = loses_exactly(lost, guess);
    return true;
  };
  const std::size_t likely = width == Scanner::kAll ? kLikelyGuesses : width;
  std::size_t tried = 0;
  for (const Guess guess : wins_.likely_guesses(problem, 8 * likely, problem.size() - 2)) {
    if (attempt(guess)) ++tried;
    if (best.cost <= enough || tried == likely) break;
  }
  if (width != Scanner::kAll || best.cost <= enough) return best;

  // In the table's order, neighbours share its cache lines.
  std::vector<Guess> guesses;
  int fewest_collisions = problem.size();
  scanner_.scan(problem, problem.size() - 2, [&](Guess guess, int collisions) {
    guesses.push_back(guess);
    fewest_collisions = std::min(fewest_collisions, collisions);
    return problem.size() - 2;
  });
  // Under a prior a part may play a target that the position may not.
  if (!table_.weighted()) problem.most_parts = problem.size() - fewest_collisions;
  const Cost lightest = table_.weight_of(problem.targets.back());
  for (const Guess guess : guesses) {
    if (best.cost == lightest) {  // Only a win does better, and that has a quicker search.
      const CacheEntry won = wins_.solve(problem);
      return won.solved() ? loses_exactly(0, won.guess) : best;
    }
    attempt(guess);
    if (best.cost <= enough) break;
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
  constexpr int kSeldomLoses = 12;  // Smaller parts are not worth looking up beforehand.
  Cost lost = 0;
  for (Parts::Open& part : std::views::reverse(parts.open())) {
    part.known = part.problem.size() > kSeldomLoses ? quick_bound(part.problem) : CacheEntry();
    lost += part.known.cost;
    if (lost >= limit) return lost;
  }
  for (Parts::Open& part : std::views::reverse(parts.open())) {
    lost -= part.known.cost;
    if (part.problem.size() <= kSeldomLoses) part.known = quick_bound(part.problem);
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
