#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "motus/word.hpp"

namespace motus {

/// A word's index in a list.
using WordId = std::uint32_t;

/// The widest vector that the kernel uses, in bytes. Narrower ones take a block in several steps.
inline constexpr std::size_t kBlock = 32;

constexpr std::size_t blocks_for(std::size_t count) { return (count + kBlock - 1) / kBlock; }

/// Targets laid out for the kernel: a row of bytes for each position, and for each letter's count.
///
///                 word 0  1  2 ...
///     position 0       B  B  C            the letter, from 0 to 25
///     position 1       A  O  A
///     position 2       S  B  S
///     count of A       1  0  1
///     count of B       1  2  0
///     ...
///
/// The `skip` first letters are left out. Under Motus rules every word starts alike, so the rest
/// of a verdict is that of two shorter words.
class Columns {
 public:
  Columns(std::span<const Word> words, std::span<const WordId> chosen, int skip);
  Columns(const Columns&) = delete;
  Columns& operator=(const Columns&) = delete;

  std::size_t size() const { return size_; }
  int width() const { return width_; }
  const std::int8_t* letters_at(int position) const { return rows_ + position * stride_; }
  const std::int8_t* counts_of(int letter) const { return letters_at(width_ + letter); }

 private:
  std::size_t size_;
  int width_;
  std::size_t stride_;
  std::vector<std::int8_t> bytes_;
  std::int8_t* rows_;  ///< The first aligned address of `bytes_`.
};

/// One position of a guess, with what the kernel needs to know about repeats.
struct GuessLetter {
  std::uint8_t letter;   ///< From 0 to 25.
  std::uint8_t earlier;  ///< How many copies of it come before.
  std::uint8_t next;     ///< The position of the next copy, or 0.
};

/// Writes `word.size() - skip` positions.
void spell_for_kernel(const Word& word, int skip, GuessLetter* out) noexcept;

}  // namespace motus
