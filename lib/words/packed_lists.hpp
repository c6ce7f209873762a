#pragma once

#include <array>
#include <cstddef>

#include "motus/word.hpp"
#include "words/word_traits.hpp"

/// The built-in lists, as pack_lists.cpp writes them. The words of one length are records of one
/// size in alphabetical order, so a binary search finds a class without touching the others:
///
///     B A N A N E 0 3 ; 7
///     \_letters_/ \traits/    base 64, most significant first, each digit added to '0'
///
/// The traits are two bits of tier, two of kind, one for an added word, and nineteen of rank. In
/// English those hold the rank and, in the last three decimal places, the frequency.
namespace motus::packed {

inline constexpr int kDigits = 4;
inline constexpr int kDigitBits = 6;
inline constexpr int kRankBits = 19;
inline constexpr int kZipfLevels = 1000;

constexpr std::array<char, kDigits> digits_of(const WordTraits& traits, bool is_english) {
  const int flags = static_cast<int>(traits.tier) << 3 | static_cast<int>(traits.kind) << 1 |
                    static_cast<int>(traits.is_added);
  int bits =
      flags << kRankBits | (is_english ? traits.rank * kZipfLevels + traits.zipf : traits.rank);
  std::array<char, kDigits> digits{};
  for (int i = kDigits - 1; i >= 0; --i, bits >>= kDigitBits) {
    digits[i] = static_cast<char>('0' + bits % (1 << kDigitBits));
  }
  return digits;
}

constexpr WordTraits traits_of(const char* digits, bool is_english) {
  int bits = 0;
  for (int i = 0; i < kDigits; ++i) bits = bits << kDigitBits | (digits[i] - '0');
  const int flags = bits >> kRankBits;
  const int number = bits % (1 << kRankBits);
  return {is_english ? number / kZipfLevels : number, static_cast<WordKind>(flags >> 1 & 3),
          static_cast<Tier>(flags >> 3), is_english ? number % kZipfLevels : 0, (flags & 1) != 0};
}

struct List {
  const char* records;
  std::array<std::size_t, kMaxLength + 2> starts;  ///< The offset of each length, then the end.
};

extern const List kFrenchTargets;
extern const List kFrenchGuesses;
extern const List kEnglishTargets;
extern const List kEnglishGuesses;

}  // namespace motus::packed
