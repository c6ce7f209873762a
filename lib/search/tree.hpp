#pragma once

#include <span>
#include <vector>

#include "feedback/clues.hpp"
#include "motus/tree.hpp"

namespace motus {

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

GamePath guesses_along(const std::vector<const Node*>& path);

/// Whether every game starts with these words, as far as it goes and they are legal.
bool opens_with(const Node& tree, std::span<const Word> opening, const Clues& clues);

/// Adds one game, which is a failure if it cost more than `allowed`.
void add_game(Statistics& statistics, int cost, int allowed);

/// Adds the games of a tree to `statistics`.
void add_games(Statistics& statistics, const Node& root, int tries);

}  // namespace motus
