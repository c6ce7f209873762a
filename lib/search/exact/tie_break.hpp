#pragma once

#include <compare>

#include "search/exact/search.hpp"

namespace motus::exact {

/// The longest games of a strategy: their guesses, and how many they are. Less is better.
struct WorstCase {
  int guesses = 0;
  std::int64_t games = 0;

  static WorstCase of(const Node& tree);
  void add(WorstCase other);

  friend auto operator<=>(const WorstCase&, const WorstCase&) = default;
};

/// Among the guesses of least cost, finds the one with the least worst case. Threads share one.
///
/// Only the longest games of the whole tree count. So each call is told how many guesses those take
/// from its position, as `longest`, and any strategy that takes fewer will do.
class TieBreak {
 public:
  TieBreak(const Scanner& scanner, Search& search) : scanner_(scanner), search_(search) {}

  /// For a position that can always be won.
  Guess guess_for(const Problem& problem, int longest) const {
    return solve(problem, longest).guess;
  }

 private:
  struct Choice {
    WorstCase worst;  ///< Zero if it is below `longest`.
    Guess guess;
  };

  Choice solve(const Problem& problem, int longest) const;
  WorstCase worst_after(const Split& split, Parts& parts, int longest, WorstCase limit) const;

  const Scanner& scanner_;
  Search& search_;
};

}  // namespace motus::exact
