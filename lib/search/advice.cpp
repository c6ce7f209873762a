#include "search/advice.hpp"

#include <algorithm>

namespace motus {
namespace {

// The winning word need not be in the list, but it must fit every row.
bool is_won(const std::vector<Row>& rows) {
  return !rows.empty() && rows.back().verdict.is_win() && fits_rows(rows.back().guess, rows);
}

}  // namespace

Advice advice_after(const Lexicon& lexicon, ClassKey key, const std::vector<Row>& rows,
                    const AdviceRequest& request, const std::shared_ptr<const ClassWords>& words) {
  const Options& options = request.options;
  require_class(options.rules, key, rows, lexicon.alphabet());
  Advice advice;
  advice.key = key;
  advice.rows = rows;
  advice.tries_left = std::max(options.tries - static_cast<int>(rows.size()), 0);
  advice.fewest_tries = options.fewest_tries;
  advice.hard_mode = options.hard_mode;
  advice.coverage.vocabulary = vocabulary_of(lexicon);
  advice.solved = is_won(rows);
  if (advice.solved) {
    const Word& word = rows.back().guess;
    advice.candidates = {word};
    if (request.top > 0) advice.suggestions = {{word, 0, 1, 1, true, 1}};
    return advice;
  }

  const Puzzle puzzle(words ? words : ClassWords::of(lexicon, options.prior, key), options, rows);
  advice.candidates = puzzle.words_of(puzzle.start().targets);
  advice.coverage = puzzle.coverage();
  advice.widened = puzzle.widened();
  advice.contradicting_row = puzzle.contradicting_row();
  if (!advice.candidates.empty() && request.top > 0) {
    strategy_row(options).suggest(puzzle, request, advice);
  }
  if (puzzle.weighted()) advice.unlisted_chance = unlisted_chance(lexicon, advice.candidates);
  for (Suggestion& guess : advice.suggestions) guess.chance *= 1 - advice.unlisted_chance;
  return advice;
}

}  // namespace motus
