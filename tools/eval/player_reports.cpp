// The answers to a player's questions, which have no tree.
#include <cmath>
#include <map>
#include <set>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "eval/figures.hpp"
#include "eval/reports.hpp"
#include "motus/csv.hpp"

namespace motus::tools {
namespace {

std::string letter_of(ClassKey key, const Alphabet& alphabet) {
  return key.first_letter == '\0' ? "" : alphabet.spell(key.first_letter);
}

// Under a prior, by the weights.
WeightedStatistics games_in(const RandomEvaluation& evaluation) {
  return evaluation.weighted.value_or(evaluation.games);
}

}  // namespace

void print_text(const OpenerGrid& grid) {
  std::set<int> lengths;
  std::map<char, std::map<int, std::string>> by_letter;
  for (const auto& [key, opener] : grid.cells) {
    lengths.insert(key.length);
    by_letter[key.first_letter][key.length] = grid.alphabet.spell(opener.word);
  }
  std::vector<Table::Column> columns{{"", Table::Align::left}};
  for (const int length : lengths) columns.push_back({std::to_string(length), Table::Align::left});
  Table table(std::move(columns));
  for (auto& [letter, words] : by_letter) {
    std::vector<std::string> cells{letter_of({0, letter}, grid.alphabet)};
    for (const int length : lengths) cells.push_back(words.contains(length) ? words[length] : "-");
    table.add(std::move(cells));
  }
  print(table.str());
}

void print_csv(const OpenerGrid& grid) {
  print_line("length,first_letter,opener,expected_guesses");
  for (const auto& [key, opener] : grid.cells) {
    print_line(
        csv_record({std::to_string(key.length), letter_of(key, grid.alphabet),
                    grid.alphabet.spell(opener.word), plain_decimal(opener.expected_guesses)}));
  }
}

void print_text(const RandomEvaluation& evaluation) {
  const WeightedStatistics games = games_in(evaluation);
  print_line(styled(title_of(evaluation, language()), Style::bold) + "\n");
  print_figure(tr("eval.targets"), std::to_string(std::llround(evaluation.games.weight)));
  print_figure(tr(evaluation.weighted ? "eval.weighted_mean" : "eval.mean"),
               styled(decimal(games.mean(), 5), Style::bold));
  // Rounded down, so that a game that can be lost never shows as always won.
  constexpr double kSteps = 1e5;
  print_figure(tr("eval.won"),
               tr("solve.percent",
                  decimal(100 * std::floor(kSteps * (1 - games.lost / games.weight)) / kSteps, 3)));
  print_shares(games, evaluation.options.tries);
}

void print_csv(const RandomEvaluation& evaluation) {
  print_line("guesses,share");
  for (const auto& [guesses, share] : shares_of(games_in(evaluation)))
    print_line(csv_record({std::to_string(guesses), plain_decimal(share, 12)}));
}

}  // namespace motus::tools
