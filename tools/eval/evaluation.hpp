#pragma once

#include <optional>

#include "analysis/comparison.hpp"
#include "common/arguments.hpp"
#include "eval/scope.hpp"
#include "solve/planner.hpp"

namespace motus::tools {

/// What --compare or --rank-openers found.
struct Contest {
  enum class Kind { strategies, openers, ranking };

  Kind kind;
  std::vector<Showing> showings;  ///< As listed; in a ranking, by class and then by rank.
  std::vector<Entrant> cannot_win;

  /// What sets it apart: its strategy or its opener.
  std::string name_of(const Entrant& entrant) const;
};

/// Everything that the reports show. After a contest, the trees are those of its winner.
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
  std::optional<Contest> contest;
};

std::int64_t count_targets(const Lexicon& lexicon, const std::vector<ClassKey>& classes);

/// Works out the figures from the trees.
void summarise(Evaluation& evaluation, const Arguments& arguments);

/// Plays the scope with a strategy, under the limits and the checkpoint of the options.
Evaluation play_all(const Arguments& arguments, const Lexicon& lexicon, const Settings& settings,
                    const Scope& scope);

/// Replays the file of --verify.
Evaluation replay_all(const Arguments& arguments, const Lexicon& lexicon, const Settings& settings,
                      const Scope& scope);

}  // namespace motus::tools
