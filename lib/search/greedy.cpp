#include "search/greedy.hpp"

#include "base/parallel.hpp"
#include "search/builder.hpp"
#include "search/ranking.hpp"

namespace motus {

Node greedy_tree(const Puzzle& puzzle, Criterion criterion, std::span<const WordId> opening,
                 const Progress& progress) {
  const auto choose = [&](const Position& next) {
    return best_guess(puzzle, next, criterion, progress);
  };
  return build_tree(puzzle, puzzle.start(), choose, opening, progress);
}

void suggest_greedily(const Puzzle& puzzle, const AdviceRequest& request, Advice& advice) {
  const Criterion criterion = strategy_row(request.options.strategy).criterion;
  const std::vector<WordId> best =
      rank_guesses(puzzle, puzzle.start(), criterion, request.top, request.controls.progress);
  const GuessScorer scorer(puzzle, puzzle.start(), criterion);
  for (const WordId id : best) advice.suggestions.push_back(scorer.describe(id));
}

Plans plan_greedily(const Lexicon& lexicon, const PlanRequest& request) {
  const Criterion criterion = strategy_row(request.options.strategy).criterion;
  return plan_classes(lexicon, request, [&](const Puzzle& puzzle, auto opening) {
    return greedy_tree(puzzle, criterion, opening, request.controls.progress);
  });
}

Plan plan_class(const Lexicon& lexicon, const PlanRequest& request, ClassKey key,
                const TreeMaker& make_tree) {
  const Puzzle puzzle(lexicon, request.options, key, {}, request.opening);
  if (puzzle.start().targets.empty() || puzzle.widened()) throw Error("solve.empty_class");
  std::vector<WordId> opening;
  opening.reserve(request.opening.size());
  for (const Word& word : request.opening) opening.push_back(*puzzle.find(word));
  return {.key = key, .root = make_tree(puzzle, opening), .coverage = puzzle.coverage()};
}

Plans plan_classes(const Lexicon& lexicon, const PlanRequest& request, const TreeMaker& make_tree) {
  Plans plans{std::vector<Plan>(request.classes.size()), request.options.tries};
  parallel_in_order(request.classes.size(), [&](std::size_t index) {
    plans.classes[index] = plan_class(lexicon, request, request.classes[index], make_tree);
  });
  return plans;
}

}  // namespace motus
