#include "trees/start_tree.hpp"

#include <algorithm>

#include "search/tree.hpp"

namespace motus {
namespace {

// A file's header may have had it replayed on other targets, or with more guesses.
void require_playable(const std::string& path, const Node& tree, const Puzzle& puzzle) {
  std::vector<Word> targets;
  for (const GamePath& game : games_of(tree)) {
    for (const Word& guess : game) {
      if (!puzzle.find(guess))
        throw Error("start.other_guess", path, puzzle.alphabet().spell(guess));
    }
    targets.push_back(game.back());
  }
  if (targets != puzzle.words_of(puzzle.start().targets)) throw Error("start.other_targets", path);
}

}  // namespace

std::vector<Plan> read_start_trees(const std::string& path, const Lexicon& lexicon,
                                   const PlanRequest& request) {
  const Options& options = request.options;
  std::vector<Plan> plans;
  try {
    plans = verify_tree(read_file(path, kMaxTreeBytes), path, lexicon,
                        {options.rules, options.tries, options.hard_mode, options.prior})
                .classes;
  } catch (const Error& error) {
    // The answer to the search is not no: its input is bad.
    if (error.kind() != Error::Kind::no_answer) throw;
    throw Error(Error::Kind::bad_input, error.code(), error.values());
  }
  std::erase_if(
      plans, [&](const Plan& plan) { return std::ranges::count(request.classes, plan.key) == 0; });
  if (plans.empty()) throw Error("start.other_targets", path);
  for (const Plan& plan : plans) {
    require_playable(path, plan.root, Puzzle(lexicon, options, plan.key, {}, request.opening));
    if (!opens_with(plan.root, request.opening)) {
      throw Error("start.other_opening", path, text_of(request.opening, lexicon.alphabet()));
    }
  }
  return plans;
}

}  // namespace motus
