#include "search/tree.hpp"

#include <algorithm>

#include "motus/evaluation.hpp"

namespace motus {

std::string text_of(const Opening& opening, const Alphabet& alphabet) {
  return join(alphabet.spell(opening), ",");
}

GamePath guesses_along(const std::vector<const Node*>& path) {
  GamePath game;
  game.reserve(path.size());
  for (const Node* node : path) game.push_back(node->guess);
  return game;
}

std::vector<GamePath> games_of(const Node& root) {
  std::vector<GamePath> games;
  for_each_game(root, [&](const auto& path) { games.push_back(guesses_along(path)); });
  std::ranges::sort(games, {}, [](const GamePath& game) -> const Word& { return game.back(); });
  return games;
}

bool opens_with(const Node& tree, std::span<const Word> opening, const Clues& clues) {
  if (opening.empty() || !clues.allow(opening[0])) return true;
  return tree.guess == opening[0] && std::ranges::all_of(tree.children, [&](const Node& child) {
           Clues next = clues;
           next.add({tree.guess, child.reached_by});
           return opens_with(child, opening.subspan(1), next);
         });
}

void add_game(Statistics& statistics, int cost, int allowed) {
  ++statistics.targets;
  statistics.total_guesses += cost;
  statistics.worst = std::max(statistics.worst, cost);
  if (cost > allowed) ++statistics.failures;
  ++statistics.histogram[cost];
}

void add_games(Statistics& statistics, const Node& root, int tries) {
  for_each_game(root, [&](const std::vector<const Node*>& path) {
    add_game(statistics, static_cast<int>(path.size()), tries);
  });
}

Statistics statistics_of(const Node& root, int tries) {
  Statistics statistics;
  add_games(statistics, root, tries);
  return statistics;
}

}  // namespace motus
