#include "motus/hints.hpp"

#include <algorithm>
#include <functional>

#include "motus/engine.hpp"
#include "motus/levels.hpp"
#include "search/bounded_search.hpp"
#include "search/search_controls.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace {

// The target may be any word, and then the listed targets would give a false count.
Puzzle puzzle_of(const MotusRound& round) {
  Options options = round.settings();
  const bool is_listed =
      !draws_by_weight(round.lexicon()) && round.lexicon().is_target(round.target());
  options.prior = is_listed ? Prior::uniform : Prior::frequency;
  return {with_familiar_words(round.lexicon()), options, round.key(), round.rows()};
}

// A teacher's own list is not filtered, but a hint goes on the class's screen.
WordId decent_guess(const Puzzle& puzzle, const Lexicon& lexicon, const Progress& progress) {
  const auto is_decent = [&](WordId id) { return !is_crude(lexicon, puzzle.word(id)); };
  const WordId best = advised_guess(puzzle, puzzle.start(), progress);
  if (is_decent(best) || Lexicon::Parts::of(lexicon).vocabulary == Vocabulary::all) return best;
  Position decent = puzzle.start();
  std::erase_if(decent.targets, std::not_fn(is_decent));
  return likeliest_target(puzzle, decent.targets.empty() ? puzzle.start() : decent);
}

}  // namespace

std::optional<Hint> take_hint(MotusRound& round, const Controls& controls) {
  const Puzzle puzzle = puzzle_of(round);
  if (puzzle.start().targets.empty()) return std::nullopt;
  WordId guess = 0;
  run_under(controls, 0, [&](const SearchControls& search) {
    guess = decent_guess(puzzle, round.lexicon(), search.progress);
  });
  round.mark_hinted();
  return Hint{puzzle.word(guess), std::ranges::binary_search(puzzle.start().targets, guess)};
}

std::size_t words_left(const MotusRound& round) { return puzzle_of(round).start().targets.size(); }

std::string hint_line(MotusRound& round, const Controls& controls, Language in) {
  const std::optional<Hint> hint = take_hint(round, controls);
  if (!hint) return translate(in, "assist.no_word");
  return translate(in, hint->possible ? "assist.hint" : "assist.hint_to_narrow",
                   round.alphabet().spell(hint->word));
}

std::string words_left_line(const MotusRound& round, Language in) {
  const std::size_t count = words_left(round);
  return count == 0 ? translate(in, "assist.no_word") : translate(in, "assist.words_left", count);
}

Review review_of(const MotusRound& round, const Controls& controls) {
  Options options = round.settings();
  if (draws_by_weight(round.lexicon())) options.prior = Prior::frequency;
  Review review = Engine(with_familiar_words(round.lexicon()), options)
                      .review(round.rows(), round.target(), controls);
  if (!round.won()) review.result = Review::Result::lost;  // Perhaps given up, with tries left.
  return review;
}

}  // namespace motus
