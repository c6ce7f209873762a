#include "solve/advisor.hpp"

#include <algorithm>

#include "solve/merit.hpp"
#include "solve/ranking.hpp"
#include "solve/strategies.hpp"

namespace motus {
namespace {

using exact::RankedOpener;

SearchBounds bounds_of(const exact::Standing& standing) {
  const exact::Cost cost = exact::cost_of(standing.tree, standing.tries);
  return {cost < exact::kLoss ? std::optional(cost) : std::nullopt, standing.floor % exact::kLoss,
          standing.tries};
}

std::vector<RankedOpener> prove_best(const Puzzle& puzzle, std::size_t top,
                                     const SearchControls& controls, Counsel& result) {
  Position position = puzzle.start();
  const Node greedy = play_out(puzzle, position, Strategy::entropy, {}, {{controls.progress.stop}});
  exact::Standing standing;
  exact::Task task{.wanted = top,
                   .memory_bytes = controls.memory_bytes,
                   .deadline = controls.deadline,
                   .progress = controls.progress};
  if (controls.on_bounds) task.on_tick = [&] { controls.on_bounds(bounds_of(standing)); };

  std::vector<RankedOpener> best;
  result.advice.proven = true;
  if (controls.fewest_tries) position.tries = 1;
  for (;; ++position.tries) {
    standing = exact::first_standing(puzzle, position, greedy);
    best = exact::improve(puzzle, position, task, standing);
    result.advice.proven = result.advice.proven && standing.finished;
    if (!controls.fewest_tries || bounds_of(standing).best) break;
  }
  result.tries_left = position.tries;
  result.cannot_always_win = standing.floor >= exact::kLoss;
  if (result.cannot_always_win) return {};
  result.bounds = bounds_of(standing);
  if (best.empty()) {
    best.push_back(
        {*puzzle.find(standing.tree.guess), exact::cost_of(standing.tree, position.tries)});
  }
  return best;
}

}  // namespace

Counsel counsel(const Puzzle& puzzle, Strategy strategy, std::size_t top,
                const SearchControls& controls) {
  const Position& position = puzzle.start();
  Counsel result{
      {puzzle.words_of(position.targets), {}, puzzle.widened(), false, puzzle.contradicting_row()},
      position.tries};
  if (position.targets.empty() || top == 0) return result;

  const Merit merit(puzzle, position, strategy);
  std::vector<Suggestion>& suggestions = result.advice.suggestions;
  if (strategy == Strategy::entropy || strategy == Strategy::minimax) {
    for (const WordId id : rank_guesses(puzzle, position, strategy, top, controls.progress)) {
      suggestions.push_back(merit.describe(id));
    }
    return result;
  }
  for (const RankedOpener& guess : strategy == Strategy::optimal
                                       ? prove_best(puzzle, top, controls, result)
                                       : look_ahead(puzzle, position, {}, top, controls).guesses) {
    suggestions.push_back(merit.describe(guess.word));
    suggestions.back().expected_guesses = static_cast<double>(guess.cost % exact::kLoss) /
                                          static_cast<double>(position.targets.size());
  }
  return result;
}

Advice advise(const Lexicon& lexicon, const Settings& settings, ClassKey key,
              const std::vector<Row>& rows, std::size_t top) {
  require_valid(settings);
  return counsel(Puzzle(lexicon, settings, key, rows), settings.strategy, top).advice;
}

}  // namespace motus
