#include "solve/tree.hpp"

#include <algorithm>

namespace motus {

void add_games(Statistics& statistics, const Node& root, int tries) {
  for_each_game(root, [&](const std::vector<const Node*>& path) {
    const int guesses = static_cast<int>(path.size());
    ++statistics.targets;
    statistics.total_guesses += guesses;
    statistics.worst = std::max(statistics.worst, guesses);
    statistics.failures += guesses > tries ? 1 : 0;
    ++statistics.histogram[guesses];
  });
}

Statistics statistics_of(const Node& root, int tries) {
  Statistics statistics;
  add_games(statistics, root, tries);
  return statistics;
}

}  // namespace motus
