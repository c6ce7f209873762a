#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>

#include "search/exact/cache.hpp"
#include "search/exact/families.hpp"
#include "search/exact/hard_win_search.hpp"
#include "search/exact/lost_sets.hpp"
#include "search/exact/parts.hpp"

namespace motus::exact {

/// Whether a position can always be won within its tries, at whatever cost. Threads share one.
///
/// It widens by levels. At each level it tries so many guesses in each position, and the hardest
/// part of each first. The `cost` of an entry is the lowest level that wins, or a lower bound on
/// it; `kLoss` is a proof that nothing wins. The guess is the first that wins at that level, so it
/// depends on the position alone.
///
/// Its quick refutations rest on a subset: if a family is lost, so is the position. That fails
/// where the vocabulary is restricted, since the position may play a target that the subset lacks.
/// There they are left to a second search, for which every word is a probe.
class WinSearch {
 public:
  /// The last level tries every guess.
  static constexpr std::array<std::size_t, 5> kWidths{2, 8, 40, 200, Scanner::kAll};
  static constexpr Cost kLevels = kWidths.size();

  WinSearch(const Scanner& scanner, std::size_t cache_bytes);

  /// Searches the levels below `limit`.
  CacheEntry solve(const Problem& problem, Cost limit = kLevels);

  /// The level that `guess` needs, by the same convention.
  Cost level_with(const Problem& problem, Guess guess, Cost limit);

  /// Whether a part is too large, or holds a family that cannot be won even alone. A family recurs
  /// in many positions, so its answer is mostly in the cache.
  bool plainly_loses(Parts& parts);

  /// Of the `most` guesses with the fewest collisions, and no more than `allowed`, the best first:
  /// those that leave the fewest pairs of targets together.
  std::vector<Guess> likely_guesses(const Problem& problem, std::size_t most, int allowed) const;

  const Families& families();

 private:
  std::optional<CacheEntry> decide_at_once(const Problem& problem) const;
  CacheEntry solve_in_hard_mode(const Problem& problem, Cost limit);
  CacheEntry solve_restricted(const Problem& problem, Cost limit);
  Problem relaxed(Problem problem) const;
  bool holds_lost_family(const Problem& problem);
  CacheEntry solve_family(const Problem& family);
  CacheEntry try_level(const Problem& problem, Cost level);
  CacheEntry try_every_guess_of_three(const Problem& problem);
  bool loses_usual_targets(const Problem& problem);
  Cost level_of_parts(Parts& parts, Cost limit);
  int most_parts_of(const Problem& problem) const;

  const Scanner& scanner_;
  const std::size_t cache_bytes_;
  Cache cache_;  ///< Unused where `hard_` has the memory.
  LostSets lost_in_three_;
  std::once_flag families_made_;
  std::optional<Families> families_;
  std::once_flag hard_made_;
  std::optional<HardWinSearch> hard_;
  std::optional<Scanner> relaxed_scanner_;
  std::unique_ptr<WinSearch> relaxed_;
};

}  // namespace motus::exact
