#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "motus/controls.hpp"
#include "motus/lexicon.hpp"
#include "motus/options.hpp"
#include "motus/other_words.hpp"
#include "motus/tree.hpp"

/// The hangman solver names the letter most likely to be in the word. A tie goes to the letter
/// whose positions tell more, then to the alphabet.
namespace motus {

/// The usual tries of hangman, where a try is a miss and the last one loses.
inline constexpr int kHangmanMisses = 8;

/// What a hangman player sees.
class HangmanPosition {
 public:
  static constexpr char kBlank = '_';

  /// Both are folded, and may be spaced out; a blank may be a dot. The mask may be a phrase. Throws
  /// `Error`.
  HangmanPosition(std::string_view mask, std::string_view missed, Alphabet alphabet);

  const Alphabet& alphabet() const { return alphabet_; }

  /// In the codes of that alphabet, as a `Word` is.
  const std::string& mask() const { return mask_; }
  std::vector<std::string> words() const;  ///< The mask, cut at the spaces of a phrase.
  const std::string& missed() const { return missed_; }
  bool solved() const { return mask_.find(kBlank) == std::string::npos; }
  bool was_named(char letter) const;

  /// A named letter shows wherever it is, so it cannot be at a blank.
  bool fits(const Word& word) const { return fits(word, mask_); }
  bool fits(const Word& word, std::string_view mask) const;  ///< For one of `words`.

 private:
  Alphabet alphabet_;
  std::string mask_;
  std::string missed_;
};

struct LetterSuggestion {
  char letter = '\0';
  int words = 0;      ///< How many of the remaining words hold it.
  double chance = 0;  ///< That the target does.
  double bits = 0;    ///< The entropy of its positions.
};

struct LetterAdvice {
  HangmanPosition position;
  int misses_left = 0;
  std::vector<Word> candidates;
  std::vector<LetterSuggestion> suggestions;  ///< Best first; only letters that can be a hit.
  bool widened = false;                       ///< No target fits: these are accepted guesses.
  OtherWords others;
  std::size_t withheld = 0;  ///< As in `Advice`.

  std::size_t remaining() const { return candidates.size() + withheld; }
};

LetterAdvice advise_letters(const Lexicon& lexicon, const Options& options,
                            const HangmanPosition& position, std::size_t top = kAlphabetSize);

struct HangmanGame {
  Word target;
  std::string letters;  ///< Those named, until the whole word shows.
  int misses = 0;
};

struct HangmanStatistics {
  Statistics misses;  ///< With misses in place of guesses.
  std::int64_t letters_named = 0;
};

struct HangmanEvaluation {
  struct Length {
    int length = 0;
    std::vector<HangmanGame> games;  ///< In the order of the targets.
    HangmanStatistics statistics;

    char opener() const { return games.front().letters.front(); }
  };

  Options options;
  std::vector<Length> lengths;
  HangmanStatistics statistics;
  std::optional<double> weighted_mean;  ///< Under a prior.
  Alphabet alphabet{};

  /// The games with the most misses; among equals, the first targets in order.
  std::vector<HangmanGame> hardest(std::size_t count = 10) const;
};

/// Plays every target from the shortest length to the longest, past the last miss if need be.
HangmanEvaluation evaluate_hangman(const Lexicon& lexicon, const Options& options,
                                   std::pair<int, int> lengths = {kMinLength, kMaxLength},
                                   const Controls& controls = {});

}  // namespace motus
