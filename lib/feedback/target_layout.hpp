#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "motus/word.hpp"

namespace motus {

/// A word's index in a list.
using WordId = std::uint32_t;

/// The targets that the kernel judges together, one a byte of a vector.
inline constexpr std::size_t kBlock = 32;

constexpr std::size_t blocks_for(std::size_t count) { return (count + kBlock - 1) / kBlock; }

/// A byte holds five tiles, as a number in base 3 whose first digit is the leftmost tile. A longer
/// verdict takes a byte in each of up to four planes.
inline constexpr int kTilesPerPlane = 5;

constexpr int planes_for(int width) { return (width + kTilesPerPlane - 1) / kTilesPerPlane; }

/// The place value of a tile in its byte.
constexpr std::int8_t place_value(int position, int width) {
  constexpr std::int8_t kPowers[] = {1, 3, 9, 27, 81};
  const int plane_end = (position / kTilesPerPlane + 1) * kTilesPerPlane;
  return kPowers[(plane_end < width ? plane_end : width) - 1 - position];
}

/// How many guesses will be judged. It takes some hundreds to repay tiles worked out beforehand.
enum class GuessCount { few, many };

/// Targets laid out for the kernel: a row of bytes for each position, and for each letter's count.
///
///                 word 0  1  2 ...
///     position 0       B  B  C            the letter's index
///     position 1       A  O  A
///     position 2       S  B  S
///     count of A       1  0  1
///     count of B       1  2  0
///     ...
///
/// The `skip` first letters are left out. Under Motus rules every word starts alike, so the rest
/// of a verdict is that of two shorter words.
class TargetLayout {
 public:
  TargetLayout(std::span<const Word> words, std::span<const WordId> chosen, int skip,
               GuessCount guesses = GuessCount::many);
  TargetLayout(const TargetLayout&) = delete;
  TargetLayout& operator=(const TargetLayout&) = delete;

  std::size_t size() const { return size_; }
  int width() const { return width_; }
  std::size_t stride() const { return stride_; }
  const std::int8_t* letters_at(int position) const { return rows_ + position * stride_; }
  const std::int8_t* counts_of(int letter) const { return letters_at(width_ + letter); }

  /// For a large set that still fits the caches, what a letter without repeats adds to each byte is
  /// worked out beforehand, for every position. For longer words that slows whole jobs down.
  static constexpr int kWidestWithTerms = 6;
  bool has_terms() const { return has_terms_; }
  const std::int8_t* terms_of(int position, int letter) const {
    return counts_of((position + 1) * letters_ + letter);
  }
  const std::int8_t* zeros() const { return terms_of(width_, 0); }

 private:
  void work_out_terms();

  std::size_t size_;
  int width_;
  int letters_;
  std::size_t stride_;
  bool has_terms_;
  std::vector<std::int8_t> bytes_;
  std::int8_t* rows_;  ///< The first aligned address of `bytes_`.
};

/// One position of a guess, with what the kernel needs to know about repeats.
struct GuessLetter {
  std::uint8_t letter;   ///< Its index.
  std::uint8_t earlier;  ///< How many copies of it come before.
  std::uint8_t next;     ///< The position of the next copy, or 0.
};

/// Writes the positions after `skip` of each word in turn. The words have one length.
void spell_for_kernel(std::span<const Word> words, int skip, GuessLetter* out) noexcept;

}  // namespace motus
