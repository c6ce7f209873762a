#include "advice_text.hpp"

#include <algorithm>
#include <numeric>

#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "motus/csv.hpp"
#include "motus/report.hpp"

namespace motus::tools {
namespace {

// The figures then hold only if the answer is a listed target.
bool counts_listed_only(const OtherWords& others) { return !others.likeliest.empty(); }

}  // namespace

std::string clues_text(const std::vector<Clue>& clues, const Alphabet& alphabet) {
  std::vector<std::string> texts;
  texts.reserve(clues.size());
  for (const Clue& clue : clues) texts.push_back(describe(clue, language(), alphabet));
  return join(texts, ", ");
}

void print_sentences(const std::vector<std::string>& sentences) {
  for (const std::string& sentence : sentences) {
    print_line(join(wrap(sentence, std::min(terminal_width(), 100)), "\n"));
  }
}

void warn_of_language(const std::vector<Row>& rows, const Engine& engine,
                      const std::optional<Word>& target) {
  std::vector<Word> words(rows.size());
  std::ranges::transform(rows, words.begin(), &Row::guess);
  if (target) words.push_back(*target);
  const std::string warning =
      language_warning(words, engine.lexicon(), engine.options().rules, language());
  if (!warning.empty()) note(warning);
}

void print_candidates(const Solver& solver, const std::vector<Word>& candidates, bool widened) {
  std::vector<std::size_t> order(candidates.size());
  std::iota(order.begin(), order.end(), 0);
  const std::size_t shown = std::min(order.size(), solver.words_shown);
  if (widened || solver.engine.options().prior == Prior::frequency) {
    const std::vector<double> weights = solver.engine.lexicon().weights(candidates);
    std::ranges::partial_sort(order, order.begin() + shown, {},
                              [&](std::size_t i) { return std::pair(-weights[i], i); });
  }
  order.resize(shown);
  if (order.empty()) return;
  std::string text;
  for (const std::size_t index : order) text += solver.alphabet().spell(candidates[index]) + " ";
  print_sentences({text});
  if (order.size() < candidates.size()) {
    print_line(styled(tr("solve.more_words", candidates.size() - order.size()), Style::dim));
  }
}

void print_suggestions(const std::vector<Suggestion>& suggestions, const OtherWords& others,
                       const Alphabet& alphabet) {
  if (suggestions.empty()) return;
  std::vector<Table::Column> columns{
      {""},
      {tr("solve.column.guess"), Table::Align::left},
      {tr("solve.column.bits")},
      {tr("solve.column.expected")},
      {tr("solve.column.worst")},
      {tr(counts_listed_only(others) ? "solve.column.chance_if_listed" : "solve.column.chance")}};
  if (suggestions.front().expected_guesses) columns.push_back({tr("solve.column.guesses")});
  if (suggestions.front().loss_chance) columns.push_back({tr("solve.column.risk")});
  if (suggestions.front().score()) columns.push_back({tr("solve.column.score")});
  Table table(std::move(columns));
  int rank = 0;
  for (const Suggestion& suggestion : suggestions) {
    std::vector<std::string> cells{
        std::to_string(++rank),
        alphabet.spell(suggestion.word),
        decimal(suggestion.bits, 3),
        decimal(suggestion.expected_remaining, 2),
        std::to_string(suggestion.worst_case),
        suggestion.possible ? chance_text(suggestion.chance, others, language()) : "-"};
    if (rank == 1) cells[1] = styled(cells[1], Style::bold);
    if (suggestion.expected_guesses) cells.push_back(decimal(*suggestion.expected_guesses, 4));
    if (suggestion.loss_chance) cells.push_back(risk_text(*suggestion.loss_chance, language()));
    if (const auto score = suggestion.score()) cells.push_back(decimal(*score, 4));
    table.add(std::move(cells));
  }
  print("\n" + table.str());
  if (suggestions.front().score()) print_sentences({tr("solve.score_legend")});
}

void print_rows(const Advice& advice) {
  for (const Row& row : advice.rows) {
    print_line(advice.alphabet.spell(row.guess) + "  " + tiles(row, advice.alphabet));
  }
}

void print_text(const Solver& solver, const Advice& advice) {
  const Alphabet& alphabet = advice.alphabet;
  print_rows(advice);
  if (advice.solved) {
    print_line(tr("solve.solved", alphabet.spell(advice.candidates.front()), advice.rows.size()));
    return;
  }
  if (!advice.known.empty())
    print_sentences({tr("solve.known", clues_text(advice.known, alphabet))});
  if (advice.candidates.empty()) return;
  if (!advice.rows.empty() || !advice.known.empty()) print_line();
  if (advice.widened) print_line(tr("solve.widened"));
  const std::string left = tr("solve.remaining", advice.remaining(), advice.tries_left);
  print_line(
      styled(counts_listed_only(advice.others) ? tr("solve.if_listed", left) : left, Style::bold));
  print_candidates(solver, advice.candidates, advice.widened);
  print_sentences(doubts_of(advice, solver.engine.lexicon(), language()));
  print_suggestions(advice.suggestions, advice.others, alphabet);
  print_paragraph(claims_of(advice, language()));
}

void print_csv(const std::vector<Suggestion>& suggestions, const Alphabet& alphabet) {
  print_line(
      "word,bits,expected_remaining,worst_case,possible,chance,expected_guesses,loss_chance,score");
  for (const Suggestion& row : suggestions) {
    print_line(csv_record({alphabet.spell(row.word), plain_decimal(row.bits),
                           plain_decimal(row.expected_remaining), std::to_string(row.worst_case),
                           row.possible ? "true" : "false", plain_decimal(row.chance),
                           plain_decimal(row.expected_guesses), plain_decimal(row.loss_chance),
                           plain_decimal(row.score())}));
  }
}

void print_groups(const Solver& solver, const Advice& advice, Format format) {
  const Alphabet& alphabet = advice.alphabet;
  const bool is_csv = format == Format::csv;
  if (is_csv) {
    print_line("verdicts,size,words");
  } else if (!advice.groups.empty()) {
    print_rows(advice);
    print_line(
        styled(tr("solve.groups", advice.groups.size(), advice.groups.front().size), Style::bold));
  }
  for (const Group& group : advice.groups) {
    std::vector<std::string> verdicts;
    verdicts.reserve(group.rows.size());
    for (const Row& row : group.rows)
      verdicts.push_back(is_csv ? to_letters(row.guess, row.verdict, alphabet)
                                : tiles(row, alphabet));
    const std::string size = std::to_string(group.size);
    if (is_csv) {
      print_line(csv_record({join(verdicts, " "), size, join(alphabet.spell(group.words), " ")}));
      continue;
    }
    print_line("\n" + join(verdicts, " ") + "  " + styled(size, Style::bold));
    print_candidates(solver, group.words, advice.widened);
  }
}

}  // namespace motus::tools
