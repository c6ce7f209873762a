#include "trees/digest.hpp"

#include <cstdint>

#include "search/puzzle.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {

std::string digest_of(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 15];
  return digits;
}

std::string digest_of(const Lexicon& lexicon, const Options& options,
                      std::span<const ClassKey> classes) {
  std::string text(name_of(options.rules));
  if (options.hard_mode != HardMode::off) (text += ' ') += name_of(options.hard_mode);
  const auto add_line = [&](const std::vector<Word>& words) {
    text += '\n';
    for (const Word& word : words) text.append(word.view()) += ' ';
  };
  for (const ClassKey key : classes) {
    add_line(lexicon_for(lexicon, options.prior).targets(key));
    add_line(offered_guesses(lexicon, key));
  }
  return digest_of(lexicon.alphabet().spell(text));
}

}  // namespace motus
