#pragma once

#include "search/exact/win_search.hpp"

namespace motus::exact {

/// Branch and bound for the least weight of targets that a position loses. Threads share one.
///
/// Limits work as in `Search`, and the guess likewise depends on the position alone. `WinSearch`
/// settles the positions that lose nothing. With two tries left, a guess loses its collisions, so
/// one scan solves the position.
class LossSearch {
 public:
  /// It tries `width` guesses in each position. Only `Scanner::kAll` makes the result a proof.
  LossSearch(const Scanner& scanner, WinSearch& wins, std::size_t width, std::size_t cache_bytes)
      : scanner_(scanner),
        table_(scanner.table()),
        wins_(wins),
        width_(width),
        scanned_(cache_bytes / 8 * 7),
        searched_(cache_bytes / 8),
        lost_in_three_(scanner.puzzle(), table_) {}

  bool proves() const { return width_ == Scanner::kAll; }

  CacheEntry solve(const Problem& problem, Cost limit = kLoss);

  /// The least that is lost after `guess`.
  Cost cost_with(const Problem& problem, Guess guess, Cost limit);

  /// What the families of a position lose, each alone. The position loses at least that.
  Cost lost_in_families(const Problem& problem, Cost limit);

 private:
  Cache& cache_for(const Problem& problem) { return problem.tries == 2 ? scanned_ : searched_; }
  CacheEntry quick_bound(const Problem& problem);
  CacheEntry raise(const Problem& problem, CacheEntry known, Cost limit);
  CacheEntry scan(const Problem& problem, Cost limit) const;
  CacheEntry search(const Problem& problem, Cost lower_bound, Cost limit);
  CacheEntry try_guesses(Problem problem, Cost enough, Cost limit, std::size_t width);
  bool is_worth_keeping(const Problem& problem) const;
  bool usual_targets_lose(const Problem& problem, Cost limit);
  Cost solve_parts(Parts& parts, Cost limit);

  const Scanner& scanner_;
  const SplitTable& table_;
  WinSearch& wins_;
  const std::size_t width_;
  Cache scanned_;  ///< With two tries. They are many, and would crowd out the dearer ones.
  Cache searched_;
  LostSets lost_in_three_;
};

}  // namespace motus::exact
