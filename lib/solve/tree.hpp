#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "motus/solver.hpp"

namespace motus {

/// A strategy written out: what to guess, and what to do after each verdict.
struct Node {
  Word guess;
  bool wins = false;           ///< The guess is a target that is still possible here.
  Verdict reached_by;          ///< The verdict of the parent's guess; empty at the root.
  std::vector<Node> children;  ///< In the order of their verdicts.

  friend bool operator==(const Node&, const Node&) = default;
};

/// The strategy for one class.
struct Plan {
  ClassKey key;
  Node root;
  bool proven = false;  ///< A finished search showed that no strategy has a smaller total.
  /// From an `optimal` search: no strategy that always wins has a smaller total.
  std::optional<std::int64_t> lower_bound;
};

/// Calls `visit(path)` for each target, with the nodes from the root to the one that guesses it.
template <class Visit>
void for_each_game(const Node& node, std::vector<const Node*>& path, Visit& visit) {
  path.push_back(&node);
  if (node.wins) visit(static_cast<const std::vector<const Node*>&>(path));
  for (const Node& child : node.children) for_each_game(child, path, visit);
  path.pop_back();
}

template <class Visit>
void for_each_game(const Node& root, Visit visit) {
  std::vector<const Node*> path;
  for_each_game(root, path, visit);
}

/// Adds one game, which is a failure if it cost more than `allowed`.
void add_game(Statistics& statistics, int cost, int allowed);

/// Adds the games of a tree to `statistics`.
void add_games(Statistics& statistics, const Node& root, int tries);

Statistics statistics_of(const Node& root, int tries);

}  // namespace motus
