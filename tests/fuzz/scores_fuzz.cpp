#include <algorithm>
#include <functional>

#include "fuzz.hpp"
#include "motus/scores.hpp"

namespace motus::fuzz {

MOTUS_FUZZ(scores) {
  const ScoreTable table = parse_scores(input);
  require(std::ranges::is_sorted(table.scores, std::greater<>(), &Score::points), "best first");
  const ScoreTable saved = parse_scores(table.str());
  require(saved.scores == table.scores, "scores survive a save");
  require(saved.damaged.size() == table.damaged.size(), "damaged lines survive a save");

  const Score typed{score_name(input), 600};
  if (typed.name.empty()) return;
  ScoreTable one;
  one.add(typed);
  require(parse_scores(one.str()).scores == one.scores, "any typed name reads back");
}

}  // namespace motus::fuzz
