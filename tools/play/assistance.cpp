#include "play/assistance.hpp"

#include <algorithm>

#include "common/messages.hpp"
#include "motus/solver.hpp"

namespace motus::tools {
namespace {

constexpr std::string_view kExcludedTargets =
#include "excluded_targets.inc"
    ;

bool is_excluded(const Word& word) {
  return kExcludedTargets.find("\n" + word.str() + "\n") != std::string_view::npos;
}

// The accepted guesses hold every coarse word of French; only the targets were sifted for a class.
bool is_fit_to_narrow(const Word& word) {
  const Lexicon built_in;
  return built_in.is_target(word) || !built_in.accepts(word);
}

Advice advice_on(const MotusRound& round, std::size_t suggestions) {
  // --target may name any word, and then the listed targets would give a false count.
  const Lexicon lexicon = round.lexicon().is_target(round.target())
                              ? round.lexicon()
                              : round.lexicon().with_all_targets();
  if (lexicon.targets(round.key()).empty()) return {};
  const auto [rules, tries, hard] = round.settings();
  return advise(lexicon, {rules, tries, hard}, round.key(), round.rows(), suggestions);
}

Word best_fit_word(const Advice& advice, const MotusRound& round) {
  const bool is_last_try = std::ssize(round.rows()) + 1 >= round.settings().tries;
  for (const Suggestion& guess : advice.suggestions) {
    const bool narrows = !is_last_try && guess.bits > 0 && is_fit_to_narrow(guess.word);
    if ((guess.possible || narrows) && !is_excluded(guess.word)) return guess.word;
  }
  const auto candidate = std::ranges::find_if_not(advice.candidates, is_excluded);
  // The end of the round shows the target in any case.
  return candidate == advice.candidates.end() ? round.target() : *candidate;
}

}  // namespace

std::string take_hint(MotusRound& round) {
  constexpr std::size_t kGuessesSifted = 1000;  // About one in thirty is a target.
  const Advice advice = advice_on(round, kGuessesSifted);
  if (advice.suggestions.empty()) return tr("assist.no_word");
  round.mark_hinted();
  const Word word = best_fit_word(advice, round);
  const bool possible = std::ranges::binary_search(advice.candidates, word);
  return tr(possible ? "assist.hint" : "assist.hint_to_narrow", word);
}

std::string words_left_line(const MotusRound& round) {
  const std::size_t count = advice_on(round, 0).candidates.size();
  return count == 0 ? tr("assist.no_word") : tr("assist.words_left", count);
}

Review review_of(const MotusRound& round, const Progress& progress) {
  const auto [rules, tries, hard] = round.settings();
  Review review =
      review_game(round.lexicon(), {rules, tries, hard}, round.rows(), round.target(), progress);
  if (!round.won()) review.result = Review::Result::lost;  // Perhaps given up, with tries left.
  return review;
}

}  // namespace motus::tools
