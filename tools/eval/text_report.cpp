#include "analysis/games.hpp"
#include "common/messages.hpp"
#include "common/output.hpp"
#include "common/solver_options.hpp"
#include "common/table.hpp"
#include "common/terminal.hpp"
#include "eval/contest_report.hpp"
#include "eval/figures.hpp"
#include "eval/report.hpp"
#include "solve/puzzle.hpp"
#include "support/text.hpp"

namespace motus::tools {
namespace {

constexpr auto kLeft = Table::Align::left;

std::string spaced_words(const GamePath& game) { return join({game.begin(), game.end()}, " "); }

void print_proof(const Evaluation& evaluation) {
  const Plans& plans = evaluation.plans;
  if (!plans.lower_bound()) return;
  print_line();
  if (plans.proven()) {
    if (evaluation.fewest_tries) print_line(tr("solve.proven_fewest", plans.tries));
    print_line(tr("solve.proven", plans.tries));
    return;
  }
  SearchBounds bounds{std::nullopt, *plans.lower_bound(), plans.tries};
  if (evaluation.statistics.failures == 0) bounds.best = evaluation.statistics.total_guesses;
  print_line(tr("solve.not_proven", describe(bounds)));
}

void print_classes(const Plans& plans) {
  const bool shows_bounds = plans.lower_bound() && !plans.proven();
  std::vector<Table::Column> columns{{tr("eval.class"), kLeft}, {tr("eval.opener"), kLeft},
                                     {tr("eval.targets")},      {tr("eval.class_total")},
                                     {tr("eval.mean")},         {tr("eval.worst")},
                                     {tr("eval.failures")}};
  if (shows_bounds) columns.push_back({tr("eval.lower_bound")});
  Table table(std::move(columns));
  for (const Plan& plan : plans.classes) {
    const Statistics own = statistics_of(plan.root, plans.tries);
    std::vector<std::string> cells{mask_of(plan.key),           plan.root.guess.str(),
                                   std::to_string(own.targets), std::to_string(own.total_guesses),
                                   decimal(own.mean(), 4),      std::to_string(own.worst),
                                   std::to_string(own.failures)};
    if (shows_bounds) cells.push_back(std::to_string(*plan.lower_bound));
    table.add(std::move(cells));
  }
  print("\n" + table.str());
}

void print_hardest(const Plans& plans) {
  Table table({{tr("eval.hardest"), kLeft}, {tr("eval.guesses")}, {tr("eval.path"), kLeft}});
  for (const GamePath& game : hardest_games(plans, kHardestShown)) {
    table.add({game.back().str(), std::to_string(game.size()), spaced_words(game)});
  }
  print("\n" + table.str());
}

}  // namespace

std::string title_of(const Evaluation& evaluation) {
  const Settings& settings = evaluation.settings;
  const std::vector<Plan>& classes = evaluation.plans.classes;
  std::string player(name_of(settings.strategy));
  if (evaluation.verified) player = tr("eval.title.verified");
  if (evaluation.contest && evaluation.contest->kind == Contest::Kind::strategies) {
    player = tr("contest.title", player);
  }
  const std::string title =
      tr("eval.title", settings.rules == Rules::motus ? "Motus" : "Wordle",
         length_range(classes.front().key.length, classes.back().key.length), player);
  return settings.hard ? tr("eval.title.hard", title) : title;
}

void print_text(const Evaluation& evaluation) {
  if (evaluation.contest) {
    print_contest(evaluation);
    return;
  }
  print_line(styled(title_of(evaluation), Style::bold) + "\n");
  print_figures(evaluation.statistics, evaluation.weighted_mean, tr("eval.total"),
                tr("eval.over_tries", evaluation.plans.tries));
  print_proof(evaluation);
  print_histogram(evaluation.statistics, tr("eval.guesses"), 1, evaluation.plans.tries);
  print_classes(evaluation.plans);
  print_hardest(evaluation.plans);
}

void print_csv(const Evaluation& evaluation) {
  if (evaluation.contest) {
    print_contest_csv(*evaluation.contest);
    return;
  }
  print_line("target,guesses,path");
  for (const Plan& plan : evaluation.plans.classes) {
    for (const GamePath& game : games_of(plan.root)) {
      print_line(game.back().str() + "," + std::to_string(game.size()) + "," + spaced_words(game));
    }
  }
}

}  // namespace motus::tools
