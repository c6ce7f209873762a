#include <cmath>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "eval/comparison_report.hpp"
#include "eval/figures.hpp"
#include "eval/report.hpp"
#include "motus/report.hpp"

namespace motus::tools {
namespace {

constexpr auto kLeft = Table::Align::left;

void print_classes(const Evaluation& evaluation) {
  const Alphabet& alphabet = evaluation.lexicon.alphabet();
  const bool shows_bounds =
      evaluation.lower_bound() && !evaluation.proven() && !evaluation.options.any_win;
  std::vector<Table::Column> columns{{tr("eval.class"), kLeft}, {tr("eval.opener"), kLeft},
                                     {tr("eval.targets")},      {tr("eval.class_total")},
                                     {tr("eval.mean")},         {tr("eval.worst")},
                                     {tr("eval.failures")}};
  if (shows_bounds) columns.push_back({tr("eval.lower_bound")});
  Table table(std::move(columns));
  for (const Plan& plan : evaluation.classes) {
    const Statistics own = statistics_of(plan.root, evaluation.options.tries);
    std::vector<std::string> cells{mask_of(plan.key, alphabet), alphabet.spell(plan.root.guess),
                                   std::to_string(own.targets), std::to_string(own.total_guesses),
                                   decimal(own.mean(), 4),      std::to_string(own.worst),
                                   std::to_string(own.failures)};
    if (const auto mean = plan.weighted_lower_bound; shows_bounds) {
      cells.push_back(mean ? decimal(std::floor(*mean * 1e4) / 1e4, 4)
                           : std::to_string(*plan.lower_bound));
    }
    table.add(std::move(cells));
  }
  print("\n" + table.str());
}

void print_hardest(const Evaluation& evaluation) {
  const Alphabet& alphabet = evaluation.lexicon.alphabet();
  Table table({{tr("eval.hardest"), kLeft}, {tr("eval.guesses")}, {tr("eval.path"), kLeft}});
  const std::vector<GamePath> games = evaluation.hardest();
  for (const GamePath& game : games) {
    table.add(
        {alphabet.spell(game.back()), std::to_string(game.size()), spaced_words(game, alphabet)});
  }
  print("\n" + table.str());
  print_ties(evaluation.statistics, games.size());
}

}  // namespace

void print_text(const Evaluation& evaluation) {
  if (evaluation.comparison) {
    print_comparison(evaluation);
    return;
  }
  print_line(styled(title_of(evaluation, language()), Style::bold) + "\n");
  print_figures(evaluation.statistics, evaluation.weighted_mean, tr("eval.total"),
                tr("eval.over_tries", evaluation.options.tries));
  print_paragraph(claims_of(evaluation, language()));
  print_histogram(evaluation.statistics, tr("eval.guesses"), 1, evaluation.options.tries);
  print_classes(evaluation);
  print_hardest(evaluation);
}

void print_csv(const Evaluation& evaluation) {
  if (evaluation.comparison) {
    print_comparison_csv(*evaluation.comparison);
    return;
  }
  const Alphabet& alphabet = evaluation.lexicon.alphabet();
  print_line("target,guesses,path");
  for (const Plan& plan : evaluation.classes) {
    for (const GamePath& game : games_of(plan.root)) {
      print_game(alphabet.spell(game.back()), game.size(), spaced_words(game, alphabet), alphabet);
    }
  }
}

}  // namespace motus::tools
