#include "advice_text.hpp"
#include "boards_command.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/program.hpp"
#include "cli/shared_options.hpp"
#include "cli/solver_options.hpp"
#include "hangman_command.hpp"
#include "interactive.hpp"
#include "motus/report.hpp"
#include "review_command.hpp"

namespace motus::tools {
namespace {

GameSoFar game_told(const Arguments& arguments, Rules rules, const Alphabet& alphabet) {
  GameSoFar game(rules, length_of(arguments), alphabet);
  for (const std::string& text : with_verdicts_joined(arguments.operands(), alphabet))
    game.add(text);
  if (const auto letters = arguments.text("has")) game.add_present(*letters);
  if (const auto letters = arguments.text("lacks")) game.add_absent(*letters);
  return game;
}

int suggest(const Arguments& arguments) {
  const Format format = format_of(arguments);
  if (arguments.has("interactive")) require_conversation(arguments);
  arguments.require(format == Format::text, "--format text", {"words"});
  Solver solver(arguments);
  Options options = solver.engine.options();
  GameSoFar game = game_told(arguments, options.rules, solver.alphabet());
  if (arguments.has("interactive")) return converse(arguments, std::move(solver), std::move(game));

  if (!game.has_class() && !game.clues().empty() && !given_rules_of(arguments)) {
    note(tr("solve.no_first_letter"));
    options.rules = Rules::wordle;
    game = game_told(arguments, options.rules, solver.alphabet());
    solver.engine = Engine(solver.engine.lexicon(), options);
  }
  const FullAdvice advice = solver.advise(game);
  if (format == Format::text) print_text(solver, advice);
  if (format == Format::json) print_line(to_json(advice, language()));
  if (format == Format::csv) print_csv(advice.suggestions, advice.alphabet);
  if (format != Format::text && advice.widened) note(tr("solve.widened"));
  warn_of_language(game.rows(), solver.engine);
  if (format == Format::csv && advice.cut_short) note(join(claims_of(advice, language()), "\n"));
  if (const std::string refusal = refusal_of(advice, language()); !refusal.empty()) note(refusal);
  return exit_code_of(advice);
}

int run_solve(const Arguments& arguments) {
  if (wants_hangman(arguments, {"review", "target", "interactive", "has", "lacks", "boards"}))
    return run_hangman(arguments);
  arguments.require(arguments.has("review"), "--review", {"target"});
  if (arguments.has("boards")) return run_boards(arguments);
  return arguments.has("review") ? run_review(arguments) : suggest(arguments);
}

}  // namespace
}  // namespace motus::tools

int main(int argc, char** argv) {
  using namespace motus::tools;
  return run_program({.name = "motus-solve",
                      .summary = "solve.summary",
                      .examples = "solve.examples",
                      .usage = "solve.usage",
                      .options = with_solver_options({{"interactive", "", "solve.help.interactive"},
                                                      {"review", "", "review.help.review"},
                                                      {"target", "WORD", "review.help.target"},
                                                      {"has", "LETTERS", "solve.help.has"},
                                                      {"lacks", "LETTERS", "solve.help.lacks"},
                                                      {"past", "FILE", "solve.help.past"},
                                                      {"boards", "N", "boards.help.solve"},
                                                      game_option(),
                                                      {"missed", "LETTERS", "hangman.help.missed"},
                                                      {"top", "N", "solve.help.top"},
                                                      {"words", "N", "solve.help.words"},
                                                      length_option(),
                                                      force_option()}),
                      .takes_operands = true,
                      .run = run_solve},
                     argc, argv);
}
