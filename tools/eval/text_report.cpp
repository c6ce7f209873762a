#include <algorithm>
#include <array>

#include "analysis/games.hpp"
#include "common/messages.hpp"
#include "common/output.hpp"
#include "common/solver_options.hpp"
#include "common/table.hpp"
#include "common/terminal.hpp"
#include "eval/report.hpp"
#include "solve/puzzle.hpp"
#include "support/text.hpp"

namespace motus::tools {
namespace {

constexpr auto kLeft = Table::Align::left;

std::string spaced_words(const GamePath& game) { return join({game.begin(), game.end()}, " "); }

std::string title_of(const Evaluation& evaluation) {
  const Settings& settings = evaluation.settings;
  const int shortest = evaluation.plans.classes.front().key.length;
  const int longest = evaluation.plans.classes.back().key.length;
  const std::string title =
      tr("eval.title", settings.rules == Rules::motus ? "Motus" : "Wordle",
         std::to_string(shortest) + (longest == shortest ? "" : "-" + std::to_string(longest)),
         evaluation.verified ? tr("eval.title.verified") : std::string(name_of(settings.strategy)));
  return settings.hard ? tr("eval.title.hard", title) : title;
}

void print_figures(const Evaluation& evaluation) {
  const Statistics& all = evaluation.statistics;
  const auto print_figure = [](std::string_view key, const std::string& value) {
    print_line(pad_right(tr(key), 18) + value);
  };
  print_figure("eval.targets", std::to_string(all.targets));
  print_figure("eval.total", std::to_string(all.total_guesses));
  print_figure("eval.mean", styled(decimal(all.mean(), 4), Style::bold));
  if (evaluation.weighted_mean)
    print_figure("eval.weighted_mean", decimal(*evaluation.weighted_mean, 4));
  print_figure("eval.worst", std::to_string(all.worst));
  print_figure("eval.failures",
               std::to_string(all.failures) + " " + tr("eval.over_tries", evaluation.plans.tries));
}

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

// In eighths of a cell, and never empty for a count above zero.
std::string bar_of(std::int64_t count, std::int64_t largest) {
  constexpr std::int64_t kEighths = 40 * 8;
  constexpr std::array kEnds{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const std::int64_t eighths = (count * kEighths + largest - 1) / largest;
  std::string bar;
  for (std::int64_t cell = 0; cell < eighths / 8; ++cell) bar += "█";
  return bar + kEnds[eighths % 8];
}

void print_histogram(const Statistics& all, int tries) {
  std::int64_t largest = 0;
  for (const auto& [guesses, count] : all.histogram) largest = std::max(largest, count);
  Table table({{tr("eval.guesses")}, {tr("eval.targets")}, {""}, {"", kLeft}});
  for (int guesses = 1; guesses <= all.worst; ++guesses) {
    const std::int64_t count = all.histogram.contains(guesses) ? all.histogram.at(guesses) : 0;
    const double share = static_cast<double>(100 * count) / static_cast<double>(all.targets);
    table.add({std::to_string(guesses), std::to_string(count),
               tr("solve.percent", decimal(share, 1)),
               styled(bar_of(count, largest), guesses > tries ? Style::warning : Style::accent)});
  }
  print("\n" + table.str());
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

void print_text(const Evaluation& evaluation) {
  print_line(styled(title_of(evaluation), Style::bold) + "\n");
  print_figures(evaluation);
  print_proof(evaluation);
  print_histogram(evaluation.statistics, evaluation.plans.tries);
  print_classes(evaluation.plans);
  print_hardest(evaluation.plans);
}

void print_csv(const Evaluation& evaluation) {
  print_line("target,guesses,path");
  for (const Plan& plan : evaluation.plans.classes) {
    for (const GamePath& game : games_of(plan.root)) {
      print_line(game.back().str() + "," + std::to_string(game.size()) + "," + spaced_words(game));
    }
  }
}

}  // namespace motus::tools
