#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "motus/messages.hpp"
#include "motus/word.hpp"

namespace motus {

inline constexpr int kDefaultTries = 6;
inline constexpr int kMaxTries = 100;

/// What a lost game weighs, in guesses, for `lookahead` under a prior. So it gives a guess to be
/// safe from a word that has a chance of 1%, and next to nothing for one of 0.01%.
inline constexpr double kGuessesPerLoss = 100;

constexpr int default_length(Rules rules) { return rules == Rules::motus ? 6 : 5; }

/// Which clues a guess must use, from the fewest to the most. `hard_modes()` describes each.
enum class HardMode { off, hard, ultra_hard };

/// docs/strategies.md defines them.
enum class Strategy { entropy, minimax, lookahead, optimal };

/// `frequency` makes every accepted guess a possible target, weighted by how often it is used.
enum class Prior { uniform, frequency };

struct OwnStrategy;

/// The rules of the game, and how the solver plays it.
struct Options {
  Rules rules = Rules::motus;
  int tries = kDefaultTries;
  HardMode hard_mode = HardMode::off;
  Strategy strategy = Strategy::entropy;
  Prior prior = Prior::uniform;
  /// For a strategy that proves: use the fewest tries that always suffice, in place of `tries`.
  bool fewest_tries = false;
  /// For an evaluation by a strategy that proves: stop at the first tree that always wins.
  bool any_win = false;
  /// For a strategy that proves: where none always wins, lose the fewest words, or the least
  /// weight.
  bool most_wins = false;
  /// If set, it plays in place of `strategy`.
  std::shared_ptr<const OwnStrategy> own{};
};

/// The rules that a user gave, where a tree file or a share text states its own.
struct GivenRules {
  std::optional<Rules> rules;
  std::optional<int> tries;
  HardMode hard_mode = HardMode::off;
  Prior prior = Prior::uniform;

  /// `stated`, with what is given in place of its own. The stricter hard mode holds.
  Options overrule(Options stated) const {
    stated.rules = rules.value_or(stated.rules);
    stated.tries = tries.value_or(stated.tries);
    stated.hard_mode = std::max(hard_mode, stated.hard_mode);
    stated.prior = prior;
    return stated;
  }
};

/// Throws `Error` for options that make no sense together.
void require_valid(const Options& options);

struct StrategyInfo {
  Strategy strategy;
  std::string_view name;
  std::string_view summary;  ///< A key for `translate`.
  bool proves;               ///< It gives bounds, and has a result even when it is cut short.
};

struct HardModeInfo {
  HardMode mode;
  std::string_view name;
  std::string_view summary;  ///< A key for `translate`.
  std::string_view title;    ///< The key of a message that adds the mode to a title.
};

/// In the order of their enumerators. `hard_modes` leaves out `off`.
std::vector<StrategyInfo> strategies();
std::vector<HardModeInfo> hard_modes();

/// As on the command line and in JSON.
std::string_view name_of(Rules rules);
std::string_view name_of(HardMode mode);
std::string_view name_of(Strategy strategy);
std::optional<HardMode> hard_mode_named(std::string_view name);
std::optional<Strategy> strategy_named(std::string_view name);

}  // namespace motus
