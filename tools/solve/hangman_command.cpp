#include "advice_text.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/table.hpp"
#include "cli/terminal.hpp"
#include "commands.hpp"
#include "motus/csv.hpp"
#include "motus/jobs.hpp"

namespace motus::tools {
namespace {

void print_hangman_text(const Solver& solver, const LetterAdvice& advice) {
  if (advice.position.solved()) {
    print_line(tr("hangman.solved", solver.alphabet().spell(advice.position.mask()),
                  advice.position.missed().size()));
  }
  if (advice.suggestions.empty()) return;
  if (advice.widened) print_line(tr("solve.widened"));
  const std::size_t words = advice.remaining();
  print_line(styled(advice.misses_left > 0 ? tr("hangman.remaining", words, advice.misses_left)
                                           : tr("hangman.already_lost", words),
                    Style::bold));
  print_candidates(solver, advice.candidates, advice.widened);
  print_sentences(doubts_of(advice, solver.engine.lexicon(), language()));
  Table table({{""},
               {tr("hangman.column.letter"), Table::Align::left},
               {tr("hangman.column.chance")},
               {tr("hangman.column.words")},
               {tr("solve.column.bits")}});
  int rank = 0;
  for (const LetterSuggestion& entry : advice.suggestions) {
    const std::string letter = solver.alphabet().spell(entry.letter);
    ++rank;
    table.add({std::to_string(rank), rank == 1 ? styled(letter, Style::bold) : letter,
               chance_text(entry.chance, advice.others, language()), std::to_string(entry.words),
               decimal(entry.bits, 3)});
  }
  print("\n" + table.str());
}

void print_hangman_csv(const LetterAdvice& advice) {
  print_line("letter,chance,words,bits");
  for (const LetterSuggestion& entry : advice.suggestions) {
    print_line(
        csv_record({advice.position.alphabet().spell(entry.letter), plain_decimal(entry.chance),
                    std::to_string(entry.words), plain_decimal(entry.bits)}));
  }
}

}  // namespace

int run_hangman(const Arguments& arguments) {
  const Format format = format_of(arguments);
  const Solver solver(arguments, engine_of(arguments));
  const LetterAdvice advice = advise_hangman(arguments, solver.engine);

  if (format == Format::text) print_hangman_text(solver, advice);
  if (format == Format::json) print_line(to_json(advice, language()));
  if (format == Format::csv) print_hangman_csv(advice);
  if (format != Format::text && advice.widened) note(tr("solve.widened"));
  if (!advice.candidates.empty()) return kExitDone;
  note(refusal_of(advice, language()));
  return kExitNo;
}

}  // namespace motus::tools
