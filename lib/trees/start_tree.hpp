#pragma once

#include <string>
#include <vector>

#include "search/strategies.hpp"

namespace motus {

/// The trees that the file at `path` has for the classes of a search, once replayed. Throws `Error`
/// if it has none, or one that the search could not have played.
std::vector<Plan> read_start_trees(const std::string& path, const Lexicon& lexicon,
                                   const PlanRequest& request);

/// `lexicon`, or its first edition if the tree has only the targets of that.
Lexicon lexicon_of_start_tree(const std::string& path, const Lexicon& lexicon,
                              const PlanRequest& request);

}  // namespace motus
