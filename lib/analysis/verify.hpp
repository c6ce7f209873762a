#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solve/planner.hpp"

namespace motus {

/// What is not set here comes from the file's header, if it has one, or else from the defaults.
struct VerifyRequest {
  std::optional<Rules> rules;
  std::optional<int> tries;
  bool hard = false;
  /// The classes that the tree must cover. By default a tree covers each length that it has, for
  /// every first letter unless all its words share one.
  std::optional<std::pair<int, int>> lengths;
  std::optional<char> first_letter;
};

struct Verified {
  Plans plans;
  Settings settings;
  bool all_targets = false;  ///< The file said that every accepted guess is a target.
  bool other_lists = false;  ///< It holds, though its digest is of other lists or rules.
};

/// Replays a tree file of any format. Throws `no_answer` for the first fault of the strategy, and
/// `bad_input` for a file that is no tree.
Verified verify_tree(std::string bytes, const std::string& name, const Lexicon& lexicon,
                     const VerifyRequest& request);

}  // namespace motus
