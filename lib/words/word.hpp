#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

#include "motus/word.hpp"

namespace motus {

/// The first step of `Word::parse`, which copies nothing: a word of A to Z and French accents.
std::optional<Word> plain_french_word(std::string_view text);

/// As a number that sorts as they do.
inline std::uint64_t eight_letters(const Word& word, int from) {
  std::uint64_t letters = 0;
  std::memcpy(&letters, word.begin() + from, sizeof letters);
  return std::endian::native == std::endian::big ? letters : __builtin_bswap64(letters);
}

/// As `a < b`, without its call of memcmp: for loops over a whole list.
[[gnu::always_inline]] inline bool comes_before(const Word& a, const Word& b) {
  if (a.size() != b.size()) return a.size() < b.size();
  const std::uint64_t a_start = eight_letters(a, 0);
  const std::uint64_t b_start = eight_letters(b, 0);
  // One branch for 16 letters: whether neighbours share their first eight cannot be predicted.
  const int is_carried = eight_letters(a, 8) < eight_letters(b, 8) ? 1 : 0;
  if (a_start < b_start + is_carried) return true;
  return a_start == b_start && a < b;
}

}  // namespace motus
