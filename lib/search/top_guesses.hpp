#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "feedback/target_layout.hpp"

namespace motus {

/// Scores this close are a tie.
inline constexpr double kTieBits = 1e-9;

struct RankedGuess {
  double score;
  WordId id;
  bool possible;

  /// A tie goes to a remaining target, then to the alphabet.
  bool beats(const RankedGuess& other) const {
    if (std::abs(score - other.score) > kTieBits) return score > other.score;
    return possible != other.possible ? possible : id < other.id;
  }
};

/// The best few guesses seen so far, in a heap with the worst of them on top.
class TopGuesses {
 public:
  explicit TopGuesses(std::size_t places) : places_(places) {}

  bool admits(const RankedGuess& guess) const { return !full() || guess.beats(heap_.front()); }

  /// No guess of a lower score can get a place.
  double threshold() const {
    return full() ? heap_.front().score - kTieBits : -std::numeric_limits<double>::infinity();
  }

  void offer(const RankedGuess& guess) {
    if (!admits(guess)) return;
    if (full()) {
      std::pop_heap(heap_.begin(), heap_.end(), beats);
      heap_.pop_back();
    }
    heap_.push_back(guess);
    std::push_heap(heap_.begin(), heap_.end(), beats);
  }

  std::vector<RankedGuess> best_first() && {
    std::sort_heap(heap_.begin(), heap_.end(), beats);
    return std::move(heap_);
  }

 private:
  static bool beats(const RankedGuess& a, const RankedGuess& b) { return a.beats(b); }
  bool full() const { return heap_.size() == places_; }

  std::size_t places_;
  std::vector<RankedGuess> heap_;
};

}  // namespace motus
