// What a list of candidates does not say.

#include <algorithm>

#include "motus/messages.hpp"
#include "motus/report.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace {

std::vector<std::string> sentences_on(const OtherWords& others, std::size_t withheld,
                                      const Lexicon& lexicon, Language language) {
  if (withheld > 0) return {translate(language, "solve.withheld", withheld)};
  if (others.count == 0) return {};
  if (others.likeliest.empty()) return {translate(language, "solve.others_avoided", others.count)};
  const std::string words = join(lexicon.alphabet().spell(others.likeliest), " ");
  return {translate(language, lexicon.has_weights() ? "solve.others_ranked" : "solve.others",
                    others.count, words)};
}

}  // namespace

std::vector<std::string> doubts_of(const Advice& advice, const Lexicon& lexicon,
                                   Language language) {
  std::vector<std::string> sentences =
      sentences_on(advice.others, advice.withheld, lexicon, language);
  constexpr double kWorthSaying = 0.05;
  if (advice.unlisted_chance >= kWorthSaying && advice.remaining() > 0) {
    sentences.push_back(translate(language, "solve.may_be_unlisted",
                                  chance_text(advice.unlisted_chance, {}, language)));
  }
  return sentences;
}

std::vector<std::string> doubts_of(const LetterAdvice& advice, const Lexicon& lexicon,
                                   Language language) {
  return sentences_on(advice.others, advice.withheld, lexicon, language);
}

std::string chance_text(double chance, const OtherWords& others, Language language) {
  if (chance >= 1 && others.count > 0) return translate(language, "solve.likely");
  const double percent = chance < 1 ? std::min(100 * chance, 99.9) : 100;
  const std::string number = decimal(std::max(percent, 0.1), 1, language);
  return translate(language, "solve.percent", percent < 0.1 ? "<" + number : number);
}

std::string risk_text(double loss_chance, Language language) {
  return loss_chance > 0 ? chance_text(loss_chance, {}, language) : "-";
}

std::string language_warning(const std::vector<Word>& words, const Lexicon& lexicon, Rules rules,
                             Language language) {
  if (rules != Rules::wordle || real_game_of(lexicon) == RealGame::wordle ||
      !Lexicon::Parts::of(lexicon).guesses->is_built_in()) {
    return {};
  }
  const Lexicon english = lexicon_for(RealGame::wordle);
  const auto found = std::ranges::find_if(words, [&](const Word& word) {
    return !lexicon.accepts(word) && !Lexicon().accepts(word) &&
           std::ranges::binary_search(offered_guesses(english, {word.size(), word[0]}), word);
  });
  return found == words.end() ? "" : translate(language, "solve.looks_english", found->view());
}

}  // namespace motus
