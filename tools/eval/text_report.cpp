#include <array>
#include <charconv>
#include <cmath>
#include <map>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "eval/figures.hpp"
#include "eval/reports.hpp"
#include "motus/csv.hpp"
#include "motus/report.hpp"

namespace motus::tools {
namespace {

constexpr auto kLeft = Table::Align::left;

// Weights come in any unit, so no number of decimals would suit them all.
std::string shortest_text(double number) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

void print_classes(const Evaluation& evaluation) {
  const Alphabet& alphabet = evaluation.lexicon.alphabet();
  const bool shows_bounds = evaluation.lower_bound() && !evaluation.proven() &&
                            !evaluation.options.any_win && !evaluation.losses();
  std::vector<Table::Column> columns{{tr("eval.class"), kLeft}, {tr("eval.opener"), kLeft},
                                     {tr("eval.targets")},      {tr("eval.class_total")},
                                     {tr("eval.mean")},         {tr("eval.worst")},
                                     {tr("eval.failures")}};
  if (shows_bounds) columns.push_back({tr("eval.lower_bound")});
  std::map<ClassKey, WeightedStatistics> weighted;
  if (evaluation.weighted_mean) {
    weighted = evaluation.weighted_by_class(evaluation.options.rules);
    columns[4] = {tr("eval.weighted_mean")};
    columns[6] = {tr("eval.loss_chance")};
  }
  Table table(std::move(columns));
  for (const Plan& plan : evaluation.classes) {
    const Statistics own = statistics_of(plan.root, evaluation.options.tries);
    std::vector<std::string> cells{mask_of(plan.key, alphabet), alphabet.spell(plan.root.guess),
                                   std::to_string(own.targets), std::to_string(own.total_guesses),
                                   decimal(own.mean(), 4),      std::to_string(own.worst),
                                   std::to_string(own.failures)};
    if (!weighted.empty()) {
      const WeightedStatistics& games = weighted.at(plan.key);
      cells[4] = decimal(games.mean(), 4);
      cells[6] = risk_text(games.lost / games.weight, language());
    }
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
  if (!evaluation.weighted_mean) print_ties(evaluation.statistics, games.size());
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
  const WeightedStatistics weighted =
      evaluation.weighted_mean ? evaluation.weighted() : WeightedStatistics();
  if (evaluation.weighted_mean)
    print_figure(tr("eval.loss_chance"), risk_text(weighted.lost / weighted.weight, language()));
  print_paragraph(claims_of(evaluation, language()));
  if (evaluation.weighted_mean) {
    print_shares(weighted, evaluation.options.tries);
  } else {
    print_histogram(evaluation.statistics, tr("eval.guesses"), 1, evaluation.options.tries);
  }
  print_classes(evaluation);
  print_hardest(evaluation);
}

void print_csv(const Evaluation& evaluation) {
  if (evaluation.comparison) {
    print_csv(*evaluation.comparison);
    return;
  }
  const Alphabet& alphabet = evaluation.lexicon.alphabet();
  print_line(evaluation.weighted_mean ? "target,guesses,path,weight" : "target,guesses,path");
  for (const Plan& plan : evaluation.classes) {
    std::vector<double> weights;
    if (evaluation.weighted_mean)
      weights = evaluation.lexicon.weights(evaluation.lexicon.targets(plan.key));
    auto weight = weights.begin();
    for (const GamePath& game : games_of(plan.root)) {
      const std::string target = alphabet.spell(game.back());
      const std::string path = spaced_words(game, alphabet);
      if (weights.empty()) {
        print_game(target, game.size(), path, alphabet);
      } else {
        print_line(
            csv_record({target, std::to_string(game.size()), path, shortest_text(*weight++)}));
      }
    }
  }
}

}  // namespace motus::tools
