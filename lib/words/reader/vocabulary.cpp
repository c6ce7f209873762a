#include "words/reader/vocabulary.hpp"

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "motus/word.hpp"
#include "words/reader/rows.hpp"

namespace motus::reader {
namespace {

constexpr std::string_view kWordHeadings =
    " MOT MOTS WORD WORDS WORDLIST ORTHO ORTHOGRAPHE GRAPHIE FORME FLEXION TERME TERMES TERM TOKEN "
    "ENTREE ENTRY ";
constexpr std::string_view kOtherWordHeadings =
    " LEMME LEMMA SYNONYME SYNONYM CONTRAIRE SINGULIER PLURIEL MASCULIN FEMININ TEXTE TEXT NAME "
    "LABEL LIBELLE CIBLE TARGET SOLUTION REPONSE ANSWER ";
constexpr std::string_view kLanguageHeadings =
    " FRANCAIS FRENCH FR ANGLAIS ENGLISH ESPAGNOL SPANISH ESPANOL ALLEMAND GERMAN DEUTSCH ITALIEN "
    "ITALIAN ITALIANO LATIN TRADUCTION TRANSLATION ";
constexpr std::string_view kCountHeadings =
    " COUNT COUNTS OCCURRENCE OCCURRENCES OCCURENCES OCC WEIGHT WEIGHTS POIDS NOMBRE NB EFFECTIF "
    "COMPTE PROBABILITY PROBABILITE PROB USAGE FRECUENCIA HAUFIGKEIT ANZAHL ";
constexpr std::string_view kUseHeadings =
    " USED PLAYED PAST JOUE JOUEE JOUES UTILISE UTILISEE SORTI TIRE ";
// "Word count" and "déjà joué" mean what their main word does. "Guess count" and "not used" do not.
constexpr std::string_view kFillers =
    " WORD MOT TOTAL RAW D DE OF IS WAS HAS BEEN ALREADY DEJA EST DATE ON LE LAST TIMES ";
constexpr std::string_view kArticles =
    " UN UNE LE LA LES DES DU MON MA MES JE TU IL ELLE ON NOUS VOUS ILS ELLES SE THE AN TO DER DIE "
    "DAS EL LOS LAS UNA ";
constexpr std::string_view kOtherHeadings =
    " ID INDEX RANG RANK NUM NUMBER NUMERO NO LOG LONGUEUR LENGTH LEN TAILLE LETTRES LETTERS "
    "LETTER NBLETTRES SYLLABES SYLLABLES DEFINITION DESCRIPTION INDICE HINT EXEMPLE EXAMPLE NATURE "
    "CGRAM POS TYPE CATEGORIE CATEGORY CLASSE GENRE GENDER THEME NIVEAU LEVEL DIFFICULTE PHON DATE "
    "DIFFICULTY ANNEE YEAR PAGE POINTS ZIPF NOTE NOTES COMMENT COMMENTAIRE REMARQUE SOURCE LANGUE "
    "LANG TAGS THEMES CATEGORIES ";
constexpr std::string_view kTags =
    " NOM NOUN VERBE VERB VER ADJ ADJECTIF ADJECTIVE ADV ADVERBE ADVERB PRE PRO ART NM NF MASC FEM "
    "MASCULIN FEMININ TRUE FALSE VRAI FAUX OUI NON YES NO JAN FEB MAR APR MAY JUN JUL AUG SEP OCT "
    "NOV DEC MON TUE WED THU FRI SAT SUN DAY WORDLE SUTOM ";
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

// Each of `words` has a space on both sides.
bool is_among(std::string_view words, std::string_view text) {
  const std::string folded = folded_start(text);
  return folded.find(' ') == folded.npos && words.find(" " + folded + " ") != words.npos;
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

}  // namespace

Heading heading_of(std::string_view text) {
  constexpr std::size_t kMostRuns = 4;
  const std::vector<std::string> runs = letter_runs(text);
  if (runs.empty() || runs.size() > kMostRuns) return Heading::unknown;
  const auto says = [&](std::string_view list) {
    const auto fits = [&](auto& run) { return is_among(list, run) || is_among(kFillers, run); };
    return any_among(list, runs) && std::ranges::all_of(runs, fits);
  };
  if (says(kUseHeadings) && !any_among(kWordHeadings, runs)) return Heading::used;
  if (any_among(kOtherHeadings, runs)) return Heading::other;
  const auto is_frequency = [](const std::string& run) { return run.starts_with("FREQ"); };
  if (says(kCountHeadings) || std::ranges::any_of(runs, is_frequency)) return Heading::frequency;
  if (any_among(kWordHeadings, runs)) {
    const bool alone = runs.size() == 1 && folded_start(text).ends_with(runs.front());
    return alone ? Heading::words : Heading::words_of_a_kind;
  }
  if (any_among(kLanguageHeadings, runs)) return Heading::language;
  return any_among(kOtherWordHeadings, runs) ? Heading::other_words : Heading::unknown;
}

std::optional<bool> flag_of(std::string_view cell) {
  if (is_among(" TRUE VRAI YES OUI Y X 1 ✓ ✔ ✅ USED PLAYED JOUE UTILISE ", cell)) return true;
  const bool says_no = is_among(" FALSE FAUX NO NON N 0 ✗ ❌ UNUSED NEVER JAMAIS ", cell);
  return says_no || is_missing(cell) ? std::optional(false) : std::nullopt;
}

bool is_missing(std::string_view cell) {
  return cell.empty() || is_among(" NA N/A #N/A NAN NULL NONE INF INFINITY ND - ? ", cell);
}

bool is_total(std::string_view cell) { return is_among(" TOTAL TOTAUX TOTALS SOMME SUM ", cell); }

bool is_tag(std::string_view cell) { return is_among(kTags, cell); }

std::size_t article_size(std::string_view entry) {
  constexpr std::size_t kLongest = 7;
  std::string_view rest = entry;
  for (int taken = 0; taken < 2 && !rest.empty(); ++taken) {  // As in "il se couche".
    const std::size_t sign =
        is_in(lower_case(rest[0]), "ljs") ? mark_size(rest.substr(1), {"'", "’"}) : 0;
    const std::string_view start = rest.substr(0, kLongest);
    const std::size_t size = sign > 0 ? sign + 1 : std::min(start.find(' '), start.find("\u00A0"));
    if (sign == 0 && (size == rest.npos || !is_among(kArticles, rest.substr(0, size)))) break;
    rest = trim(rest.substr(size));
  }
  return rest.empty() ? 0 : rest.data() - entry.data();
}

bool has_title_word(std::string_view text) { return any_among(kTitleWords, letter_runs(text)); }

bool is_phrase(const std::vector<std::string_view>& tokens, std::size_t most_tokens) {
  const auto ties = [](std::string_view token) {
    return is_among(kLinkingWords, token) || mark_size(folded_start(token), {"D'", "D’"}) > 0;
  };
  return tokens.size() > 1 && tokens.size() <= most_tokens && std::ranges::any_of(tokens, ties);
}

bool same_name(std::string_view a, std::string_view b) {
  return folded_start(a) == folded_start(b);
}

}  // namespace motus::reader
