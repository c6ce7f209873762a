#pragma once

#include <functional>
#include <span>

#include "search/strategies.hpp"

/// The strategies that look one guess ahead. The searches start from their trees.
namespace motus {

Node greedy_tree(const Puzzle& puzzle, Criterion criterion, std::span<const WordId> opening = {},
                 const Progress& progress = {});

void suggest_greedily(const Puzzle& puzzle, const AdviceRequest& request, Advice& advice);
Plans plan_greedily(const Lexicon& lexicon, const PlanRequest& request);

using TreeMaker = std::function<Node(const Puzzle&, std::span<const WordId> opening)>;

/// The tree that `make_tree` gives for one class of the request. Throws `Error` if it is empty.
Plan plan_class(const Lexicon& lexicon, const PlanRequest& request, ClassKey key,
                const TreeMaker& make_tree);

/// The same for every class, in parallel.
Plans plan_classes(const Lexicon& lexicon, const PlanRequest& request, const TreeMaker& make_tree);

}  // namespace motus
