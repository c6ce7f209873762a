#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/round.hpp"

namespace motus {

/// The game without a dictionary, which tells only the placed letters.
class SimpleRound : public Round {
 public:
  static constexpr char kHidden = '_';

  struct Attempt {
    std::u32string guess;  ///< Folded. Only its first character has to be a letter.
    std::string mask;      ///< `V___e`, with the letters of earlier guesses if they are carried.
    std::string placed;    ///< What this guess placed, less the given first letter.
  };

  /// Throws `Error` unless `secret` is a word. By default there are as many tries as letters.
  explicit SimpleRound(std::string_view secret, bool carry = false,
                       std::optional<int> tries = std::nullopt);

  std::optional<Refusal> play(std::string_view typed);

  /// Without accents, in the case that it was typed in.
  const std::string& secret() const noexcept { return secret_; }
  ClassKey key() const noexcept { return ClassKey::of(word_, Rules::motus); }
  int tries() const noexcept { return tries_; }
  const std::vector<Attempt>& attempts() const noexcept { return attempts_; }

  /// What the next guess starts from: the first letter, and any letters carried.
  const std::string& known() const noexcept { return known_; }

 private:
  Word word_;
  std::string secret_;
  std::string known_;
  bool carry_;
  int tries_;
  std::vector<Attempt> attempts_;
};

}  // namespace motus
