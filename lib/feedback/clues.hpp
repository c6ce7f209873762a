#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "motus/verdict.hpp"

namespace motus {

/// What the rows played so far revealed, which hard mode makes every later guess use.
class Clues {
 public:
  /// A clue that a guess does not use.
  struct Breach {
    char letter;
    int position;  ///< Where the letter was placed, from 0; or -1 if copies of it are missing.
    int copies;    ///< How many copies were revealed.
  };

  void add(const Row& row) noexcept;

  /// The letter placed at `position`, or '\0'.
  char placed(int position) const noexcept { return placed_[position]; }
  int copies(char letter) const noexcept { return copies_[letter - 'A']; }

  std::optional<Breach> first_breach(const Word& guess) const noexcept;
  bool allow(const Word& guess) const noexcept { return !first_breach(guess); }

  friend bool operator==(const Clues&, const Clues&) = default;

 private:
  std::array<char, kMaxLength> placed_{};
  std::array<std::uint8_t, kAlphabetSize> copies_{};
};

}  // namespace motus
