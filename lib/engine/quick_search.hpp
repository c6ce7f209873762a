#pragma once

#include <cstdint>
#include <optional>

#include "base/progress.hpp"
#include "motus/tree.hpp"
#include "search/puzzle.hpp"

namespace motus {

/// The exact search, where it is quick. Its limits are a size and a count of nodes on one thread,
/// so what it finds depends neither on the clock nor on the machine.
class QuickSearch {
 public:
  enum class Goal {
    any_win,         ///< A strategy without a loss, or the proof that there is none.
    fewest_guesses,  ///< The best such strategy, or the same proof.
    fewest_losses    ///< Far slower, since it can rule out little.
  };

  struct Result {
    Node tree;  ///< The best that was found.
    bool finished = false;
    bool always_wins = false;
  };

  /// All its searches share one budget.
  QuickSearch(const Puzzle& puzzle, const Progress& progress);

  /// Among the strategies that open with `first`, if that is given. Nothing if the position is too
  /// large, or the budget is spent.
  std::optional<Result> find(const Position& position, Goal goal,
                             std::optional<WordId> first = std::nullopt);

 private:
  const Puzzle& puzzle_;
  const Progress& progress_;
  std::int64_t nodes_left_;
};

}  // namespace motus
