#pragma once

#include <string>
#include <string_view>

#include "motus/teach/assignment/assignment.hpp"

namespace motus::teach {

/// A moment of a game, from which a function's arguments and its right answer both follow.
/// Everything is in upper case.
struct Situation {
  std::string secret;
  std::string guess;  ///< The move: a word, or in hangman a letter.
  Strings earlier;    ///< The moves before it.
  Strings words;
  int tries = 0;
  int used = 0;
  bool won = false;
};

/// Writes situations as one function of an assignment takes them, in one letter case.
class Writer {
 public:
  std::string word(std::string_view upper) const;
  Strings words(const Strings& upper) const;
  std::string letter(std::string_view upper) const;

  /// As the player types it: in the other case if the function must take any.
  std::string typed(std::string_view upper) const;

  /// As `B.a...`, under the assignment's rule for repeated letters.
  std::string marks(const std::string& guess, const std::string& secret) const;

  /// As `B..A..`: what is given from the start, and what `moves` placed.
  std::string known(const std::string& secret, const Strings& moves) const;

  /// The first check of the function that refuses the move; empty if none does.
  std::string refusal(const Situation& now) const;

  /// A case with the function's arguments, and no answer yet.
  Case call(const Situation& now) const;

  const Assignment& assignment;
  const Task& task;
  Spelling spelling;

 private:
  Value argument(const std::string& kind, const Situation& now) const;
  Value letters(const Situation& now, const std::string& kind) const;
};

}  // namespace motus::teach
