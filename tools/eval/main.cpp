#include "cli/interrupt.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/program.hpp"
#include "cli/shared_options.hpp"
#include "cli/status_line.hpp"
#include "eval/reports.hpp"
#include "motus/jobs.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

int evaluate_and_report(const Arguments& arguments) {
  Request request = arguments;
  if (const auto first = arguments.text("merge")) {
    request.operands.insert(request.operands.begin(), *first);
    request.set_items("merge", request.operands);
  } else if (!arguments.operands.empty()) {
    throw Error("option.stray", shorten(arguments.operands.front()));
  }
  apply_simd(arguments);
  const Format format = format_of(arguments);
  const bool plays_hangman = is_hangman(request);
  const EvaluationJob job(request);
  const auto controls = [&] { return TerminalControls(controls_of(request)); };
  const auto report = [&](auto run) {
    const auto results = (job.*run)(controls().get());
    if (format == Format::text) print_text(results);
    if (format == Format::json) print_line(to_json(results));
    if (format == Format::csv) print_csv(results);
    return kExitDone;
  };
  if (plays_hangman) return report(&EvaluationJob::run_hangman);
  if (request.text("strategy") == kRandomStrategy) return report(&EvaluationJob::run_random);
  if (request.has("grid")) return report(&EvaluationJob::run_grid);
  if (request.has("boards")) return report(&EvaluationJob::run_boards);

  const Evaluation evaluation = job.run(controls().get());
  if (evaluation.other_lists) note(tr("eval.other_lists", *request.text("verify")));
  for (const std::string& left_out : left_out_of(evaluation, language())) note(left_out);
  if (evaluation.unknown && !evaluation.unknown->empty()) {
    const std::vector<std::string> words = evaluation.lexicon.alphabet().spell(*evaluation.unknown);
    note(tr("eval.unknown", words.size(), shorten(join(words, " "), 200)));
  }
  if (format == Format::text) print_text(evaluation);
  if (format == Format::json) print_line(to_json(evaluation, language()));
  if (format == Format::csv) print_csv(evaluation);
  if (format == Format::csv && evaluation.cut_short) {
    note(join(claims_of(evaluation, language()), "\n"));
  }
  return InterruptGuard::flag() ? kExitInterrupted : kExitDone;
}

int run_eval(const Arguments& arguments) {
  try {
    return evaluate_and_report(arguments);
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::no_answer && format_of(arguments) == Format::json) {
      print_line(to_json(error, language()));
    }
    throw;
  }
}

}  // namespace
}  // namespace motus::tools

int main(int argc, char** argv) {
  using namespace motus::tools;
  return run_program({.name = "motus-eval",
                      .summary = "eval.summary",
                      .examples = "eval.examples",
                      .usage = "eval.usage",
                      .options = solver_options(motus::Task::evaluate),
                      .takes_operands = true,
                      .run = run_eval},
                     argc, argv);
}
