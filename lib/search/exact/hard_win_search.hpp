#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "search/exact/cache.hpp"
#include "search/exact/families.hpp"
#include "search/exact/lost_cores.hpp"
#include "search/exact/parts.hpp"

namespace motus::exact {

/// Whether a position of hard mode can always be won. The answer is exact. Threads share one.
///
/// A game is lost there on a few similar words, once their common letters must be played. So each
/// loss comes with its core. The core that refutes one guess refutes, with no search, every guess
/// that keeps its targets together and reveals its clues. The cores that refute all the guesses
/// make up the core of the position.
class HardWinSearch {
 public:
  HardWinSearch(const Scanner& scanner, const Families& families, std::size_t cache_bytes)
      : scanner_(scanner),
        table_(scanner.table()),
        families_(families),
        wins_(cache_bytes / 2),
        cores_(table_.target_count(), cache_bytes / 2) {}

  /// The first guess that always wins, in an order that depends on the position alone. For
  /// positions with two tries or more.
  std::optional<Guess> winning_guess(const Problem& problem);

 private:
  struct Outcome {
    SharedCore core;  ///< Null for a win.
    Guess guess = 0;
  };

  /// The lowest is tried first.
  using Priority = std::tuple<std::int64_t, int, Guess>;

  Outcome solve(const Problem& problem);
  Outcome solve_in_two(const Problem& problem) const;
  Outcome try_guesses(const Problem& problem);
  SharedCore lost_family(const Problem& problem);
  SharedCore refute(const Split& split);
  std::size_t strike_out(const Problem& problem, const LostCore& core, GuessSet& guesses) const;
  std::vector<Priority> priorities(const Problem& problem) const;

  const Scanner& scanner_;
  const SplitTable& table_;
  const Families& families_;
  Cache wins_;
  LostCores cores_;
};

}  // namespace motus::exact
