#include "words/reader/vocabulary.hpp"

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "motus/word.hpp"
#include "words/reader/lines.hpp"

namespace motus::reader {
namespace {

constexpr std::string_view kWordHeadings =
    " MOT MOTS WORD WORDS WORDLIST ORTHO ORTHOGRAPHE GRAPHIE FORME FLEXION TERME TERMES TERM TOKEN "
    "ENTREE ENTRY ";
constexpr std::string_view kOtherWordHeadings =
    " LEMME LEMMA FRANCAIS FRENCH FR ANGLAIS ENGLISH ESPAGNOL ALLEMAND TRADUCTION TRANSLATION "
    "SYNONYME SYNONYM CONTRAIRE SINGULIER PLURIEL MASCULIN FEMININ TEXTE TEXT NAME LABEL LIBELLE "
    "CIBLE TARGET SOLUTION REPONSE ANSWER ";
constexpr std::string_view kFrequencyHeadings =
    " COUNT COUNTS OCCURRENCE OCCURRENCES OCCURENCES WEIGHT POIDS NOMBRE NB EFFECTIF COMPTE ";
constexpr std::string_view kOtherHeadings =
    " ID INDEX RANG RANK NUM NUMERO NO LONGUEUR LENGTH LEN TAILLE LETTRES LETTERS LETTER NBLETTRES "
    "SYLLABES SYLLABLES DEFINITION DESCRIPTION INDICE HINT EXEMPLE EXAMPLE NATURE CGRAM POS TYPE "
    "CATEGORIE CATEGORY CLASSE GENRE GENDER THEME NIVEAU LEVEL DIFFICULTE DIFFICULTY PHON DATE "
    "ANNEE YEAR PAGE POINTS ZIPF NOTE NOTES COMMENT COMMENTAIRE REMARQUE SOURCE LANGUE LANG "
    "TAGS THEMES CATEGORIES ";
constexpr std::string_view kTitleWords =
    " LISTE LISTES LIST MOTS WORDS WORDLIST DICTIONNAIRE DICTIONARY LEXIQUE VOCABULAIRE VOCABULARY "
    "MOTUS WORDLE LETTRES LETTERS EXPORT EXPORTED ";
constexpr std::string_view kLinkingWords =
    " A AU AUX DE DES DU EN ET LA LE LES POUR SUR SANS PAR UN UNE SE OF THE FOR AND TO ";

// No heading or title is longer, and a huge cell is not worth folding.
std::string folded_start(std::string_view text) {
  constexpr std::size_t kBytes = 200;
  return fold(trim(text.substr(0, kBytes)));
}

std::vector<std::string> letter_runs(std::string_view text) {
  std::string letters = folded_start(text);
  std::ranges::replace_if(letters, std::not_fn(is_capital), ' ');
  const std::vector<std::string_view> runs = split_on_spaces(letters);
  return {runs.begin(), runs.end()};
}

bool any_among(std::string_view list, const std::vector<std::string>& runs) {
  return std::ranges::any_of(runs, [&](const std::string& run) { return is_among(list, run); });
}

bool is_linking_word(std::string_view token) {
  return is_among(kLinkingWords, token) || mark_size(folded_start(token), {"D'", "D’"}) > 0;
}

}  // namespace

Heading heading_of(std::string_view text) {
  constexpr std::size_t kMostRuns = 4;
  const std::vector<std::string> runs = letter_runs(text);
  if (runs.empty() || runs.size() > kMostRuns) return Heading::unknown;
  if (any_among(kOtherHeadings, runs)) return Heading::other;
  const auto says_frequency = [](const std::string& run) {
    return run.starts_with("FREQ") || is_among(kFrequencyHeadings, run);
  };
  if (std::ranges::any_of(runs, says_frequency)) return Heading::frequency;
  if (any_among(kWordHeadings, runs)) {
    const bool alone = runs.size() == 1 && folded_start(text).ends_with(runs.front());
    return alone ? Heading::words : Heading::words_of_a_kind;
  }
  return any_among(kOtherWordHeadings, runs) ? Heading::other_words : Heading::unknown;
}

bool has_title_word(std::string_view text) { return any_among(kTitleWords, letter_runs(text)); }

bool is_phrase(const std::vector<std::string_view>& tokens, std::size_t most_tokens) {
  return tokens.size() > 1 && tokens.size() <= most_tokens &&
         std::ranges::any_of(tokens, is_linking_word);
}

bool is_among(std::string_view words, std::string_view text) {
  const std::string folded = folded_start(text);
  return folded.find(' ') == folded.npos && words.find(" " + folded + " ") != words.npos;
}

bool same_name(std::string_view a, std::string_view b) {
  return folded_start(a) == folded_start(b);
}

}  // namespace motus::reader
