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

WordTest is_among(std::vector<Word> words) {
  std::sort(words.begin(), words.end());
  return [words = std::make_shared<const std::vector<Word>>(std::move(words))](const Word& word) {
    return std::ranges::binary_search(*words, word);
  };
}

Lexicon lexicon_of(ListReading words) {
  if (!words.drawn.empty())
    return {WordList{std::move(words.drawn)}, std::move(words.list), words.alphabet};
  const Lexicon targets(std::move(words.list), std::nullopt, std::move(words.alphabet));
  return Lexicon::Parts::changed(targets, [](auto& parts) { parts.guesses = parts.targets; });
}

Lexicon lexicon_of(std::optional<ListReading> targets, std::optional<ListReading> guesses) {
  if (!targets && !guesses) return {};
  Alphabet alphabet = (targets ? targets : guesses)->alphabet;
  if (targets && guesses && guesses->alphabet.name() != alphabet.name())
    throw Error("alphabet.other");
  if (targets && !targets->drawn.empty()) targets->list = {std::move(targets->drawn)};
  if (guesses) alphabet = alphabet.borrowing(guesses->alphabet.borrowed());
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

Lexicon Lexicon::with_all_targets() const {
  return with_guesses_as_targets(with_vocabulary(*this, Vocabulary::all));
}

Lexicon with_guesses_as_targets(const Lexicon& lexicon) {
  return Lexicon::Parts::changed(lexicon, [](Lexicon::Parts& parts) { parts.all_targets = true; });
}

Lexicon lexicon_for(const Lexicon& lexicon, Prior prior) {
  if (prior == Prior::uniform) return lexicon;
  return Lexicon::Parts::changed(
      lexicon, [](Lexicon::Parts& parts) { parts.all_targets = parts.has_prior = true; });
}

Lexicon with_answer(const Lexicon& lexicon, const Word& answer) {
  if (lexicon.is_target(answer)) return lexicon;
  const auto spare = [&](WordTest& test) {
    if (test)
      test = [answer, others = test](const Word& word) { return word != answer && others(word); };
  };
  return Lexicon::Parts::changed(lexicon, [&](Lexicon::Parts& parts) {
    spare(parts.is_refused);
    spare(parts.is_past);
    const Lexicon::Source& targets = *parts.targets;
    WordList list{{answer}, {0}};
    for (std::size_t i = 0; i < targets.count(answer.size()); ++i) {
      list.words.push_back(targets.word(answer.size(), i));
      list.weights.push_back(targets.weight(answer.size(), i));
    }
    if (targets.is_built_in() || !targets.has_weights()) list.weights.clear();
    parts.targets = make_source(std::move(list), parts.alphabet);
  });
}

// It lacked the added words, and never took a past answer as a target. Nor did a prior take a word
// that is outside the vocabulary.
Lexicon first_edition_of(const Lexicon& lexicon) {
  const Lexicon::Parts& now = Lexicon::Parts::of(lexicon);
  const auto traits_of = [guesses = now.guesses, targets = now.targets](const Word& word) {
    const std::optional<std::size_t> index = index_of(*guesses, word);
    return index && !index_of(*targets, word) ? guesses->traits(word.size(), *index) : WordTraits();
  };
  return Lexicon::Parts::changed(lexicon, [&](Lexicon::Parts& parts) {
    parts.edition = Edition::first;
    if (parts.is_past) add_test(parts.is_ruled_out, std::exchange(parts.is_past, nullptr));
    add_test(parts.is_refused, [traits_of](const Word& word) { return traits_of(word).is_added; });
    if (vocabulary_of(lexicon) == Vocabulary::all) return;
    add_test(parts.is_ruled_out,
             [traits_of](const Word& word) { return traits_of(word).tier > Tier::rare; });
  });
}

// The oldest files are from before the crude words were held back.
std::vector<Lexicon> stored_forms_of(const Lexicon& lexicon) {
  const Lexicon any_word = with_vocabulary(lexicon, Vocabulary::all);
  std::vector<Lexicon> forms{lexicon, first_edition_of(lexicon)};
  if (vocabulary_of(lexicon) == Vocabulary::clean) {
    forms.push_back(any_word);
    forms.push_back(first_edition_of(any_word));
  }
  return forms;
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
  if (past.empty()) return lexicon;
  return Lexicon::Parts::changed(
      lexicon, [&](Lexicon::Parts& parts) { add_test(parts.is_past, is_among(std::move(past))); });
}

}  // namespace motus
