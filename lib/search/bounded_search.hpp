#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/progress.hpp"
#include "motus/engine.hpp"
#include "search/puzzle.hpp"

/// The search behind advice for a real game. Entropy proposes a few guesses, and each is played out
/// within a fixed amount of work, so the result depends neither on the clock nor on the threads.
namespace motus {

/// A guess, and how a strategy that starts with it fares.
struct Outlook {
  WordId word = 0;
  double guesses = 0;  ///< On average, this one included. A loss counts one more than the tries.
  double loss_chance = 0;

  double score() const { return guesses + kGuessesPerLoss * loss_chance; }
};

struct Appraisal {
  std::vector<Outlook> best;  ///< From the lowest score up.
  std::optional<Outlook> imposed;
  std::size_t targets_played = 0;  ///< The likeliest ones, where they are too many to play all.
};

/// The `wanted` best guesses, and `imposed`, which is a probe. Nothing where so many targets are
/// likely that those which it can play would not stand for them.
std::optional<Appraisal> appraise(const Puzzle& puzzle, const Position& position,
                                  std::size_t wanted, const Progress& progress,
                                  std::optional<WordId> imposed = std::nullopt);

/// What takes their place: the proposals of entropy, by falling bits. On a last try, the
/// likeliest word.
std::vector<Suggestion> most_telling(const Puzzle& puzzle, const Position& position,
                                     std::size_t wanted, const Progress& progress);

/// The first guess of either.
WordId advised_guess(const Puzzle& puzzle, const Position& position, const Progress& progress);

}  // namespace motus
