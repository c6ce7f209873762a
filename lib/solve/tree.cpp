#include "solve/tree.hpp"

#include <algorithm>

namespace motus {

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
