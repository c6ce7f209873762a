#include "engine/quick_search.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "motus/files.hpp"
#include "search/builder.hpp"
#include "search/exact/prover.hpp"
#include "search/ranking.hpp"

namespace motus {
namespace {

constexpr std::size_t kMostTargetsSearched = 600;
constexpr std::size_t kMostPairsSearched = 8'000'000;
constexpr std::size_t kQuickSearchBytes = 128 * kMebibyte;

// A node scans every guess, so a long list gets fewer.
constexpr std::size_t kGuessesScanned = 100'000'000;
constexpr std::size_t kShortList = 4'000;

}  // namespace

QuickSearch::QuickSearch(const Puzzle& puzzle, const Progress& progress)
    : puzzle_(puzzle),
      progress_(progress),
      nodes_left_(static_cast<std::int64_t>(
          kGuessesScanned / std::max<std::size_t>(puzzle.coverage().probes, kShortList))) {}

std::optional<QuickSearch::Result> QuickSearch::find(const Position& position, Goal goal,
                                                     std::optional<WordId> first) {
  const std::size_t words = puzzle_.words().size();
  const std::size_t targets = position.targets.size();
  const auto probes = static_cast<std::size_t>(puzzle_.coverage().probes);
  if (targets > kMostTargetsSearched || targets * probes > kMostPairsSearched) return std::nullopt;
  nodes_left_ -= std::ssize(position.targets);  // For the table of verdicts.
  if (nodes_left_ <= 0) return std::nullopt;

  std::vector<WordId> opening;
  if (first) opening.push_back(*first);
  // Only a search of limited width counts losses, so this one is as wide as the list.
  const exact::SearchRequest request{.width = goal == Goal::fewest_losses ? words : 0,
                                     .opening = puzzle_.words_of(opening),
                                     .any_win = goal == Goal::any_win,
                                     .memory_bytes = kQuickSearchBytes,
                                     .max_nodes = nodes_left_,
                                     .progress = progress_};
  const auto choose = [&](const Position& next) {
    return best_guess(puzzle_, next, Criterion::entropy, progress_);
  };
  exact::SearchState state;
  run_on_threads(1, [&] {
    state = exact::first_state(puzzle_, position,
                               build_tree(puzzle_, position, choose, opening, progress_));
    exact::improve(puzzle_, position, request, state);
  });
  progress_.throw_if_stopped();
  nodes_left_ -= state.nodes;
  const bool always_wins = statistics_of(state.tree, position.tries).failures == 0;
  return Result{std::move(state.tree), state.finished, always_wins};
}

}  // namespace motus
