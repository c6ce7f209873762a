#pragma once

#include <string_view>
#include <vector>

#include "common/arguments.hpp"
#include "common/interrupt.hpp"
#include "common/status_line.hpp"
#include "motus/solver.hpp"
#include "solve/search_controls.hpp"

/// The options that motus-solve and motus-eval share.
namespace motus::tools {

/// `options`, then those of the rules, the strategy, the lists, the threads and the format.
std::vector<Option> with_solver_options(std::vector<Option> options);

/// Also applies --simd. `strategy` stands in for --strategy.
Settings settings_of(const Arguments& arguments, std::optional<Strategy> strategy = std::nullopt);

/// Whether --game asks for hangman. Throws for `simple`, and under hangman for the options of the
/// other game: those that both tools share, and `motus_only`.
bool wants_hangman(const Arguments& arguments, std::vector<std::string_view> motus_only);

/// The lists, with a note if --prior can make no use of them.
Lexicon load_lexicon(const Arguments& arguments, Prior prior);

std::string_view name_of(Strategy strategy);
std::optional<Strategy> strategy_named(std::string_view name);

/// The controls of one piece of long work: its limits, Ctrl-C, and its status line.
class Supervision {
 public:
  /// `targets` is how many the work will finish, for the bar.
  explicit Supervision(const Arguments& arguments, std::int64_t targets = 0);

  const SearchControls& controls() const { return controls_; }

 private:
  InterruptGuard guard_;
  StatusLine status_;
  SearchControls controls_;
};

}  // namespace motus::tools
