// What a list of candidates does not say.

#include <algorithm>

#include "motus/messages.hpp"
#include "motus/report.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace {

std::vector<std::string> sentences_on(const OtherWords& others, const Lexicon& lexicon,
                                      Language language) {
  if (others.count == 0) return {};
  if (others.likeliest.empty()) return {translate(language, "solve.others_avoided", others.count)};
  const std::string words = join(lexicon.alphabet().spell(others.likeliest), " ");
  return {translate(language, lexicon.has_weights() ? "solve.others_ranked" : "solve.others",
                    others.count, words)};
}

}  // namespace

std::vector<std::string> doubts_of(const Advice& advice, const Lexicon& lexicon,
                                   Language language) {
  std::vector<std::string> sentences = sentences_on(advice.others, lexicon, language);
  if (!real_game_of(lexicon) && lexicon.alphabet().is_a_to_z() &&
      (advice.widened || !advice.others.likeliest.empty())) {
    const Rules rules = advice.key.first_letter == '\0' ? Rules::wordle : Rules::motus;
    std::vector<std::string> options;
    for (const RealGameInfo& info : real_games()) {
      if (info.rules == rules) options.push_back(translate(language, "solve.for_game", info.name));
    }
    sentences.push_back(translate(language, "solve.try_for", join(options, ", ")));
  }
  return sentences;
}

std::vector<std::string> doubts_of(const LetterAdvice& advice, const Lexicon& lexicon,
                                   Language language) {
  return sentences_on(advice.others, lexicon, language);
}

std::string chance_text(double chance, const OtherWords& others, Language language) {
  if (chance >= 1 && others.count > 0) return translate(language, "solve.likely");
  const double percent = chance < 1 ? std::min(100 * chance, 99.9) : 100;
  const std::string number = decimal(std::max(percent, 0.1), 1, language);
  return translate(language, "solve.percent", percent < 0.1 ? "<" + number : number);
}

std::string language_warning(const std::vector<Word>& words, const Lexicon& lexicon, Rules rules,
                             Language language) {
  if (rules != Rules::wordle || real_game_of(lexicon) == RealGame::wordle ||
      !Lexicon::Parts::of(lexicon).guesses->is_built_in()) {
    return {};
  }
  const Lexicon english = with_offered_targets(lexicon_for(RealGame::wordle));
  const auto found = std::ranges::find_if(words, [&](const Word& word) {
    return !lexicon.accepts(word) && !Lexicon().accepts(word) && english.is_target(word);
  });
  return found == words.end() ? "" : translate(language, "solve.looks_english", found->view());
}

}  // namespace motus
