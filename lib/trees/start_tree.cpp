#include "trees/start_tree.hpp"

#include <algorithm>

#include "search/tree.hpp"

namespace motus {
namespace {

// The tree was verified, so its branches are those of the position.
void require_legal(const std::string& path, const Node& node, const Puzzle& puzzle,
                   const Position& position) {
  const std::optional<WordId> guess = puzzle.find(node.guess);
  if (!guess || !puzzle.is_legal(*guess, position, puzzle.heaviest(position)))
    throw Error("start.other_guess", path, puzzle.alphabet().spell(node.guess));
  const std::vector<Branch> branches = puzzle.branches(position, *guess);
  for (std::size_t i = 0; i < branches.size(); ++i)
    require_legal(path, node.children[i], puzzle, branches[i].position);
}

// A file's header may have had it replayed on other targets, or with more guesses.
void require_playable(const std::string& path, const Node& tree, const Puzzle& puzzle) {
  std::vector<Word> targets;
  for (const GamePath& game : games_of(tree)) targets.push_back(game.back());
  if (targets != puzzle.words_of(puzzle.start().targets)) throw Error("start.other_targets", path);
  require_legal(path, tree, puzzle, puzzle.start());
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
    if (!opens_with(plan.root, request.opening, Clues(options.hard_mode))) {
      throw Error("start.other_opening", path, text_of(request.opening, lexicon.alphabet()));
    }
  }
  return plans;
}

Lexicon lexicon_of_start_tree(const std::string& path, const Lexicon& lexicon,
                              const PlanRequest& request) {
  Lexicon first = first_edition_of(lexicon);
  const auto has_same_targets = [&](ClassKey key) {
    return first.count_targets(key) == lexicon.count_targets(key);
  };
  if (std::ranges::all_of(request.classes, has_same_targets)) return lexicon;
  try {
    read_start_trees(path, first, request);
  } catch (const Error&) {
    return lexicon;  // Any fault of the file is told when it is read for this one.
  }
  return first;
}

}  // namespace motus
