#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

/// The French and English words that give away a title, a phrase or the role of a column.
namespace motus::reader {

enum class Heading {
  unknown,
  words,            ///< "mot", "1_ortho"
  words_of_a_kind,  ///< "mot français", "mots6"
  other_words,      ///< "lemme", "réponse": words too, perhaps the ones wanted.
  language,         ///< "anglais", "traduction"
  frequency,
  used,   ///< "déjà joué"
  other,  ///< "rang", "définition"
};

Heading heading_of(std::string_view text);

inline bool is_heading(std::string_view text) { return heading_of(text) != Heading::unknown; }

inline bool heads_words(Heading heading) {
  return heading == Heading::words || heading == Heading::words_of_a_kind;
}
inline bool names_words(std::string_view text) { return heads_words(heading_of(text)); }

/// What stands for a boolean of JSON or code, since TRUE is also a word.
inline constexpr std::string_view kTick = "✓";
inline constexpr std::string_view kCross = "✗";

/// Whether a cell says yes or no. An empty one says no.
std::optional<bool> flag_of(std::string_view cell);

/// The size of the article or the pronoun before a word, as in "un lapin", "l'école" or "il roule".
std::size_t article_size(std::string_view entry);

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
inline constexpr std::string_view kCalendar =
    " JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC MON TUE WED THU FRI SAT SUN DAY WORDLE "
    "SUTOM ";
inline constexpr std::string_view kMissingValues =
    " NA N/A #N/A NAN NULL NONE INF INFINITY ND - ? ";
inline constexpr std::string_view kTotalLabels = " TOTAL TOTAUX TOTALS SOMME SUM ";

bool is_among(std::string_view words, std::string_view text);

/// Whether `text` says what kind of word or day a row is about.
inline bool is_tag(std::string_view text) {
  return is_among(kGrammarTags, text) || is_among(kCalendar, text);
}

/// Whatever the case and the accents.
bool same_name(std::string_view a, std::string_view b);

}  // namespace motus::reader
