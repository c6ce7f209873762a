#pragma once

#include "search/exact/cache.hpp"
#include "search/exact/parts.hpp"
#include "search/exact/win_search.hpp"

namespace motus::exact {

/// Which guesses a search tries in each position.
struct Breadth {
  std::size_t width = Scanner::kAll;  ///< All of them make the result a proof.
  bool must_win = true;  ///< Those that plainly lose a word take no place in the width.

  /// It sets `tie_gap` in large positions, which spares `TieBreak` a search.
  bool finds_ties = false;
};

/// Branch and bound for the least cost of a position. Threads share one.
///
/// Every function takes a `limit`. A result below the limit is exact. A result at or above it is
/// only a lower bound. Which guess is chosen among equals depends on the position alone, and not on
/// the limit or the cache: that makes the tree the same for any number of threads.
///
///     Problem            Scanner, SplitTable      Parts                  Cache
///     targets, tries --> a lower bound for    --> a Problem a part,  <-> each Problem, as
///     and clues          each legal guess         and their bounds       bounded, scanned
///        ^                                           |                   or solved
///        +---- each part of three targets or more ---+
class Search {
 public:
  /// With `must_win`, no limit may be above `kLoss`.
  Search(const Scanner& scanner, WinSearch& wins, Breadth breadth, std::size_t cache_bytes)
      : scanner_(scanner),
        table_(scanner.table()),
        wins_(wins),
        breadth_(breadth),
        cache_(cache_bytes) {}

  CacheEntry solve(const Problem& problem, Cost limit);

  /// The least cost of starting with `guess`.
  Cost cost_with(const Problem& problem, Guess guess, Cost limit);

  /// A lower bound on that, even below the limit, from one scan of each part.
  Cost lower_bound_with(const Problem& problem, Guess guess, Cost limit);

  /// The least cost of all the parts, which are in order of size.
  Cost solve_parts(Parts& parts, Cost limit);

  Cache& cache() { return cache_; }

 private:
  using Candidates = std::optional<std::vector<Candidate>>;

  CacheEntry quick_bound(const Problem& problem);
  void try_targets(const Problem& problem, CacheEntry& known) const;
  CacheEntry scan(const Problem& problem, CacheEntry known, Cost limit, Candidates* all = nullptr);
  CacheEntry search(const Problem& problem, CacheEntry known, Cost limit);
  bool try_guess(Split& split, const Candidate& candidate, Cost limit, CacheEntry& best,
                 Cost& last_tie);
  void try_other_guesses(const Problem& problem, Cost lower_bound, Cost limit, Candidates all,
                         CacheEntry& best);
  CacheEntry solve_without_tries(const Problem& problem, Cost limit);

  Cost bound_parts(Parts& parts, Cost limit);
  void share_out(Parts& parts, Cost limit);

  CacheEntry remember(const Problem& problem, const CacheEntry& known);

  const Scanner& scanner_;
  const SplitTable& table_;
  WinSearch& wins_;
  Breadth breadth_;
  Cache cache_;
};

}  // namespace motus::exact
