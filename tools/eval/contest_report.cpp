#include "eval/contest_report.hpp"

#include <algorithm>
#include <span>

#include "common/csv.hpp"
#include "common/messages.hpp"
#include "common/output.hpp"
#include "common/solver_options.hpp"
#include "common/table.hpp"
#include "common/terminal.hpp"
#include "eval/report.hpp"
#include "solve/puzzle.hpp"

namespace motus::tools {
namespace {

std::string proof_cell(const Showing& showing) {
  if (showing.proven) return tr("contest.proven");
  return showing.lower_bound ? tr("contest.bound", *showing.lower_bound) : "";
}

void print_standings(const Contest& contest, std::span<const Showing> showings) {
  const bool by_opener = contest.kind != Contest::Kind::strategies;
  const bool weighted = showings.front().weighted_mean.has_value();
  std::vector<Table::Column> columns{
      {""}, {by_opener ? tr("eval.opener") : tr("contest.strategy"), Table::Align::left}};
  if (by_opener) columns.push_back({tr("solve.column.bits")});
  if (weighted) columns.push_back({tr("contest.weighted")});
  columns.insert(columns.end(), {{tr("eval.mean")},
                                 {tr("eval.class_total")},
                                 {tr("eval.worst")},
                                 {tr("eval.failures")},
                                 {tr("contest.quicker")},
                                 {tr("contest.slower")},
                                 {"", Table::Align::left}});
  Table table(std::move(columns));
  for (const Showing& showing : showings) {
    const Statistics& all = showing.statistics;
    const bool leads = showing.rank == 1;
    const std::string name = contest.name_of(showing.entrant);
    std::vector<std::string> cells{std::to_string(showing.rank),
                                   leads ? styled(name, Style::bold) : name};
    if (by_opener) cells.push_back(decimal(*showing.bits, 3));
    if (weighted) cells.push_back(decimal(*showing.weighted_mean, 4));
    cells.insert(cells.end(), {decimal(all.mean(), 4), std::to_string(all.total_guesses),
                               std::to_string(all.worst), std::to_string(all.failures),
                               leads ? "-" : std::to_string(showing.quicker),
                               leads ? "-" : std::to_string(showing.slower), proof_cell(showing)});
    table.add(std::move(cells));
  }
  print(table.str());
}

void print_histograms(const Contest& contest) {
  std::vector<Table::Column> columns{{tr("eval.guesses")}};
  int worst = 0;
  for (const Showing& showing : contest.showings) {
    columns.push_back({contest.name_of(showing.entrant)});
    worst = std::max(worst, showing.statistics.worst);
  }
  Table table(std::move(columns));
  for (int guesses = 1; guesses <= worst; ++guesses) {
    std::vector<std::string> cells{std::to_string(guesses)};
    for (const Showing& showing : contest.showings) {
      const auto& histogram = showing.statistics.histogram;
      cells.push_back(std::to_string(histogram.contains(guesses) ? histogram.at(guesses) : 0));
    }
    table.add(std::move(cells));
  }
  print("\n" + table.str());
}

}  // namespace

void print_contest(const Evaluation& evaluation) {
  const Contest& contest = *evaluation.contest;
  print_line(styled(title_of(evaluation), Style::bold));
  // A ranking has a table for each class, which starts again at rank 1.
  const bool is_ranking = contest.kind == Contest::Kind::ranking;
  auto plan = evaluation.plans.classes.begin();
  for (auto first = contest.showings.begin(); first != contest.showings.end(); ++plan) {
    const auto end = contest.showings.end();
    const auto last = is_ranking ? std::ranges::find(first + 1, end, 1, &Showing::rank) : end;
    const std::string targets = tr("contest.targets", first->statistics.targets);
    print_line("\n" + (is_ranking ? mask_of(plan->key) + "  " + targets : targets));
    print_standings(contest, {first, last});
    first = last;
  }
  if (!is_ranking) print_histograms(contest);
  print_line("\n" + styled(tr("contest.legend"), Style::dim));
}

void print_contest_csv(const Contest& contest) {
  print_line(
      "rank,strategy,opener,bits,targets,total_guesses,mean,weighted_mean,worst,failures,"
      "quicker,slower,proven");
  const auto number = [](std::optional<double> value) {
    return value ? plain_decimal(*value, 6) : "";
  };
  for (const Showing& showing : contest.showings) {
    const Statistics& all = showing.statistics;
    print_line(
        csv_record({std::to_string(showing.rank), std::string(name_of(showing.entrant.strategy)),
                    showing.entrant.opener.value_or(Word()).str(), number(showing.bits),
                    std::to_string(all.targets), std::to_string(all.total_guesses),
                    number(all.mean()), number(showing.weighted_mean), std::to_string(all.worst),
                    std::to_string(all.failures), std::to_string(showing.quicker),
                    std::to_string(showing.slower), showing.proven ? "true" : "false"}));
  }
}

}  // namespace motus::tools
