#include "search/exact/lost_family.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "motus/files.hpp"
#include "search/exact/win_search.hpp"

namespace motus::exact {
namespace {

struct TooLong {};

bool is_lost(const Puzzle& puzzle, const Position& family) {
  constexpr std::size_t kBytes = 64 * kMebibyte;
  constexpr std::int64_t kMostPolls = 100'000;
  const SplitTable table(puzzle, family, std::numeric_limits<std::size_t>::max(), {}, Use::answer);
  std::int64_t polls = 0;
  const Scanner scanner(puzzle, table, [&] {
    if (++polls > kMostPolls) throw TooLong();
  });
  const std::vector<Target> targets = table.targets_of(family.targets);
  try {
    return WinSearch(scanner, kBytes).solve(scanner.problem_of(family, targets)).cost >= kLoss;
  } catch (const TooLong&) {
    return false;
  }
}

}  // namespace

bool has_lost_family(const Puzzle& puzzle, const Position& position) {
  constexpr std::size_t kFewTargets = 1000;  // Their own table is as quick.
  constexpr std::size_t kFamiliesTried = 3;
  const std::size_t count = position.targets.size();
  if (count < kFewTargets || count > std::numeric_limits<Target>::max()) return false;
  std::vector<Target> all(count);
  std::iota(all.begin(), all.end(), Target{0});
  const auto families = Families(puzzle, position.targets).among(all, std::max(position.tries, 2));
  for (std::size_t i = 0; i < std::min(families.size(), kFamiliesTried); ++i) {
    Position family{{}, position.clues, position.tries};
    for (const Target member : families[i]) family.targets.push_back(position.targets[member]);
    if (is_lost(puzzle, family)) return true;
  }
  return false;
}

}  // namespace motus::exact
