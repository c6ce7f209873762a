#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/engine.hpp"
#include "motus/messages.hpp"

/// A player who, after the opening, plays any word that still fits, each as likely as the others.
namespace motus {

/// Its name among the strategies of an evaluation. It makes no tree, so it is no `Strategy`.
inline constexpr std::string_view kRandomStrategy = "random";

struct RandomEvaluation {
  Options options;
  Opening opening;
  std::vector<ClassKey> classes;
  /// The exact expectations, with no sampling. Each target weighs 1 in the first.
  WeightedStatistics games;
  std::optional<WeightedStatistics> weighted;  ///< Under a prior.
  Alphabet alphabet{};
};

/// The engine's strategy and vocabulary are not used. In a hard mode, the opening ends at its first
/// word that is illegal.
RandomEvaluation evaluate_random(const Engine& engine, const Scope& scope = {},
                                 const Controls& controls = {});

/// "Wordle, 5 letters, random".
std::string title_of(const RandomEvaluation& evaluation, Language language);
std::string to_json(const RandomEvaluation& evaluation);

}  // namespace motus
