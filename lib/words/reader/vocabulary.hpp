#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

/// The French and English words that give away a title, a phrase or the role of a column.
namespace motus::reader {

enum class Heading {
  unknown,
  frequency,
  used,             ///< "déjà joué"
  other,            ///< "rang", "définition"
  language,         ///< "anglais", "traduction"
  other_words,      ///< "lemme", "réponse": words too, perhaps the ones wanted.
  words_of_a_kind,  ///< "mot français", "mots6"
  words,            ///< "mot", "1_ortho"
};

Heading heading_of(std::string_view text);
inline bool is_heading(std::string_view text) { return heading_of(text) != Heading::unknown; }
inline bool may_head_words(std::string_view text) { return heading_of(text) >= Heading::language; }
inline bool names_words(std::string_view text) { return heading_of(text) > Heading::other_words; }

/// What --column takes for every column, and the other options for no column.
inline constexpr std::string_view kAllColumns = "all", kNoColumn = "none";

/// What stands for a boolean of JSON or code, since TRUE is also a word.
inline constexpr std::string_view kTick = "✓", kCross = "✗";

/// Whether a cell says yes or no. An empty one says no.
std::optional<bool> flag_of(std::string_view cell);

bool is_missing(std::string_view cell);  ///< "", "n/a"
bool is_total(std::string_view cell);    ///< "Somme"
bool is_tag(std::string_view cell);  ///< "verbe", "Mon": what kind of word or day a row is about.
bool has_title_word(std::string_view text);  ///< "Ma liste"

/// The size of the article or the pronoun before a word, as in "un lapin", "l'école" or "il roule".
std::size_t article_size(std::string_view entry);

/// No title or expression has more words.
inline constexpr std::size_t kSentenceTokens = 12;

/// Whether a word such as "de" ties a few tokens together, as in "pomme de terre".
bool is_phrase(const std::vector<std::string_view>& tokens, std::size_t most_tokens);

/// Whatever the case and the accents.
bool same_name(std::string_view a, std::string_view b);

}  // namespace motus::reader
