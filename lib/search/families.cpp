#include "search/families.hpp"

#include <algorithm>

#include "search/tree.hpp"

namespace motus {
namespace {

std::string shared_letters(const Node& node) {
  std::string pattern;
  for_each_game(node, [&](const std::vector<const Node*>& path) {
    const Word& target = path.back()->guess;
    if (pattern.empty()) pattern = target.str();
    for (int i = 0; i < target.size(); ++i) {
      if (pattern[i] != target[i]) pattern[i] = '.';
    }
  });
  return pattern;
}

}  // namespace

std::vector<Family> families_of(const std::vector<Plan>& plans,
                                const std::vector<GamePath>& games) {
  std::vector<Family> families;
  std::vector<const Node*> seen;
  for (const GamePath& game : games) {
    if (game.size() < 2) continue;
    const Word& target = game.back();
    const auto is_close = [&](const Node& node) {
      return std::ranges::count(shared_letters(node), '.') <= std::max(1, target.size() / 3);
    };
    const Node* node = &std::ranges::find_if(plans, [&](const Plan& plan) {
                          return plan.key.holds(target);
                        })->root;
    std::size_t depth = 0;
    for (; depth + 2 < game.size() && !is_close(*node); ++depth) {
      node = &*std::ranges::find(node->children, verdict(node->guess, target), &Node::reached_by);
    }
    if (std::ranges::find(seen, node) != seen.end()) continue;
    seen.push_back(node);

    Family family{shared_letters(*node), games_of(*node)};
    for (GamePath& member : family.games) {
      member.insert(member.begin(), game.begin(), game.begin() + depth);
    }
    if (family.games.size() > 1) families.push_back(std::move(family));
  }
  return families;
}

}  // namespace motus
