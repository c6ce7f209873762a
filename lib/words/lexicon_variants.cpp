// The lexicons that are made from another.

#include <algorithm>
#include <utility>

#include "motus/list_reader.hpp"
#include "words/alphabet.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace {

void add_test(WordTest& tests, WordTest test) {
  if (tests) {
    test = [first = tests, second = std::move(test)](const Word& word) {
      return first(word) || second(word);
    };
  }
  tests = std::move(test);
}

WordTest is_among(std::vector<Word> words) {
  std::sort(words.begin(), words.end());
  return [words = std::make_shared<const std::vector<Word>>(std::move(words))](const Word& word) {
    return std::ranges::binary_search(*words, word);
  };
}

// These two go through lower case, which keeps the two I of Turkish apart.
std::string symbols_in(const ListReading& reading) {
  return reading.alphabet.spell_in_lower_case(reading.alphabet.letters());
}

void recode(ListReading& reading, const Alphabet& alphabet) {
  for (Word& word : reading.list.words) {
    word = alphabet.word(reading.alphabet.spell_in_lower_case(word.view()));
  }
}

}  // namespace

Lexicon lexicon_of(ListReading words) {
  const Lexicon targets(std::move(words.list), std::nullopt, std::move(words.alphabet));
  return Lexicon::Parts::changed(targets, [](auto& parts) { parts.guesses = parts.targets; });
}

Lexicon lexicon_of(std::optional<ListReading> targets, std::optional<ListReading> guesses) {
  if (!targets && !guesses) return {};
  Alphabet alphabet = (targets ? targets : guesses)->alphabet;
  if (targets && guesses && guesses->alphabet.name() != alphabet.name())
    throw Error("alphabet.other");
  if (targets && guesses && alphabet.name() == kAuto) {
    alphabet = Alphabet::of(symbols_in(*targets) + symbols_in(*guesses));
    recode(*targets, alphabet);
    recode(*guesses, alphabet);
  }
  const auto list_of = [](std::optional<ListReading>& reading) {
    return reading ? std::optional(std::move(reading->list)) : std::nullopt;
  };
  return {list_of(targets), list_of(guesses), alphabet};
}

Lexicon Lexicon::with_all_targets() const { return with_offered_targets(with_any_word(*this)); }

Lexicon with_offered_targets(const Lexicon& lexicon) {
  return Lexicon::Parts::changed(lexicon, [](Lexicon::Parts& parts) { parts.all_targets = true; });
}

Lexicon with_any_word(const Lexicon& lexicon) {
  return Lexicon::Parts::changed(lexicon, [](Lexicon::Parts& parts) { parts.any_word = true; });
}

Lexicon lexicon_for(RealGame game, const Lexicon& lists) {
  if (!lists.alphabet().is_a_to_z()) throw Error("option.conflict", "for", "alphabet");
  return Lexicon::Parts::changed(lists, [&](Lexicon::Parts& parts) {
    if (parts.targets->is_built_in()) parts.targets = built_in_targets(game);
    if (parts.guesses->is_built_in()) parts.guesses = built_in_guesses(game);
    parts.game = game;
  });
}

std::optional<RealGame> real_game_of(const Lexicon& lexicon) {
  return Lexicon::Parts::of(lexicon).game;
}

Lexicon refusing(const Lexicon& lexicon, WordTest is_refused) {
  return Lexicon::Parts::changed(
      lexicon, [&](Lexicon::Parts& parts) { add_test(parts.is_refused, std::move(is_refused)); });
}

Lexicon ruling_out(const Lexicon& lexicon, WordTest is_ruled_out) {
  return Lexicon::Parts::changed(lexicon, [&](Lexicon::Parts& parts) {
    add_test(parts.is_ruled_out, std::move(is_ruled_out));
  });
}

Lexicon without_words(const Lexicon& lexicon, std::vector<Word> refused) {
  return refused.empty() ? lexicon : refusing(lexicon, is_among(std::move(refused)));
}

Lexicon without_targets(const Lexicon& lexicon, std::vector<Word> past) {
  return past.empty() ? lexicon : ruling_out(lexicon, is_among(std::move(past)));
}

}  // namespace motus
