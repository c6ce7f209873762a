#include "analysis/comparison.hpp"

#include <algorithm>
#include <exception>

#include "analysis/games.hpp"
#include "solve/merit.hpp"
#include "solve/ranking.hpp"

namespace motus {
namespace {

// In the order of the targets, which every entrant shares.
std::vector<std::uint16_t> guess_counts(const Plans& plans) {
  std::vector<std::uint16_t> counts;
  for (const Plan& plan : plans.classes) {
    for (const GamePath& game : games_of(plan.root)) {
      counts.push_back(static_cast<std::uint16_t>(game.size()));
    }
  }
  return counts;
}

Showing showing_of(const Entrant& entrant, const Plans& plans, const Lexicon& lexicon,
                   const PlanRequest& request) {
  Showing showing{.entrant = entrant,
                  .statistics = plans.statistics(),
                  .proven = plans.proven(),
                  .lower_bound = plans.lower_bound()};
  if (request.settings.prior == Prior::frequency) {
    showing.weighted_mean = weighted_mean(plans, lexicon);
  }
  if (entrant.opener) {
    const Puzzle puzzle(lexicon, request.settings, request.classes.front(), {}, entrant.opener);
    const Merit merit(puzzle, puzzle.start(), Strategy::entropy);
    showing.bits = merit.describe(*puzzle.find(*entrant.opener)).bits;
  }
  return showing;
}

auto standing_of(const Showing& showing) {
  return std::pair(showing.weighted_mean.value_or(showing.statistics.mean()),
                   showing.statistics.failures);
}

void rank_showings(std::vector<Showing>& showings,
                   const std::vector<std::vector<std::uint16_t>>& counts) {
  std::vector<std::size_t> order(showings.size());
  for (std::size_t i = 0; i < order.size(); ++i) order[i] = i;
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return standing_of(showings[i]); });
  const std::vector<std::uint16_t>& best = counts[order.front()];
  int rank = 0;
  for (const std::size_t index : order) {
    Showing& showing = showings[index];
    showing.rank = ++rank;
    for (std::size_t target = 0; target < best.size(); ++target) {
      if (counts[index][target] < best[target]) ++showing.quicker;
      if (counts[index][target] > best[target]) ++showing.slower;
    }
  }
}

}  // namespace

Comparison compare(const Lexicon& lexicon, PlanRequest request, std::span<const Entrant> entrants,
                   std::chrono::steady_clock::time_point start) {
  using Clock = std::chrono::steady_clock;
  const std::optional<Clock::time_point> deadline = request.controls.deadline;
  Comparison result;
  std::vector<std::vector<std::uint16_t>> counts;
  std::exception_ptr refusal;
  std::size_t leader = 0;
  for (const Entrant& entrant : entrants) {
    request.settings.strategy = entrant.strategy;
    request.opener = entrant.opener;
    if (deadline) request.controls.deadline = *deadline + (Clock::now() - start);
    Plans plans;
    try {
      plans = make_plans(lexicon, request);
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::no_answer) throw;
      refusal = std::current_exception();
      result.cannot_win.push_back(entrant);
      continue;
    }
    result.showings.push_back(showing_of(entrant, plans, lexicon, request));
    counts.push_back(guess_counts(plans));
    if (counts.size() == 1 ||
        standing_of(result.showings.back()) < standing_of(result.showings[leader])) {
      leader = counts.size() - 1;
      result.best = std::move(plans);
    }
    if (request.controls.progress.stop_requested()) break;
  }
  if (!counts.empty()) {
    rank_showings(result.showings, counts);
  } else if (refusal) {
    std::rethrow_exception(refusal);
  }
  return result;
}

std::vector<Entrant> promising_openers(const Lexicon& lexicon, const Settings& settings,
                                       ClassKey key, std::size_t count) {
  const Puzzle puzzle(lexicon, settings, key);
  const Strategy measure =
      settings.strategy == Strategy::minimax ? Strategy::minimax : Strategy::entropy;
  std::vector<Entrant> entrants;
  for (const WordId id : rank_guesses(puzzle, puzzle.start(), measure, count)) {
    entrants.push_back({settings.strategy, puzzle.word(id)});
  }
  return entrants;
}

}  // namespace motus
