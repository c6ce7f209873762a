#include "solver.hpp"

#include <algorithm>
#include <array>

#include "cli/status_line.hpp"

namespace motus::tools {

Solver::Solver(const Arguments& arguments, Engine made)
    : top(*arguments.integer("top")),
      words_shown(*arguments.integer("words")),
      limits(controls_of(arguments)),
      engine(std::move(made)) {}

Advice Solver::advise(const GameSoFar& game) const {
  Advice advice = engine.advise_on(game, top, TerminalControls(limits).get());
  if (advice.candidates.empty()) require_words(game.key().length);
  return advice;
}

void Solver::require_words(int length) const {
  require_length(engine.lexicon().with_all_targets(), length);
}

bool reads_list_from_input(const Arguments& arguments) {
  return std::ranges::any_of(
      std::array{"dict", "targets", "guesses", "refused", "past", "vocabulary"},
      [&](const char* option) { return arguments.text(option) == "-"; });
}

int exit_code_of(const Advice& advice) {
  if (InterruptGuard::flag()) return kExitInterrupted;
  return advice.candidates.empty() || advice.cannot_always_win ? kExitNo : kExitDone;
}

}  // namespace motus::tools
