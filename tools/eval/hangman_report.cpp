#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "eval/figures.hpp"
#include "eval/reports.hpp"
#include "motus/report.hpp"

namespace motus::tools {
namespace {

std::string spaced_letters(const HangmanGame& game, const Alphabet& alphabet) {
  std::string text;
  for (const char letter : game.letters) text += {letter, ' '};
  text.pop_back();
  return alphabet.spell(text);
}

}  // namespace

void print_text(const HangmanEvaluation& results) {
  const Statistics& all = results.statistics.misses;
  print_line(styled(title_of(results, language()), Style::bold) + "\n");
  print_figures(all, results.weighted_mean, tr("hangman.total"),
                tr("hangman.failure_rule", results.options.tries));
  print_histogram(all, tr("hangman.misses"), 0, results.options.tries - 1);

  Table lengths({{tr("hangman.length")},
                 {tr("hangman.opener")},
                 {tr("eval.targets")},
                 {tr("hangman.misses")},
                 {tr("eval.mean")},
                 {tr("eval.worst")},
                 {tr("eval.failures")}});
  for (const HangmanEvaluation::Length& length : results.lengths) {
    const Statistics& own = length.statistics.misses;
    lengths.add({std::to_string(length.length), results.alphabet.spell(length.opener()),
                 std::to_string(own.targets), std::to_string(own.total_guesses),
                 decimal(own.mean(), 4), std::to_string(own.worst), std::to_string(own.failures)});
  }
  Table hardest({{tr("eval.hardest"), Table::Align::left},
                 {tr("hangman.misses")},
                 {tr("hangman.letters"), Table::Align::left}});
  const auto games = results.hardest();
  for (const HangmanGame& game : games) {
    hardest.add({results.alphabet.spell(game.target), std::to_string(game.misses),
                 spaced_letters(game, results.alphabet)});
  }
  print("\n" + lengths.str() + "\n" + hardest.str());
  print_ties(all, games.size());
}

void print_csv(const HangmanEvaluation& results) {
  print_line("target,misses,path");
  for (const HangmanEvaluation::Length& length : results.lengths) {
    for (const HangmanGame& game : length.games) {
      print_game(results.alphabet.spell(game.target), game.misses,
                 spaced_letters(game, results.alphabet), results.alphabet);
    }
  }
}

}  // namespace motus::tools
