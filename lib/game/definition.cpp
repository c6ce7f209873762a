#include "motus/definition.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "motus/rounds.hpp"
#include "words/alphabet.hpp"

namespace motus {
namespace {

constexpr std::string_view kAccentedTargets =
#include "accented_targets.inc"
    ;

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string encoded;
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if ((byte >= 'a' && byte <= 'z') || byte == '-') {
      encoded += character;
    } else {
      encoded += {'%', kDigits[byte / 16], kDigits[byte % 16]};
    }
  }
  return encoded;
}

// Known for the words that the games draw by default.
std::optional<std::string> french_spelling(const std::string& folded) {
  for (const std::string_view line : split_lines(kAccentedTargets)) {
    if (fold(line) == folded) return std::string(line);
  }
  std::string plain = in_lower_case(folded);
  const std::optional<Word> word = Word::parse(folded);
  if (word && Lexicon().is_target(*word)) return plain;
  if (std::ranges::count(hangman_lexicon(), plain) > 0) return plain;
  return std::nullopt;
}

std::string french_or_english_url(std::string_view word, Language of_word) {
  const std::string folded = fold(trim(word));
  const std::string plain = percent_encoded(in_lower_case(folded));
  if (of_word == Language::english) return "https://en.wiktionary.org/wiki/" + plain + "#English";
  const std::string site = "https://fr.wiktionary.org/";
  if (const auto spelling = french_spelling(folded)) {
    return site + "wiki/" + percent_encoded(*spelling);
  }
  // A search jumps to the page of exactly that title, which for "elephants" is an English word.
  // `fulltext` lists the matches instead. A phrase has no such twin, so it may jump.
  const bool is_phrase = !std::ranges::all_of(folded, [](char c) { return is_capital(c); });
  return site + "w/index.php?" + (is_phrase ? "" : "fulltext=1&") + "search=" + plain;
}

}  // namespace

std::string definition_url(std::string_view word, Language of_word, const Alphabet& alphabet) {
  const std::string name(alphabet.name());
  if (name.empty() || name == "fr") return french_or_english_url(word, of_word);
  if (name == "en") return french_or_english_url(word, Language::english);
  if (name == kAuto) return {};
  return "https://" + name + ".wiktionary.org/w/index.php?search=" +
         percent_encoded(alphabet.spell_in_lower_case(alphabet.encode(trim(word))));
}

}  // namespace motus
