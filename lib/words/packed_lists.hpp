#pragma once

#include <array>
#include <cstddef>

#include "motus/word.hpp"

/// The built-in lists, as pack_lists.cpp writes them. The words of one length are records of one
/// size in alphabetical order, so a binary search finds a class without touching the others:
///
///     B A N A N E 0 1 ; 7
///     \_letters_/ \_rank_/    base 32, most significant first, each digit added to '0'
namespace motus::packed {

inline constexpr int kRankDigits = 4;
inline constexpr int kRankBase = 32;

struct List {
  const char* records;
  std::array<std::size_t, kMaxLength + 2> starts;  ///< The offset of each length, then the end.
};

extern const List kTargets;
extern const List kGuesses;

}  // namespace motus::packed
