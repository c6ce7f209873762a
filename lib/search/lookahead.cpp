#include "search/lookahead.hpp"

#include "search/bounded_search.hpp"
#include "search/builder.hpp"
#include "search/exact/split_table.hpp"
#include "search/exact/weights.hpp"
#include "search/greedy.hpp"
#include "search/ranking.hpp"

namespace motus {
namespace {

struct Lookahead {
  std::vector<exact::RankedOpener> guesses;  // Best first.
  Node tree;                                 // Of the first.
};

Lookahead look_ahead(const Puzzle& puzzle, std::span<const WordId> opening, std::size_t wanted,
                     const SearchControls& controls, std::size_t openers = 0) {
  exact::require_few_targets(puzzle.start().targets.size());
  const Progress progress = controls.progress.silent();
  const exact::SearchRequest request{.wanted = wanted,
                                     .openers = openers,
                                     .opening = puzzle.words_of(opening),
                                     .memory_bytes = controls.memory_bytes,
                                     .progress = progress};
  exact::SearchState state{.tree = greedy_tree(puzzle, Criterion::entropy, opening, progress)};
  std::vector<exact::RankedOpener> best = exact::look_ahead(puzzle, puzzle.start(), request, state);
  if (!state.finished) progress.throw_if_stopped();
  return {std::move(best), std::move(state.tree)};
}

Node advised_tree(const Puzzle& puzzle, std::span<const WordId> opening, const Progress& progress) {
  const auto choose = [&](const Position& next) { return advised_guess(puzzle, next, progress); };
  return build_tree(puzzle, puzzle.start(), choose, opening, progress);
}

}  // namespace

void suggest_by_lookahead(const Puzzle& puzzle, const AdviceRequest& request, Advice& advice) {
  if (!puzzle.weighted() && puzzle.coverage().vocabulary == Vocabulary::all) {
    advice.suggestions =
        suggestions_of(puzzle, look_ahead(puzzle, {}, request.top, request.controls).guesses);
    return;
  }
  const std::optional<Appraisal> found =
      appraise(puzzle, puzzle.start(), request.top, request.controls.progress.silent());
  if (!found) {
    advice.suggestions =
        most_telling(puzzle, puzzle.start(), request.top, request.controls.progress);
    return;
  }
  advice.targets_played = found->targets_played;
  const GuessScorer scorer(puzzle, puzzle.start(), Criterion::entropy);
  for (const Outlook& guess : found->best) {
    Suggestion& shown = advice.suggestions.emplace_back(scorer.describe(guess.word));
    shown.expected_guesses = guess.guesses;
    shown.loss_chance = guess.loss_chance;
  }
}

Plans plan_by_lookahead(const Lexicon& lexicon, const PlanRequest& request) {
  Plans plans{{}, request.options.tries};
  const auto make_tree = [&](const Puzzle& puzzle, std::span<const WordId> opening) {
    if (puzzle.weighted()) return advised_tree(puzzle, opening, request.controls.progress);
    Node tree = look_ahead(puzzle, opening, 1, request.controls).tree;
    request.controls.progress.advance(std::ssize(puzzle.start().targets));
    return tree;
  };
  // One table at a time, to stay within the memory; the search is parallel inside.
  for (const ClassKey key : request.classes) {
    plans.classes.push_back(plan_class(lexicon, request, key, make_tree));
  }
  return plans;
}

std::vector<WordId> openers_by_lookahead(const Puzzle& puzzle, std::size_t count,
                                         const SearchControls& controls) {
  std::vector<WordId> words;
  if (puzzle.weighted()) {
    const Progress progress = controls.progress.silent();
    const std::optional<Appraisal> found = appraise(puzzle, puzzle.start(), count, progress);
    if (!found) return rank_guesses(puzzle, puzzle.start(), Criterion::entropy, count, progress);
    for (const Outlook& guess : found->best) words.push_back(guess.word);
    return words;
  }
  // Most of so many are ruled out early. By the search's own order, the best few are then the same
  // for any count.
  constexpr std::size_t kOpenersTried = 200;
  for (const exact::RankedOpener& opener :
       look_ahead(puzzle, {}, count, controls, std::max(kOpenersTried, 2 * count)).guesses)
    words.push_back(opener.word);
  return words;
}

std::vector<Suggestion> suggestions_of(const Puzzle& puzzle,
                                       std::span<const exact::RankedOpener> guesses) {
  const GuessScorer scorer(puzzle, puzzle.start(), Criterion::entropy);
  const exact::Cost total_weight = puzzle.whole_weights().total();
  std::vector<Suggestion> suggestions;
  for (const exact::RankedOpener& guess : guesses) {
    suggestions.push_back(scorer.describe(guess.word));
    suggestions.back().expected_guesses = exact::mean_of(guess.cost, total_weight);
  }
  return suggestions;
}

}  // namespace motus
