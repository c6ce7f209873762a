#include "common/program.hpp"
#include "common/shared_options.hpp"
#include "common/solver_options.hpp"
#include "eval/contest.hpp"
#include "eval/hangman_report.hpp"
#include "eval/output_files.hpp"
#include "eval/report.hpp"

namespace motus::tools {
namespace {

Evaluation evaluate_one_strategy(const Arguments& arguments) {
  const Settings settings = settings_of(arguments);
  const Scope scope(arguments);
  arguments.refuse_with("verify", {"strategy", "opener", "memory"});
  const Lexicon lexicon = load_lexicon(arguments, settings.prior);
  return (arguments.has("verify") ? replay_all : play_all)(arguments, lexicon, settings, scope);
}

int evaluate_and_report(const Arguments& arguments) {
  if (wants_hangman(arguments, {"first-letter", "opener", "compare", "rank-openers", "html", "tree",
                                "tree-format", "verify", "checkpoint"})) {
    return report_hangman(arguments);
  }
  check_output_files(arguments);
  const Evaluation evaluation =
      wants_contest(arguments) ? hold_contest(arguments) : evaluate_one_strategy(arguments);
  // The files first: hours of search must not be lost to a closed pipe.
  write_tree(arguments, evaluation);
  write_html(arguments, evaluation);
  switch (format_of(arguments)) {
    case Format::text: print_text(evaluation); break;
    case Format::json: print_json(evaluation); break;
    case Format::csv: print_csv(evaluation); break;
  }
  return evaluation.interrupted ? kExitInterrupted : kExitDone;
}

int run_eval(const Arguments& arguments) {
  try {
    return with_threads(arguments, [&] { return evaluate_and_report(arguments); });
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::no_answer && format_of(arguments) == Format::json)
      print_json(error);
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
                      .options = with_solver_options(
                          {{"length", "N|A-B|all", "eval.help.length"},
                           {"first-letter", "LETTER", "eval.help.first_letter"},
                           {"opener", "WORD", "eval.help.opener"},
                           {"compare", "A,B...", "contest.help.compare"},
                           {"rank-openers", "N", "contest.help.rank_openers"},
                           game_option(),
                           {"html", "FILE", "page.help.option"},
                           {"tree", "FILE", "eval.help.tree"},
                           {"tree-format", "", "eval.help.tree_format", {"json", "lines", "selby"}},
                           {"verify", "FILE", "eval.help.verify"},
                           {"checkpoint", "FILE", "eval.help.checkpoint"}}),
                      .run = run_eval},
                     argc, argv);
}
