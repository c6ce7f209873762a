// The steps of `OpenerSearch` under `most_wins`, while its tree still loses a word.

#include <algorithm>
#include <array>

#include "base/parallel.hpp"
#include "search/builder.hpp"
#include "search/exact/opener_search.hpp"
#include "search/ranking.hpp"

namespace motus::exact {
namespace {

// Ever fewer openers, each searched ever more widely.
struct Heat {
  std::size_t openers;
  std::size_t width;
};
constexpr std::array<Heat, 3> kHeats{{{1024, 2}, {128, 8}, {16, 64}}};

}  // namespace

void OpenerSearch::lose_less(std::vector<std::size_t>& ranks) {
  // With three tries, an exact answer is as quick as an estimate.
  if (root_.tries > 3) run_heats(ranks);
  if (wins()) return;
  if (const Cost lost = losses_.lost_in_families(root_, kLoss); lost > 0) {
    for (std::size_t rank = 0; rank < order_.size(); ++rank) raise_lower_bound(rank, kLoss + lost);
  }
  if (open_limit(incumbent_rank())) mend_incumbent(losses_);
}

// To rule an opener out takes the longer, the more the incumbent loses. So narrow searches first
// look for a good one, and put the openers in order of what they lose.
void OpenerSearch::run_heats(std::vector<std::size_t>& ranks) {
  std::vector<Cost> scores(table_.guess_count(), kLoss);
  const auto sort_first = [&](std::size_t count) {
    std::ranges::stable_sort(std::span(ranks).first(count), {},
                             [&](std::size_t rank) { return scores[guess_of(rank)]; });
  };
  if (request_.opening.empty()) {
    Cost place = 0;
    for (const Guess guess : wins_.likely_guesses(root_, Scanner::kAll, root_.size() - 2))
      scores[guess] = place++;
    sort_first(ranks.size());
  }
  for (const auto& [openers, width] : kHeats) {
    LossSearch narrow(scanner_, wins_, width, cache_bytes_ / 8);
    mend_incumbent(narrow);
    const std::size_t count = request_.opening.empty() ? std::min(openers, ranks.size()) : 0;
    parallel_in_order(count, [&](std::size_t i) {
      const std::size_t rank = ranks[i];
      const Cost limit = open_limit(rank).value_or(0);
      scores[guess_of(rank)] = kLoss;
      if (limit <= kLoss) return;
      const Cost lost = scores[guess_of(rank)] = narrow.cost_with(root_, guess_of(rank), kLoss);
      if (kLoss + lost >= limit) return;
      const Node tree = losing_tree(narrow, position_, {&order_[rank], 1});
      const std::scoped_lock lock(mutex_);
      offer_tree(puzzle_, tree, state_);
    });
    if (wins()) return;
    sort_first(count);
  }
}

// In place, a branch at a time, so that a search cut short still has something to show.
void OpenerSearch::mend_incumbent(LossSearch& losses) {
  const std::size_t rank = incumbent_rank();
  const std::vector<Subtree> branches = incumbent_branches();
  // What the kept guesses lose themselves, plus the least for each branch that is done.
  Cost least = weights_.lost_by(state_.tree, position_.tries);
  for (const auto& [next, node] : branches) least -= weights_.lost_by(*node, next.tries);

  const auto size_of = [&](std::size_t i) { return branches[i].position.targets.size(); };
  parallel_largest_first(branches.size(), size_of, [&](std::size_t i) {
    const auto& [next, node] = branches[i];
    Node other = losing_tree(losses, next, {});
    const Cost lost = weights_.lost_by(other, next.tries);
    const std::scoped_lock lock(mutex_);
    if (losses.proves() || lost < weights_.lost_by(*node, next.tries))
      replace(branches[i], std::move(other));
    least += lost;
    if (losses.proves() && least > 0)
      opener(rank).lower_bound = std::max(opener(rank).lower_bound, kLoss + least);
  });
  if (losses.proves() && !wins()) place(state_.cost, rank, state_.tree);
}

// Where a proof finds that nothing is lost, it plays for the least total. Past the last try, it
// plays as `entropy`.
Node OpenerSearch::losing_tree(LossSearch& losses, const Position& position,
                               std::span<const WordId> opening) {
  const auto choose = [&](const Position& next) {
    if (next.tries < 1) return best_guess(puzzle_, next, Criterion::entropy);
    const std::vector<Target> targets = table_.targets_of(next.targets);
    const Problem problem = scanner_.problem_of(next, targets);
    const CacheEntry known = losses.solve(problem);
    const bool is_won = known.cost == 0 && losses.proves();
    return table_.word_of_guess(is_won ? search_.solve(problem, kLoss).guess : known.guess);
  };
  return build_tree(puzzle_, position, choose, opening);
}

}  // namespace motus::exact
