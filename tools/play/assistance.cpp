#include "play/assistance.hpp"

#include "common/messages.hpp"
#include "motus/solver.hpp"

namespace motus::tools {
namespace {

Advice advice_on(const MotusRound& round, std::size_t suggestions) {
  // --target may name any word, and then the listed targets would give a false count.
  const Lexicon lexicon = round.lexicon().is_target(round.target())
                              ? round.lexicon()
                              : round.lexicon().with_all_targets();
  if (lexicon.targets(round.key()).empty()) return {};
  const auto [rules, tries, hard] = round.settings();
  return advise(lexicon, {rules, tries, hard}, round.key(), round.rows(), suggestions);
}

}  // namespace

std::string take_hint(MotusRound& round) {
  const Advice advice = advice_on(round, 1);
  if (advice.suggestions.empty()) return tr("assist.no_word");
  round.mark_hinted();
  const Suggestion& best = advice.suggestions.front();
  return tr(best.possible ? "assist.hint" : "assist.hint_to_narrow", best.word);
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
