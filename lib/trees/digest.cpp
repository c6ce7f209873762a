#include "trees/digest.hpp"

#include "search/puzzle.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {

std::string digest_of(const Lexicon& lexicon, const Options& options,
                      std::span<const ClassKey> classes) {
  std::string text(name_of(options.rules));
  if (options.hard_mode != HardMode::off) (text += ' ') += name_of(options.hard_mode);
  const auto add_line = [&](const std::vector<Word>& words) {
    text += '\n';
    for (const Word& word : words) text.append(word.view()) += ' ';
  };
  for (const ClassKey key : classes) {
    add_line(lexicon_for(lexicon, options.prior).targets(key));
    add_line(offered_guesses(lexicon, key));
  }
  return digest_of(lexicon.alphabet().spell(text));
}

}  // namespace motus
