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

/// Each word has a space on both sides.
inline constexpr std::string_view kGrammarTags =
    " NOM NOUN VERBE VERB VER ADJ ADJECTIF ADJECTIVE ADV ADVERBE ADVERB PRE PRO ART NM NF MASC FEM "
    "MASCULIN FEMININ TRUE FALSE VRAI FAUX OUI NON YES NO ";
inline constexpr std::string_view kMissingValues =
    " NA N/A #N/A NAN NULL NONE INF INFINITY ND - ? ";
inline constexpr std::string_view kTotalLabels = " TOTAL TOTAUX TOTALS SOMME SUM ";

bool is_among(std::string_view words, std::string_view text);

/// Whatever the case and the accents.
bool same_name(std::string_view a, std::string_view b);

}  // namespace motus::reader
