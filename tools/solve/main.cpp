#include "advice_text.hpp"
#include "cli/interrupt.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/program.hpp"
#include "cli/session_file.hpp"
#include "cli/shared_options.hpp"
#include "cli/status_line.hpp"
#include "commands.hpp"
#include "interactive.hpp"
#include "motus/report.hpp"

namespace motus::tools {
namespace {

int suggest(const Arguments& arguments, const Request& request) {
  const Format format = format_of(arguments);
  const AdviceJob job(request);
  if (job.chose_wordle_rules) note(tr("solve.no_first_letter"));
  const Solver solver(arguments, job.engine);
  const GameSoFar& game = job.game;
  if (arguments.has("interactive")) return converse(arguments, solver, game);

  const Advice advice = job.run(TerminalControls(solver.limits).get());
  if (format == Format::json) {
    print_line(to_json(advice, language()));
  } else if (request.has("groups")) {
    print_groups(solver, advice, format);
  } else if (format == Format::text) {
    print_text(solver, advice);
  } else {
    print_csv(advice.suggestions, advice.alphabet);
  }
  if (format != Format::text && advice.widened) note(tr("solve.widened"));
  warn_of_language(game.rows(), solver.engine);
  if (format == Format::csv && advice.cut_short) note(join(claims_of(advice, language()), "\n"));
  if (const std::string refusal = refusal_of(advice, language()); !refusal.empty()) note(refusal);
  if (InterruptGuard::flag()) return kExitInterrupted;
  return advice.candidates.empty() || advice.cannot_always_win ? kExitNo : kExitDone;
}

int run_solve(const Arguments& arguments) {
  apply_simd(arguments);
  if (is_hangman(arguments)) return run_hangman(arguments);
  if (arguments.has("review")) return run_review(arguments);
  if (arguments.has("interactive")) {  // Before the lists are read.
    if (format_of(arguments) != Format::text) arguments.refuse_with("interactive", {"format"});
    if (reads_list_from_input(arguments)) throw Error("solve.interactive.needs_input");
  }
  const Request request = with_refused_file(arguments);
  return arguments.has("boards") ? run_boards(arguments, request) : suggest(arguments, request);
}

std::vector<Option> own_options() {
  const Option::Need motus{"game", "motus"};
  Option target = option_named("target");
  target.needs.push_back({"review"});
  return {{.name = "interactive",
           .help = "solve.help.interactive",
           .needs = {motus},
           .excludes = {"groups"}},
          {.name = "review",
           .help = "review.help.review",
           .needs = {motus},
           .excludes = {"boards", "groups", "interactive", "has", "lacks", "top", "words",
                        "strategy", "fewest-tries", "time-limit", "memory"}},
          target,
          {.name = "details", .help = "review.help.details", .needs = {{"review"}}},
          {.name = "words",
           .value = "N",
           .help = "solve.help.words",
           .type = Option::Type::integer,
           .most = option_named("top").most,
           .preset = "60",
           .needs = {{"format", "text"}}}};
}

}  // namespace
}  // namespace motus::tools

int main(int argc, char** argv) {
  using namespace motus::tools;
  return run_program({.name = "motus-solve",
                      .summary = "solve.summary",
                      .examples = "solve.examples",
                      .usage = "solve.usage",
                      .options = solver_options(motus::Task::advise, own_options()),
                      .takes_operands = true,
                      .run = run_solve},
                     argc, argv);
}
