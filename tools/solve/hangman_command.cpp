#include "hangman_command.hpp"

#include "analysis/hangman.hpp"
#include "answer.hpp"
#include "common/csv.hpp"
#include "common/json.hpp"
#include "common/list_options.hpp"
#include "common/messages.hpp"
#include "common/shared_options.hpp"
#include "common/table.hpp"
#include "common/terminal.hpp"
#include "game/hangman_round.hpp"
#include "support/text.hpp"

namespace motus::tools {
namespace {

struct HangmanAnswer {
  Gallows gallows;
  int misses_left;  ///< The last of them loses.
  LetterAdvice advice;
  std::string refusal;
};

Gallows gallows_of(const Arguments& arguments) {
  const std::optional<int> length = length_of(arguments);
  if (arguments.operands().empty() && !length) throw Error("hangman.need_mask");
  Gallows gallows(arguments.operands().empty() ? std::string(*length, Gallows::kBlank)
                                               : join(arguments.operands(), " "),
                  arguments.text("missed").value_or(""));
  if (length && std::ssize(gallows.mask()) != *length) {
    throw Error("solve.other_length", gallows.mask(), gallows.mask().size(), *length);
  }
  return gallows;
}

void print_hangman_text(const Solver& solver, const HangmanAnswer& answer) {
  const LetterAdvice& advice = answer.advice;
  if (answer.gallows.solved()) {
    print_line(tr("hangman.solved", answer.gallows.mask(), answer.gallows.missed().size()));
  }
  if (advice.suggestions.empty()) return;
  if (advice.widened) print_line(tr("solve.widened"));
  const std::size_t words = advice.candidates.size();
  print_line(styled(answer.misses_left > 0 ? tr("hangman.remaining", words, answer.misses_left)
                                           : tr("hangman.already_lost", words),
                    Style::bold));
  print_candidates(solver, advice.candidates);
  Table table({{""},
               {tr("hangman.column.letter"), Table::Align::left},
               {tr("hangman.column.chance")},
               {tr("hangman.column.words")},
               {tr("solve.column.bits")}});
  int rank = 0;
  for (const LetterSuggestion& entry : advice.suggestions) {
    const std::string letter(1, entry.letter);
    ++rank;
    table.add({std::to_string(rank), rank == 1 ? styled(letter, Style::bold) : letter,
               chance_text(entry.chance), std::to_string(entry.words), decimal(entry.bits, 3)});
  }
  print("\n" + table.str());
}

void print_hangman_json(const HangmanAnswer& answer) {
  const LetterAdvice& advice = answer.advice;
  Json json{{"remaining", advice.candidates.size()},
            {"widened", advice.widened},
            {"solved", answer.gallows.solved()},
            {"misses_left", answer.misses_left}};
  if (!answer.refusal.empty()) json.update({{"error", "no_word"}, {"message", answer.refusal}});
  json["candidates"] = std::vector<std::string>(advice.candidates.begin(), advice.candidates.end());
  Json& suggestions = json["suggestions"] = Json::array();
  for (const LetterSuggestion& entry : advice.suggestions) {
    suggestions.push_back({{"letter", std::string(1, entry.letter)},
                           {"chance", entry.chance},
                           {"words", entry.words},
                           {"bits", entry.bits}});
  }
  print_json(json);
}

void print_hangman_csv(const LetterAdvice& advice) {
  print_line("letter,chance,words,bits");
  for (const LetterSuggestion& entry : advice.suggestions) {
    print_line(csv_record({std::string(1, entry.letter), plain_decimal(entry.chance, 6),
                           std::to_string(entry.words), plain_decimal(entry.bits, 6)}));
  }
}

int suggest_letters(const Arguments& arguments) {
  const Format format = format_of(arguments);
  arguments.require(format == Format::text, "--format text", {"words"});
  const Gallows gallows = gallows_of(arguments);
  const Solver solver(arguments);
  require_length(solver.lexicon.with_all_targets(), static_cast<int>(gallows.mask().size()));

  const int misses = static_cast<int>(gallows.missed().size());
  HangmanAnswer answer{gallows, std::max(tries_of(arguments).value_or(kHangmanMisses) - misses, 0),
                       advise_letters(solver.lexicon, solver.settings.prior, gallows)};
  LetterAdvice& advice = answer.advice;
  advice.suggestions.resize(std::min(advice.suggestions.size(), solver.top));
  if (advice.candidates.empty()) answer.refusal = tr("hangman.no_word", gallows.mask());

  if (format == Format::text) print_hangman_text(solver, answer);
  if (format == Format::json) print_hangman_json(answer);
  if (format == Format::csv) print_hangman_csv(advice);
  if (format != Format::text && advice.widened) note(tr("solve.widened"));
  if (answer.refusal.empty()) return kExitDone;
  note(answer.refusal);
  return kExitNo;
}

}  // namespace

int run_hangman(const Arguments& arguments) {
  return with_threads(arguments, [&] { return suggest_letters(arguments); });
}

}  // namespace motus::tools
