#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

/// The French and English words that give away a title, a phrase or the role of a column.
namespace motus::reader {

enum class Heading {
  unknown,
  words,            ///< "mot", "1_ortho"
  words_of_a_kind,  ///< "mot français", "mots6"
  other_words,      ///< "lemme", "anglais": words too, perhaps the ones wanted.
  frequency,
  other,  ///< "rang", "définition"
};

Heading heading_of(std::string_view text);

inline bool is_heading(std::string_view text) { return heading_of(text) != Heading::unknown; }

inline bool heads_words(std::string_view text) {
  const Heading heading = heading_of(text);
  return heading == Heading::words || heading == Heading::words_of_a_kind;
}

/// Whether `text` holds a word such as "liste".
bool has_title_word(std::string_view text);

/// No title or expression has more words.
inline constexpr std::size_t kSentenceTokens = 12;

/// Whether a word such as "de" ties a few tokens together, as in "pomme de terre".
bool is_phrase(const std::vector<std::string_view>& tokens, std::size_t most_tokens);

/// Such as "nom" or "adj".
bool is_grammar_tag(std::string_view text);

/// Such as "n/a", in place of a number.
bool is_missing_value(std::string_view text);

/// Such as "Total".
bool is_total_label(std::string_view text);

/// Whatever the case and the accents.
bool same_name(std::string_view a, std::string_view b);

}  // namespace motus::reader
