#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "motus/alphabet.hpp"
#include "motus/word.hpp"

namespace motus {

enum class Tile : std::uint8_t { absent = 0, misplaced = 1, placed = 2 };

/// A tile for each letter of a guess.
class Verdict {
 public:
  Verdict() = default;

  /// `size` absent tiles.
  explicit Verdict(int size) noexcept : size_(size) {}

  int size() const noexcept { return size_; }
  Tile operator[](int position) const noexcept {
    return static_cast<Tile>((tiles_ >> shift(position)) & 3U);
  }
  void set(int position, Tile tile) noexcept {
    tiles_ &= ~(std::uint64_t{3} << shift(position));
    tiles_ |= std::uint64_t{static_cast<std::uint8_t>(tile)} << shift(position);
  }
  bool is_win() const noexcept;

  /// Verdicts of one length sort as their digits do.
  friend auto operator<=>(const Verdict&, const Verdict&) = default;

 private:
  static int shift(int position) noexcept { return 2 * (kMaxLength - 1 - position); }

  std::uint64_t tiles_ = 0;
  int size_ = 0;
};

/// A guess that was played, and what it got.
struct Row {
  Word guess;
  Verdict verdict;

  friend bool operator==(const Row&, const Row&) = default;
};

/// Each letter of the target serves once: placed letters first, then the other copies from left to
/// right. Throws `Error` if the lengths differ.
Verdict verdict(const Word& guess, const Word& target);

/// `B.a...`: upper case is placed, lower case misplaced, a dot absent. It is `to_digits` if the
/// guess has a symbol without case.
std::string to_letters(const Word& guess, const Verdict& verdict, const Alphabet& alphabet);

#ifndef MOTUS_ANY_ALPHABET  // A program that defines it cannot forget the alphabet.
/// The same for a guess of A to Z.
inline std::string to_letters(const Word& guess, const Verdict& verdict) {
  return to_letters(guess, verdict, Alphabet());
}
#endif

/// `201000`: 2 is placed, 1 misplaced, 0 absent.
std::string to_digits(const Verdict& verdict);

/// Whether `text` is three or more of G (green), Y (yellow), and B or X (absent), as in BYBBG.
bool are_colour_initials(std::string_view text);

/// Reads letters, digits, colour initials, or the emoji of SUTOM, Tusmo, Wordle and Nerdle. `rules`
/// settles a blue square where the other squares do not. Throws `Error` for anything else, and for
/// a verdict that no word could give to `guess`. A guess that has a symbol without case takes only
/// digits or emoji.
Verdict parse_verdict(const Word& guess, std::string_view text, Rules rules,
                      const Alphabet& alphabet);

}  // namespace motus
