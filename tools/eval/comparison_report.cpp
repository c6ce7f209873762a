#include <algorithm>
#include <span>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "eval/reports.hpp"
#include "motus/csv.hpp"
#include "motus/report.hpp"

namespace motus::tools {
namespace {

void print_results(const Comparison& comparison, std::span<const VariantResult> results) {
  const bool by_opener = comparison.kind != Comparison::Kind::strategies;
  const bool weighted = results.front().weighted_mean.has_value();
  std::vector<Table::Column> columns{
      {""}, {by_opener ? tr("eval.opener") : tr("compare.strategy"), Table::Align::left}};
  if (by_opener) columns.push_back({tr("solve.column.bits")});
  // The gap stands beside the figure that it is measured in.
  if (weighted) columns.insert(columns.end(), {{tr("compare.weighted")}, {tr("compare.gap")}});
  columns.insert(columns.end(), {{tr("eval.mean")}, {tr("eval.class_total")}});
  if (!weighted) columns.push_back({tr("compare.gap")});
  columns.insert(columns.end(), {{tr("eval.worst")},
                                 {tr("eval.failures")},
                                 {tr("compare.quicker")},
                                 {tr("compare.slower")},
                                 {"", Table::Align::left}});
  const std::size_t width = columns.size();
  Table table(std::move(columns));
  for (const VariantResult& result : results) {
    const Statistics& all = result.statistics;
    const bool leads = result.rank == 1;
    const std::string name = comparison.name_of(result.variant);
    const std::string gap = gap_of(result, results.front(), language());
    std::vector<std::string> cells{std::to_string(result.place),
                                   result.place == 1 ? styled(name, Style::bold) : name};
    if (by_opener) cells.push_back(decimal(*result.bits, 3));
    if (weighted) cells.insert(cells.end(), {decimal(*result.weighted_mean, 4), gap});
    cells.insert(cells.end(), {decimal(all.mean(), 4), std::to_string(all.total_guesses)});
    if (!weighted) cells.push_back(gap);
    cells.insert(cells.end(),
                 {std::to_string(all.worst), std::to_string(all.failures),
                  leads ? "-" : std::to_string(result.quicker),
                  leads ? "-" : std::to_string(result.slower), claim_of(result, language())});
    table.add(std::move(cells));
  }
  for (const Variant& variant : comparison.cannot_win) {
    std::vector<std::string> cells(width, "-");
    cells[1] = comparison.name_of(variant);
    cells.back() = tr("compare.left_out");
    table.add(std::move(cells));
  }
  print(table.str());
}

void print_histograms(const Comparison& comparison) {
  std::vector<Table::Column> columns{{tr("eval.guesses")}};
  int worst = 0;
  for (const VariantResult& result : comparison.results) {
    columns.push_back({comparison.name_of(result.variant)});
    worst = std::max(worst, result.statistics.worst);
  }
  Table table(std::move(columns));
  for (int guesses = 1; guesses <= worst; ++guesses) {
    std::vector<std::string> cells{std::to_string(guesses)};
    for (const VariantResult& result : comparison.results) {
      const auto& histogram = result.statistics.histogram;
      cells.push_back(std::to_string(histogram.contains(guesses) ? histogram.at(guesses) : 0));
    }
    table.add(std::move(cells));
  }
  print("\n" + table.str());
}

}  // namespace

void print_comparison(const Evaluation& evaluation) {
  Comparison comparison = *evaluation.comparison;
  print_line(styled(title_of(evaluation, language()), Style::bold));
  // A ranking has a table for each class, which starts again at rank 1.
  const bool is_ranking = comparison.kind == Comparison::Kind::ranking;
  if (!is_ranking) std::ranges::sort(comparison.results, {}, &VariantResult::rank);
  auto plan = evaluation.classes.begin();
  for (auto first = comparison.results.begin(); first != comparison.results.end(); ++plan) {
    const auto end = comparison.results.end();
    const auto last = is_ranking ? std::ranges::find(first + 1, end, 1, &VariantResult::rank) : end;
    const std::string targets = tr("compare.targets", first->statistics.targets);
    print_line("\n" +
               (is_ranking ? mask_of(plan->key, comparison.alphabet) + "  " + targets : targets));
    print_results(comparison, {first, last});
    first = last;
  }
  if (!is_ranking) print_histograms(comparison);
  print_line("\n" + styled(tr("compare.legend"), Style::dim));
  print_paragraph(claims_of(evaluation, language()));
}

void print_csv(const Comparison& comparison) {
  print_line(
      "rank,strategy,opener,bits,targets,total_guesses,mean,weighted_mean,worst,failures,"
      "quicker,slower,proven,place");
  for (const VariantResult& result : comparison.results) {
    const Statistics& all = result.statistics;
    print_line(csv_record({std::to_string(result.rank), result.variant.strategy_name(),
                           text_of(result.variant.opening, comparison.alphabet),
                           plain_decimal(result.bits), std::to_string(all.targets),
                           std::to_string(all.total_guesses), plain_decimal(all.mean()),
                           plain_decimal(result.weighted_mean), std::to_string(all.worst),
                           std::to_string(all.failures), std::to_string(result.quicker),
                           std::to_string(result.slower), result.proven ? "true" : "false",
                           std::to_string(result.place)}));
  }
}

}  // namespace motus::tools
