#include "eval/figures.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "motus/csv.hpp"
#include "motus/report.hpp"

namespace motus::tools {
namespace {

// In eighths of a cell, and never empty for a count above zero.
std::string bar_of(double count, double largest) {
  constexpr std::int64_t kEighths = 40 * 8;
  constexpr std::array kEnds{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths = static_cast<std::int64_t>(std::ceil(count * kEighths / largest));
  std::string bar;
  for (std::int64_t cell = 0; cell < eighths / 8; ++cell) bar += "█";
  return bar + kEnds[eighths % 8];
}

}  // namespace

std::string spaced_words(const std::vector<Word>& words, const Alphabet& alphabet) {
  return join(alphabet.spell(words), " ");
}

void print_game(const std::string& targets, std::size_t cost, const std::string& path,
                const Alphabet& alphabet) {
  const std::string number = std::to_string(cost);
  // Letters need no quoting, and there may be a million rows.
  print_line(alphabet.is_a_to_z() ? targets + "," + number + "," + path
                                  : csv_record({targets, number, path}));
}

void print_figure(const std::string& label, const std::string& value) {
  print_line(pad_right(label, 18) + value);
}

void print_figures(const Statistics& all, std::optional<double> weighted_mean,
                   const std::string& total_label, const std::string& failure_rule,
                   const std::string& played) {
  print_figure(played, std::to_string(all.targets));
  print_figure(total_label, std::to_string(all.total_guesses));
  print_figure(tr("eval.mean"), weighted_mean ? decimal(all.mean(), 4)
                                              : styled(decimal(all.mean(), 4), Style::bold));
  if (weighted_mean)
    print_figure(tr("eval.weighted_mean"), styled(decimal(*weighted_mean, 4), Style::bold));
  print_figure(tr("eval.worst"), std::to_string(all.worst));
  print_figure(tr("eval.failures"), std::to_string(all.failures) + " " + failure_rule);
}

void print_histogram(const Statistics& all, const std::string& heading, int least, int allowed,
                     const std::string& played) {
  std::int64_t largest = 0;
  for (const auto& [cost, count] : all.histogram) largest = std::max(largest, count);
  Table table({{heading}, {played}, {""}, {"", Table::Align::left}});
  for (int cost = least; cost <= all.worst; ++cost) {
    const std::int64_t count = all.histogram.contains(cost) ? all.histogram.at(cost) : 0;
    const double share = static_cast<double>(100 * count) / static_cast<double>(all.targets);
    table.add({std::to_string(cost), std::to_string(count), tr("solve.percent", decimal(share, 1)),
               styled(bar_of(static_cast<double>(count), static_cast<double>(largest)),
                      cost > allowed ? Style::warning : Style::accent)});
  }
  print("\n" + table.str());
}

std::map<int, double> shares_of(WeightedStatistics games) {
  for (auto& [guesses, weight] : games.histogram) weight /= games.weight;
  return games.histogram;
}

void print_shares(const WeightedStatistics& games, int allowed) {
  const std::map<int, double> shares = shares_of(games);
  double largest = 0;
  for (const auto& [guesses, share] : shares) largest = std::max(largest, share);
  Table table({{tr("eval.guesses")}, {tr("eval.share")}, {"", Table::Align::left}});
  for (const auto& [guesses, share] : shares) {
    table.add({std::to_string(guesses), chance_text(share, {}, language()),
               styled(bar_of(share, largest), guesses > allowed ? Style::warning : Style::accent)});
  }
  print("\n" + table.str());
}

void print_ties(const Statistics& all, std::size_t listed) {
  auto unlisted = -static_cast<std::int64_t>(listed);
  for (auto cost = all.histogram.rbegin(); cost != all.histogram.rend() && unlisted < 0; ++cost) {
    unlisted += cost->second;
  }
  if (unlisted > 0) print_line(tr("eval.ties", unlisted));
}

}  // namespace motus::tools
