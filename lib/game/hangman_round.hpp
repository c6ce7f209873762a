#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/round.hpp"

namespace motus {

inline constexpr int kHangmanMisses = 8;

/// The lexicon of the school assignment, in its order.
std::vector<std::string> hangman_lexicon();

/// `text` folded, in lower case, if it is 2 to 20 letters with any hyphens between them.
std::optional<std::string> parse_hangman_word(std::string_view text);

/// Hangman. Every letter that it gives is in lower case, as in the assignment.
class HangmanRound : public Round {
 public:
  static constexpr char kHidden = '_';

  /// Only a miss costs anything.
  enum class Answer { found, missed, already_shown, already_missed, not_a_letter };

  /// Throws `Error` unless `parse_hangman_word` takes `word`. The last miss loses the round.
  explicit HangmanRound(std::string_view word, int max_misses = kHangmanMisses);

  Answer play(std::string_view typed);

  const std::string& word() const noexcept { return word_; }
  const std::string& mask() const noexcept { return mask_; }  ///< `a__-__-____`
  const std::string& missed() const noexcept { return missed_; }
  int misses() const noexcept { return static_cast<int>(missed_.size()); }
  int max_misses() const noexcept { return max_misses_; }

 private:
  std::string word_;
  std::string mask_;
  std::string missed_;
  int max_misses_;
};

}  // namespace motus
