#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solve/planner.hpp"

namespace motus {

/// A way to play: a strategy, with or without a fixed first guess.
struct Entrant {
  Strategy strategy;
  std::optional<Word> opener;

  friend bool operator==(const Entrant&, const Entrant&) = default;
};

struct Showing {
  Entrant entrant;
  int rank = 0;  ///< From 1, by the mean (weighted under a prior), then failures, then entry.
  Statistics statistics;
  std::optional<double> weighted_mean;
  std::optional<double> bits;  ///< Of the opener.
  bool proven = false;
  std::optional<std::int64_t> lower_bound;
  std::int64_t quicker = 0;  ///< The targets that take it fewer guesses than they take the best.
  std::int64_t slower = 0;
};

struct Comparison {
  std::vector<Showing> showings;    ///< In the order of the entrants.
  std::vector<Entrant> cannot_win;  ///< `optimal` proved that these cannot always win.
  Plans best;                       ///< The trees of rank 1.
};

/// Plays the classes of `request` with each entrant. Each gets as much time as there was from
/// `start` to the deadline. A stop during an `optimal` search leaves out the later entrants. Throws
/// `no_answer` if no entrant can always win.
Comparison compare(const Lexicon& lexicon, PlanRequest request, std::span<const Entrant> entrants,
                   std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now());

/// The `count` first guesses of a class that look best before any is played out.
std::vector<Entrant> promising_openers(const Lexicon& lexicon, const Settings& settings,
                                       ClassKey key, std::size_t count);

}  // namespace motus
