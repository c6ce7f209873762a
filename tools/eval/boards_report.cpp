#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "eval/figures.hpp"
#include "eval/reports.hpp"

namespace motus::tools {

void print_text(const BoardsEvaluation& evaluation) {
  const int tries = evaluation.options.tries;
  print_line(styled(title_of(evaluation, language()), Style::bold) + "\n");
  print_figures(evaluation.statistics, std::nullopt, tr("eval.total"), tr("eval.over_tries", tries),
                tr("boards.games"));
  print_paragraph({tr("boards.sample", decimal(evaluation.standard_error, 4))});
  print_histogram(evaluation.statistics, tr("eval.guesses"), evaluation.draw.boards, tries,
                  tr("boards.games"));
  Table hardest({{tr("eval.hardest"), Table::Align::left},
                 {tr("eval.guesses")},
                 {tr("eval.path"), Table::Align::left}});
  const auto games = evaluation.hardest();
  for (const BoardsGame& game : games) {
    hardest.add({spaced_words(game.secrets, evaluation.alphabet),
                 std::to_string(game.guesses.size()),
                 spaced_words(game.guesses, evaluation.alphabet)});
  }
  print("\n" + hardest.str());
  print_ties(evaluation.statistics, games.size());
}

void print_csv(const BoardsEvaluation& evaluation) {
  print_line("targets,guesses,path");
  for (const BoardsGame& game : evaluation.games) {
    print_game(spaced_words(game.secrets, evaluation.alphabet), game.guesses.size(),
               spaced_words(game.guesses, evaluation.alphabet), evaluation.alphabet);
  }
}

}  // namespace motus::tools
