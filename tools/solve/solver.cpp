#include "solver.hpp"

#include <algorithm>
#include <array>

#include "cli/limits.hpp"
#include "cli/solver_options.hpp"
#include "cli/terminal_controls.hpp"

namespace motus::tools {

Solver::Solver(const Arguments& arguments) : Solver(arguments, options_of(arguments)) {}

Solver::Solver(const Arguments& arguments, const Options& options)
    : top(arguments.integer("top", 1, kMaxTop).value_or(10)),
      words_shown(arguments.integer("words", 0, kMaxTop).value_or(60)),
      limits(limits_of(arguments)),
      engine(load_lexicon(arguments, options.prior), options) {}

FullAdvice Solver::advise(const GameSoFar& game) const {
  FullAdvice advice = engine.advise_on(game, top, TerminalControls(limits).get());
  if (advice.candidates.empty()) require_words(game.key().length);
  return advice;
}

void Solver::require_words(int length) const {
  require_length(engine.lexicon().with_all_targets(), length);
}

bool reads_list_from_input(const Arguments& arguments) {
  return std::ranges::any_of(std::array{"dict", "targets", "guesses", "refused", "past"},
                             [&](const char* option) { return arguments.text(option) == "-"; });
}

int exit_code_of(const FullAdvice& advice) {
  if (InterruptGuard::flag()) return kExitInterrupted;
  return advice.candidates.empty() || advice.cannot_always_win ? kExitNo : kExitDone;
}

}  // namespace motus::tools
