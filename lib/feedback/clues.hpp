#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "motus/options.hpp"
#include "motus/position.hpp"
#include "words/letters.hpp"

namespace motus {

/// A bit for each `Clue::Kind`.
using ClueKinds = std::uint16_t;

constexpr ClueKinds bit_of(Clue::Kind kind) {
  return static_cast<ClueKinds>(1 << static_cast<int>(kind));
}

inline constexpr ClueKinds kEveryClue = 0b1111;

/// The kinds that a guess must use in this mode.
ClueKinds binding_clues(HardMode mode);

bool meets(const Word& word, const Clue& clue) noexcept;

/// What the rows played so far showed of the target, as far as a later guess must use it.
class Clues {
 public:
  /// Allows every guess.
  Clues() = default;
  explicit Clues(ClueKinds kinds, std::span<const Row> rows = {}) noexcept;
  explicit Clues(HardMode mode, std::span<const Row> rows = {})
      : Clues(binding_clues(mode), rows) {}

  bool binds() const noexcept { return kinds_ != 0; }
  void add(const Row& row) noexcept;

  bool allow(const Word& guess) const noexcept { return !binds() || !first_ignored(guess); }
  std::optional<Clue> first_ignored(const Word& guess) const noexcept;
  std::vector<Clue> ignored(const Word& guess) const;

  /// Calls `visit(clue)` for each clue that binds a word of this length.
  template <class Visit>
  void for_each(int length, Visit visit) const;

  /// Whether these hold every clue of `other`, which are of the same kinds, and true of a
  /// target that these are true of.
  bool imply(const Clues& other) const noexcept;

  /// Among clues of the same kinds, equal keys allow the same guesses, now and after any row.
  void append_key(std::vector<std::uint16_t>& key) const;

 private:
  bool binds(Clue::Kind kind) const noexcept { return (kinds_ & bit_of(kind)) != 0; }

  template <class Visit>
  void for_each_ignored(const Word& guess, Visit visit) const;

  ClueKinds kinds_ = 0;
  char first_letter_ = 'A';  ///< Of the alphabet.
  std::array<char, kMaxLength> placed_{};
  std::array<std::uint8_t, kMaxSymbols> copies_{};  ///< The most that one row revealed.
  std::uint64_t revealed_ = 0;                      ///< A bit for each letter that has some.
  std::uint64_t counted_ = 0;  ///< A bit for each letter that has no more copies than those.
  std::array<std::uint64_t, kMaxLength> tried_{};  ///< A bit for each letter that is not there.
};

template <class Visit>
void Clues::for_each(int length, Visit visit) const {
  using Kind = Clue::Kind;
  for (int i = 0; i < length; ++i) {
    if (placed_[i] != '\0') visit(Clue{Kind::placed, placed_[i], i});
  }
  for (std::uint64_t rest = revealed_ | counted_; rest != 0; rest &= rest - 1) {
    const int index = std::countr_zero(rest);
    const char letter = letter_at(index, first_letter_);
    const int copies = copies_[index];
    if (copies > 0 && binds(Kind::missing)) visit(Clue{Kind::missing, letter, -1, copies});
    if ((counted_ >> index & 1) != 0) visit(Clue{Kind::surplus, letter, -1, copies});
    for (int i = 0; copies > 0 && binds(Kind::ruled_out) && i < length; ++i) {
      if ((tried_[i] >> index & 1) != 0) visit(Clue{Kind::ruled_out, letter, i});
    }
  }
}

}  // namespace motus
