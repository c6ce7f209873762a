#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "motus/alphabet.hpp"
#include "motus/word.hpp"

namespace motus {

/// Words with, where known, how often each is used.
struct WordList {
  std::vector<Word> words;
  std::vector<double> weights;  ///< Empty, or one for each word, in any unit.
};

/// The possible targets and the accepted guesses. A target is always an accepted guess. Copies are
/// cheap, and every method is safe to call from several threads.
class Lexicon {
 public:
  /// The built-in French lists.
  Lexicon();

  /// One list for targets and guesses, in any order.
  explicit Lexicon(WordList words);

  /// The built-in list stands in for a missing one.
  Lexicon(std::optional<WordList> targets, std::optional<WordList> guesses);

  /// Words that `alphabet` made. Unless it is the default or "fr", one list stands in for the
  /// other. Throws `Error` if there is none.
  Lexicon(std::optional<WordList> targets, std::optional<WordList> guesses, Alphabet alphabet);

  const Alphabet& alphabet() const;

  /// The same guesses, each of which may be the target and be played: even a crude one.
  Lexicon with_all_targets() const;
  bool has_all_targets() const;

  /// The classes that hold a target, in order.
  std::vector<ClassKey> classes(Rules rules) const;

  /// In alphabetical order. A key without a first letter gives the whole length.
  std::vector<Word> targets(ClassKey key) const;
  std::vector<Word> guesses(ClassKey key) const;
  std::size_t count_targets(ClassKey key) const;

  bool accepts(const Word& word) const;
  bool is_target(const Word& word) const;

  /// How often each of `words` is used, in no fixed unit and never zero. All are equal where the
  /// lists give no frequency.
  std::vector<double> weights(const std::vector<Word>& words) const;
  bool has_weights() const;

  class Source;
  struct Parts;

 private:
  std::shared_ptr<const Parts> parts_;
};

}  // namespace motus
