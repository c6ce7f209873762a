#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "motus/solver.hpp"

/// The hangman player names the letter most likely to be in the word. A tie goes to the letter
/// whose positions tell more, then to the alphabet.
namespace motus {

/// What a hangman player sees.
class Gallows {
 public:
  static constexpr char kBlank = '_';

  /// Both are folded, and may be spaced out; a blank may be a dot. Throws `Error`.
  Gallows(std::string_view mask, std::string_view missed);

  const std::string& mask() const { return mask_; }
  const std::string& missed() const { return missed_; }
  bool solved() const { return mask_.find(kBlank) == std::string::npos; }
  bool was_named(char letter) const;

  /// A named letter shows wherever it is, so it cannot be at a blank.
  bool fits(const Word& word) const;

 private:
  std::string mask_;
  std::string missed_;
};

struct LetterSuggestion {
  char letter;
  int words = 0;      ///< How many of the remaining words hold it.
  double chance = 0;  ///< That the target does.
  double bits = 0;    ///< The entropy of its positions.
};

struct LetterAdvice {
  std::vector<Word> candidates;
  std::vector<LetterSuggestion> suggestions;  ///< Best first; only letters that can be a hit.
  bool widened = false;                       ///< No target fits: these are accepted guesses.
};

LetterAdvice advise_letters(const Lexicon& lexicon, Prior prior, const Gallows& gallows);

struct HangmanGame {
  Word target;
  std::string letters;  ///< Those named, until the whole word shows.
  int misses = 0;
};

/// Plays every target of a length, past the last miss if need be. In the order of the targets.
std::vector<HangmanGame> play_hangman(const Lexicon& lexicon, Prior prior, int length);

}  // namespace motus
