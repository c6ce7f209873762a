#include "words/foreign_letters.hpp"

#include <algorithm>

#include "motus/characters.hpp"
#include "motus/list_reader.hpp"

namespace motus {
namespace {

std::size_t count_acute_es(std::string_view text) {
  std::size_t count = 0;
  for (const std::string_view mark : {"é", "É", "e\u0301"}) {
    for (std::size_t at = 0; (at = text.find(mark, at)) != text.npos; ++at) ++count;
  }
  return count;
}

}  // namespace

void ForeignLetters::note(std::string_view entry, std::size_t line, bool is_french) {
  // Of the letters of French, only é and É end in these bytes.
  if (is_french)
    return void(french_ +=
                std::ranges::count_if(entry, [](char c) { return (c | 0x20) == '\xA9'; }));
  if (std::ranges::all_of(entry, [](char c) { return (c & 0x80) == 0; })) return;
  french_ += count_acute_es(entry);
  // The é of Mac Roman reads as a Ž, and that of UTF-8 as Ã©: French, in the wrong encoding.
  const bool is_garbled = entry.find("Ž", 1) != entry.npos || entry.find("Ã\xC2") != entry.npos;
  if (is_garbled) ++french_;
  if (is_garbled || !has_other_letter(entry)) return;
  Tally& tally = std::ranges::any_of(fold(shorten(entry)), is_capital) ? latin_ : other_script_;
  if (tally.entries++ == 0) tally = {1, shorten(entry), line};
  for (const auto& [letter, uses] : letter_uses(shorten(entry))) tally.uses[letter] += uses;
}

Alphabet ForeignLetters::alphabet_of(const std::string& file, std::size_t entries,
                                     std::string_view text, bool is_windows_1252) const {
  const auto refusal = [&](const Tally& tally) {
    return Error(is_windows_1252 ? "list.other_letters_or_encoding" : "list.other_letters", file,
                 tally.example, tally.line, likely_alphabet(tally.uses));
  };
  // An entry in another script is skipped and reported, and so never merged with another.
  if (3 * other_script_.entries > entries) throw refusal(other_script_);
  // In a Spanish list without its accents, only one word in a hundred has a ñ.
  const std::size_t foreign = latin_.entries;
  const bool are_common = entries <= (foreign < 3 ? 50 : 500) * foreign;
  if (are_common && foreign > french_ && foreign > count_acute_es(text)) throw refusal(latin_);
  std::u32string letters;
  for (const auto& [letter, uses] : latin_.uses) letters += letter;
  return Alphabet().borrowing(letters);
}

Alphabet alphabet_of_list(const std::vector<std::string_view>& words, const std::string& name) {
  ForeignLetters letters;
  for (std::size_t i = 0; i < words.size(); ++i) letters.note(words[i], i + 1);
  return letters.alphabet_of(name, words.size());
}

}  // namespace motus
