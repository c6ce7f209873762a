#include "motus/hints.hpp"

#include <algorithm>

#include "motus/engine.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace {

constexpr std::string_view kExcludedTargets =
#include "excluded_targets.inc"
    ;

bool is_excluded(const Word& word) {
  return kExcludedTargets.find("\n" + word.str() + "\n") != std::string_view::npos;
}

Advice advice_on(const MotusRound& round, std::size_t suggestions, const Controls& controls) {
  // The target may be any word, and then the listed targets would give a false count.
  const Lexicon lexicon = round.lexicon().is_target(round.target())
                              ? round.lexicon()
                              : with_offered_targets(round.lexicon());
  if (lexicon.count_targets(round.key()) == 0) return {};
  return Engine(lexicon, round.settings()).advise(round.key(), round.rows(), suggestions, controls);
}

Word best_fit_word(const Advice& advice, const MotusRound& round) {
  const bool is_last_try = std::ssize(round.rows()) + 1 >= round.settings().tries;
  const std::optional<RealGame> game = real_game_of(round.lexicon());
  const Lexicon built_in = game ? lexicon_for(*game) : Lexicon();
  for (const Suggestion& guess : advice.suggestions) {
    // Most accepted guesses are words that a class does not know.
    const bool is_known = built_in.is_target(guess.word) || !built_in.accepts(guess.word);
    const bool narrows = !is_last_try && guess.bits > 0 && is_known;
    if ((guess.possible || narrows) && !is_excluded(guess.word)) return guess.word;
  }
  const auto candidate = std::ranges::find_if_not(advice.candidates, is_excluded);
  // The end of the round shows the target in any case.
  return candidate == advice.candidates.end() ? round.target() : *candidate;
}

}  // namespace

std::optional<Hint> take_hint(MotusRound& round, const Controls& controls) {
  constexpr std::size_t kGuessesSifted = 1000;  // About one in thirty is a target.
  const Advice advice = advice_on(round, kGuessesSifted, controls);
  if (advice.suggestions.empty()) return std::nullopt;
  round.mark_hinted();
  const Word word = best_fit_word(advice, round);
  return Hint{word, std::ranges::binary_search(advice.candidates, word)};
}

std::size_t words_left(const MotusRound& round) {
  return advice_on(round, 0, {}).candidates.size();
}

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
  Review review =
      Engine(round.lexicon(), round.settings()).review(round.rows(), round.target(), controls);
  if (!round.won()) review.result = Review::Result::lost;  // Perhaps given up, with tries left.
  return review;
}

}  // namespace motus
