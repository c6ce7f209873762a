#include "cli/interrupt.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/program.hpp"
#include "cli/shared_options.hpp"
#include "cli/solver_options.hpp"
#include "eval/boards_report.hpp"
#include "eval/hangman_report.hpp"
#include "eval/output_files.hpp"
#include "eval/report.hpp"
#include "eval/request.hpp"
#include "motus/report.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

int evaluate_and_report(const Arguments& arguments) {
  arguments.require(arguments.has("boards"), "--boards", {"games", "seed"});
  if (!arguments.has("merge") && !arguments.operands().empty()) {
    throw Error("option.stray", shorten(arguments.operands().front()));
  }
  if (wants_hangman(arguments, {"first-letter", "opener", "secrets", "compare", "rank-openers",
                                "html", "tree", "tree-format", "verify", "checkpoint", "any-win",
                                "start-from", "shard", "merge", "boards"})) {
    return report_hangman(arguments);
  }
  arguments.refuse_with("boards", {"any-win", "start-from", "shard", "merge"});
  if (arguments.has("boards")) return report_boards(arguments);
  check_output_files(arguments);
  const Evaluation evaluation = run_request(arguments);
  for (const std::string& left_out : left_out_of(evaluation, language())) note(left_out);
  if (evaluation.unknown && !evaluation.unknown->empty()) {
    const std::vector<std::string> words = evaluation.lexicon.alphabet().spell(*evaluation.unknown);
    note(tr("eval.unknown", words.size(), shorten(join(words, " "), 200)));
  }
  // The files first: hours of search must not be lost to a closed pipe.
  write_output_files(arguments, evaluation);
  const Format format = format_of(arguments);
  if (format == Format::text) print_text(evaluation);
  if (format == Format::json) print_line(to_json(evaluation));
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
                      .options = with_solver_options(
                          {{"length", "N|A-B|all", "eval.help.length"},
                           {"first-letter", "LETTER", "eval.help.first_letter"},
                           {"opener", "WORD[,WORD...]", "eval.help.opener"},
                           {"secrets", "FILE", "eval.help.secrets"},
                           {"compare", "A,B...", "compare.help.compare"},
                           {"rank-openers", "N", "compare.help.rank_openers"},
                           {"boards", "N", "boards.help.eval"},
                           {"games", "N", "boards.help.games"},
                           {"seed", "N", "boards.help.seed"},
                           game_option(),
                           {"html", "FILE", "page.help.option"},
                           {"tree", "FILE", "eval.help.tree"},
                           {"tree-format", "", "eval.help.tree_format", {"json", "lines", "selby"}},
                           {"verify", "FILE", "eval.help.verify"},
                           {"checkpoint", "FILE", "eval.help.checkpoint"},
                           {"any-win", "", "eval.help.any_win"},
                           {"start-from", "FILE", "eval.help.start_from"},
                           {"shard", "K/N", "eval.help.shard"},
                           {"merge", "FILE", "eval.help.merge"},
                           force_option()}),
                      .takes_operands = true,
                      .run = run_eval},
                     argc, argv);
}
