#include "engine/english_words.hpp"

#include <algorithm>

#include "motus/error.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {

void refuse_english_words(const std::vector<Word>& words, const Lexicon& lexicon) {
  if (real_game_of(lexicon) == RealGame::wordle ||
      !Lexicon::Parts::of(lexicon).guesses->is_built_in())
    return;
  const Lexicon french;
  const Lexicon english = lexicon_for(RealGame::wordle);
  // Many words are both, and tell nothing.
  const auto is_french = [&](const Word& word) {
    return french.accepts(word) && !english.accepts(word);
  };
  const auto is_english = [&](const Word& word) {
    return !lexicon.accepts(word) && !french.accepts(word) && english.accepts(word);
  };
  const auto count = std::ranges::count_if(words, is_english);
  if (4 * count >= std::ssize(words) && count > std::ranges::count_if(words, is_french)) {
    throw Error("eval.english_words", std::ranges::find_if(words, is_english)->view());
  }
}

}  // namespace motus
