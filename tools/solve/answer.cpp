#include "answer.hpp"

#include <algorithm>

#include "common/list_options.hpp"
#include "common/messages.hpp"
#include "common/output.hpp"
#include "common/solver_options.hpp"
#include "support/limits.hpp"

namespace motus::tools {
namespace {

// The winning word need not be in the list, but it must fit every row.
bool is_won(const std::vector<Row>& rows) {
  return !rows.empty() && rows.back().verdict.is_win() &&
         std::ranges::all_of(rows, [&](const Row& row) {
           return verdict(row.guess, rows.back().guess) == row.verdict;
         });
}

std::string refusal_of(const Counsel& counsel, const GameSoFar& game) {
  if (const std::optional<std::size_t> index = counsel.advice.contradicting_row) {
    const Row& row = game.rows()[*index];
    return tr("solve.contradiction", *index + 1,
              row.guess.str() + "=" + to_letters(row.guess, row.verdict));
  }
  if (counsel.advice.candidates.empty()) return tr("solve.no_word", mask_of(game.key()));
  if (!counsel.cannot_always_win) return {};
  return tr("solve.cannot_always_win", std::max(counsel.tries_left, 0));
}

}  // namespace

Solver::Solver(const Arguments& given)
    : arguments(given),
      settings(settings_of(given)),
      top(given.integer("top", 1, limits::kTop).value_or(10)),
      words_shown(given.integer("words", 0, limits::kTop).value_or(60)),
      lexicon(load_lexicon(given, settings.prior)) {}

bool reads_list_from_input(const Arguments& arguments) {
  return arguments.text("dict") == "-" || arguments.text("targets") == "-" ||
         arguments.text("guesses") == "-";
}

int Answer::exit_code() const {
  if (interrupted) return kExitInterrupted;
  return refusal.empty() ? kExitDone : kExitNo;
}

Answer answer(const Solver& solver, const GameSoFar& game) {
  Answer result;
  if (is_won(game.rows())) {
    const Word& word = game.rows().back().guess;
    result.solved = true;
    result.counsel.advice = {{word}, {{word, 0, 1, 1, true, 1}}};
    result.counsel.tries_left = solver.settings.tries - static_cast<int>(game.rows().size());
    return result;
  }
  require_length(solver.lexicon.with_all_targets(), game.key().length);
  const Puzzle puzzle(solver.lexicon, solver.settings, game.key(), game.rows());
  const Supervision supervision(solver.arguments);
  result.counsel = counsel(puzzle, solver.settings.strategy, solver.top, supervision.controls());
  result.interrupted = supervision.controls().progress.stop_requested();
  result.refusal = refusal_of(result.counsel, game);
  return result;
}

}  // namespace motus::tools
