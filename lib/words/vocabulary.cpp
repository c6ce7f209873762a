#include "motus/vocabulary.hpp"

#include <array>
#include <utility>

#include "motus/error.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {
namespace {

constexpr std::array<std::string_view, 4> kVocabularyNames{"common", "clean", "all", "file"};

Vocabulary vocabulary_in(const Lexicon::Parts& parts) {
  return parts.vocabulary.value_or(parts.guesses->is_built_in() ? Vocabulary::clean
                                                                : Vocabulary::all);
}

std::optional<Tier> tier_at(const Lexicon::Source& source, int length,
                            std::optional<std::size_t> index) {
  return index ? std::optional(source.traits(length, *index).tier) : std::nullopt;
}

std::optional<Tier> built_in_tier(const Lexicon::Parts& parts, const Word& word) {
  const std::shared_ptr<const Lexicon::Source> source = built_in_guesses(parts.game);
  return tier_at(*source, word.size(), index_of(*source, word));
}

// What the user listed is asked for.
bool is_listed_by_user(const Lexicon::Parts& parts, const Word& word) {
  if (vocabulary_in(parts) == Vocabulary::list &&
      (!parts.guesses->is_built_in() || parts.is_listed_probe(word)))
    return true;
  return parts.targets != parts.guesses && index_of(*parts.targets, word);
}

// From a sample of each length. Lists of one language share most of their words.
bool is_in_built_in_language(const Lexicon::Parts& parts) {
  constexpr std::size_t kStep = 16;
  std::size_t tried = 0;
  std::size_t known = 0;
  for (int length = kMinLength; length <= kMaxLength; ++length) {
    for (std::size_t i = 0; i < parts.guesses->count(length); i += kStep, ++tried) {
      known += built_in_tier(parts, parts.guesses->word(length, i)) ? 1 : 0;
    }
  }
  return 3 * known >= tried;
}

}  // namespace

std::string_view name_of(Vocabulary vocabulary) {
  return kVocabularyNames.at(static_cast<std::size_t>(vocabulary));
}

std::optional<Vocabulary> vocabulary_named(std::string_view name) {
  for (const Vocabulary vocabulary : {Vocabulary::common, Vocabulary::clean, Vocabulary::all}) {
    if (name == name_of(vocabulary)) return vocabulary;
  }
  return std::nullopt;
}

Vocabulary vocabulary_of(const Lexicon& lexicon) {
  return vocabulary_in(Lexicon::Parts::of(lexicon));
}

Lexicon with_vocabulary(const Lexicon& lexicon, Vocabulary vocabulary) {
  if (vocabulary == Vocabulary::list) return with_vocabulary(lexicon, std::vector<Word>());
  return Lexicon::Parts::changed(lexicon, [&](Lexicon::Parts& parts) {
    if (vocabulary != Vocabulary::all && !parts.guesses->is_built_in() &&
        !is_in_built_in_language(parts)) {
      throw Error("vocabulary.other_language", name_of(vocabulary));
    }
    parts.vocabulary = vocabulary;
  });
}

Lexicon with_vocabulary(const Lexicon& lexicon, std::vector<Word> probes) {
  return Lexicon::Parts::changed(lexicon, [&](Lexicon::Parts& parts) {
    parts.vocabulary = Vocabulary::list;
    parts.is_listed_probe = is_among(std::move(probes));
  });
}

Lexicon with_familiar_words(const Lexicon& lexicon) {
  const Lexicon::Parts& parts = Lexicon::Parts::of(lexicon);
  return parts.vocabulary || !parts.guesses->is_built_in()
             ? lexicon
             : with_vocabulary(lexicon, Vocabulary::common);
}

Use use_of(const Lexicon::Parts& parts, const Word& word, Tier tier) {
  const Vocabulary vocabulary = vocabulary_in(parts);
  if (vocabulary == Vocabulary::all) return Use::probe;
  if (vocabulary == Vocabulary::list) return parts.is_listed_probe(word) ? Use::probe : Use::answer;
  if (!parts.guesses->is_built_in()) tier = built_in_tier(parts, word).value_or(Tier::rare);
  if (tier > Tier::rare) return Use::answer;
  return tier == Tier::rare && vocabulary == Vocabulary::common ? Use::reserve : Use::probe;
}

std::vector<Word> offered_guesses(const Lexicon& lexicon, ClassKey key) {
  std::vector<Word> words;
  for_each_guess(lexicon, key, [&](const Word& word, Use use) {
    if (use == Use::probe) words.push_back(word);
  });
  return words;
}

bool is_crude(const Lexicon& lexicon, const Word& word) {
  return built_in_tier(Lexicon::Parts::of(lexicon), word) == Tier::crude;
}

bool is_withheld(const Lexicon& lexicon, const Word& word) {
  const Lexicon::Parts& parts = Lexicon::Parts::of(lexicon);
  return vocabulary_in(parts) != Vocabulary::all && is_crude(lexicon, word) &&
         !is_listed_by_user(parts, word);
}

std::vector<bool> are_withheld(const Lexicon& lexicon, const std::vector<Word>& words) {
  const Lexicon::Parts& parts = Lexicon::Parts::of(lexicon);
  std::vector<bool> withheld(words.size());
  if (words.empty() || vocabulary_in(parts) == Vocabulary::all) return withheld;
  const std::shared_ptr<const Lexicon::Source> source = built_in_guesses(parts.game);
  Cursor cursor(*source);
  for (std::size_t i = 0; i < words.size(); ++i) {
    withheld[i] = tier_at(*source, words[i].size(), cursor.find(words[i])) == Tier::crude &&
                  !is_listed_by_user(parts, words[i]);
  }
  return withheld;
}

}  // namespace motus
