#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "feedback/clues.hpp"
#include "motus/word.hpp"

namespace motus {

enum class RoundState { playing, won, lost, given_up };

/// What the three games share. A round takes moves only until it is over.
class Round {
 public:
  RoundState state() const noexcept { return state_; }
  bool over() const noexcept { return state_ != RoundState::playing; }
  bool won() const noexcept { return state_ == RoundState::won; }
  void give_up() { settle(RoundState::given_up); }

 protected:
  /// Throws `std::logic_error` once the round is over.
  void require_playing() const;
  void settle(RoundState state);

 private:
  RoundState state_ = RoundState::playing;
};

/// Why a guess was not played. It costs no try.
struct Refusal {
  enum class Reason { length, first_letter, not_listed, unused_clue };

  Reason reason;
  Clues::Breach breach{};  ///< For `unused_clue`.
};

/// The characters of a typed guess, folded and without the spaces around them.
std::u32string typed_characters(std::string_view typed);

/// Checks the length, then the first letter.
std::optional<Refusal> check_shape(std::u32string_view guess, ClassKey key);

/// `B.a...` as `B . a . . .`
std::string spaced_out(std::string_view letters);

constexpr char lower_case(char letter) noexcept {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace motus
