#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "motus/lexicon.hpp"

/// The words that the solver plays freely, as probes. It plays another only when that is the
/// likeliest word left. A vocabulary never changes which words may be the answer.
namespace motus {

enum class Vocabulary {
  common,  ///< The listed targets, and about the 20,000 commonest words.
  clean,   ///< All but the crude and the most obscure words.
  all,
  list  ///< The user's own.
};

/// As on the command line and in JSON, where the last is "file".
std::string_view name_of(Vocabulary vocabulary);

/// One of the first three.
std::optional<Vocabulary> vocabulary_named(std::string_view name);

/// Unless one was chosen, `clean` for the built-in guesses and `all` for others.
Vocabulary vocabulary_of(const Lexicon& lexicon);

/// The built-in lists of the lexicon's language tell which words are common or crude. Throws
/// `Error` if they know few of the lexicon's.
Lexicon with_vocabulary(const Lexicon& lexicon, Vocabulary vocabulary);
Lexicon with_vocabulary(const Lexicon& lexicon, std::vector<Word> probes);

/// For advice to a person: `common` on the built-in guesses, unless a vocabulary was chosen.
Lexicon with_familiar_words(const Lexicon& lexicon);

/// The accepted guesses that are in the vocabulary, in alphabetical order.
std::vector<Word> offered_guesses(const Lexicon& lexicon, ClassKey key);

/// The guesses that a search had, which is all that its claims cover.
struct Coverage {
  Vocabulary vocabulary = Vocabulary::all;
  std::int64_t probes = 0;
  std::int64_t accepted = 0;  ///< The refused words included.
};

}  // namespace motus
