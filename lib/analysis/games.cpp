#include "analysis/games.hpp"

#include <algorithm>

namespace motus {
namespace {

GamePath guesses_along(const std::vector<const Node*>& path) {
  GamePath game;
  game.reserve(path.size());
  for (const Node* node : path) game.push_back(node->guess);
  return game;
}

}  // namespace

std::vector<GamePath> games_of(const Node& root) {
  std::vector<GamePath> games;
  for_each_game(root, [&](const auto& path) { games.push_back(guesses_along(path)); });
  std::ranges::sort(games, {}, [](const GamePath& game) -> const Word& { return game.back(); });
  return games;
}

std::vector<GamePath> hardest_games(const Plans& plans, std::size_t count) {
  std::vector<GamePath> hardest;
  const auto keep_if_hard = [&](const std::vector<const Node*>& path) {
    const auto place = std::ranges::partition_point(hardest, [&](const GamePath& kept) {
      return kept.size() != path.size() ? kept.size() > path.size()
                                        : kept.back() < path.back()->guess;
    });
    if (static_cast<std::size_t>(place - hardest.begin()) == count) return;
    hardest.insert(place, guesses_along(path));
    if (hardest.size() > count) hardest.pop_back();
  };
  for (const Plan& plan : plans.classes) for_each_game(plan.root, keep_if_hard);
  return hardest;
}

double weighted_mean(const Plans& plans, const Lexicon& lexicon) {
  std::vector<Word> targets;
  std::vector<double> guesses;
  for (const Plan& plan : plans.classes) {
    for_each_game(plan.root, [&](const std::vector<const Node*>& path) {
      targets.push_back(path.back()->guess);
      guesses.push_back(static_cast<double>(path.size()));
    });
  }
  return weighted_mean(targets, guesses, lexicon);
}

double weighted_mean(const std::vector<Word>& targets, const std::vector<double>& costs,
                     const Lexicon& lexicon) {
  const std::vector<double> weights = lexicon.weights(targets);
  double total = 0;
  double weighted = 0;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    total += weights[i];
    weighted += weights[i] * costs[i];
  }
  return targets.empty() ? 0 : weighted / total;
}

}  // namespace motus
