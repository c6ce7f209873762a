#pragma once

#include "motus/alphabet.hpp"

/// The letters of a word, as the solver sees them whatever the alphabet.
///
///     0x41 to 0x5A   A to Z                             index 0 to 25
///     0x81 to 0xC0   the codes of any other alphabet    index 0 to 63
///
/// No character of UTF-8 starts with a code, so one can always be told from the text around it.
namespace motus {

inline constexpr char kFirstCode = '\x81';

constexpr bool is_code(char letter) noexcept {
  return static_cast<unsigned char>(letter - kFirstCode) < kMaxSymbols;
}

constexpr int letter_index(char letter) noexcept { return (letter - 'A') & (kMaxSymbols - 1); }

/// The letter at `index` in the alphabet of `sample`.
constexpr char letter_at(int index, char sample) noexcept {
  return static_cast<char>(sample - letter_index(sample) + index);
}

/// How many rows a table needs, to have one for each letter in the alphabet of `word`.
inline int letter_count(const Word& word) noexcept {
  return is_code(word[0]) ? kMaxSymbols : kAlphabetSize;
}

}  // namespace motus
