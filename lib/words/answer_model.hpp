#pragma once

#include <array>
#include <optional>

#include "motus/real_games.hpp"
#include "words/word_traits.hpp"

namespace motus {

/// How a real game draws its answers. docs/real-games.md tells how the values were fitted.
struct AnswerModel {
  static constexpr double kTopWeight = 100'000;

  /// Beside each listed word that fits some rows, the weight of the unlisted answers that fit them.
  static constexpr double kUnlistedWeight = 40;

  bool is_english;
  std::array<double, 4> kind_factors;  ///< In the order of `WordKind`.
  double half_rank;                    ///< The rank at which the weight has halved.
  int steepness;
  int zipf_steepness = 0;  ///< How much the frequency of an English word moves that rank.
  double crude_factor = 1;

  /// A whole number from 1 to `kTopWeight`, so that sums of weights are exact.
  double weight(const WordTraits& word) const;
};

/// Without a game, one that lies between the French ones.
const AnswerModel& model_of(std::optional<RealGame> game);

/// What `word` weighed in the first edition, which its checkpoints were searched with.
double first_edition_weight(const WordTraits& word, std::optional<RealGame> game);

}  // namespace motus
