#pragma once

#include <optional>

#include "common/arguments.hpp"
#include "eval/scope.hpp"
#include "solve/planner.hpp"

namespace motus::tools {

/// Everything that the reports show.
struct Evaluation {
  Lexicon lexicon;  ///< Its targets are those that were played.
  Settings settings;
  Plans plans;
  Statistics statistics;
  std::optional<double> weighted_mean;
  bool all_targets = false;
  bool fewest_tries = false;
  bool verified = false;     ///< The trees came from a file.
  bool interrupted = false;  ///< Ctrl-C cut an `optimal` search short.
};

/// Plays the scope with a strategy, under the limits and the checkpoint of the options.
Evaluation play_all(const Arguments& arguments, const Lexicon& lexicon, const Settings& settings,
                    const Scope& scope);

/// Replays the file of --verify.
Evaluation replay_all(const Arguments& arguments, const Lexicon& lexicon, const Settings& settings,
                      const Scope& scope);

}  // namespace motus::tools
