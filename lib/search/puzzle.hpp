#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "feedback/clues.hpp"
#include "feedback/target_layout.hpp"
#include "motus/evaluation.hpp"
#include "search/guess_index.hpp"
#include "words/lexicon_parts.hpp"

namespace motus {

namespace exact {
class Weights;
}  // namespace exact

/// A moment of a game.
struct Position {
  std::vector<WordId> targets;  ///< Those that fit the rows so far, in order.
  Clues clues;                  ///< What a guess must use; empty outside hard mode.
  int tries = 0;                ///< Those left. Zero or less once the game is lost.
};

/// The targets that give one verdict to a guess.
struct Part {
  Verdict verdict;
  std::span<const WordId> targets;
};

/// A part, and the position that it leads to.
struct Branch {
  Verdict verdict;
  Position position;
};

/// One class of words, ready to be solved from the position after some rows.
class Puzzle {
 public:
  /// Throws `Error` for a word of another class, and for a class past the limit. `extra_guesses`
  /// are probes even if the lexicon lacks or avoids them, which does not make them targets.
  /// With `every_word`, the puzzles of one class number their words alike, whatever their rows.
  Puzzle(const Lexicon& lexicon, const Options& options, ClassKey key,
         std::span<const Row> rows = {}, std::span<const Word> extra_guesses = {},
         bool every_word = false);

  ClassKey key() const { return key_; }
  const Alphabet& alphabet() const { return alphabet_; }

  /// How many rows a table needs, to have one for each letter.
  int letters() const { return letters_; }

  bool hard() const { return start_.clues.binds(); }

  /// The position after the rows. It has no target if no accepted word fits them.
  const Position& start() const { return start_; }
  bool widened() const { return widened_; }
  std::optional<std::size_t> contradicting_row() const { return contradicting_row_; }

  /// The words that may be played at some point, in alphabetical order. A `WordId` is an index into
  /// them.
  const std::vector<Word>& words() const { return words_; }
  const Word& word(WordId id) const { return words_[id]; }
  std::string spell(WordId id) const { return alphabet_.spell(words_[id]); }
  std::optional<WordId> find(const Word& word) const;
  std::vector<Word> words_of(std::span<const WordId> ids) const;

  /// Under a prior, and once the search has widened to words that have weights.
  bool weighted() const { return !weights_.empty(); }
  double weight(WordId id) const { return weighted() ? weights_[id] : 1; }

  Use use(WordId id) const { return uses_.empty() ? Use::probe : uses_[id]; }
  bool has_only_probes() const { return uses_.empty(); }
  const Coverage& coverage() const { return coverage_; }

  /// Whether the last try must go to the likeliest target, whatever another guess would tell.
  bool bets_last_try() const { return bets_last_try_; }

  /// A given first letter says nothing, so the kernel sees `width` positions after `skip`.
  int skip() const { return key_.first_letter == '\0' ? 0 : 1; }
  int width() const { return key_.length - skip(); }
  const GuessLetter* spelling(WordId id) const { return &spellings_[std::size_t{id} * width()]; }

  /// For each position, a number that stands for it, its letter and the copies before it.
  const std::uint16_t* features(WordId id) const { return &features_[std::size_t{id} * width()]; }
  int feature(int position, int letter, int earlier) const {
    return (earlier * letters_ + letter) * width() + position;
  }

  /// Each is made at its first call, from any thread.
  const GuessIndex& guess_index() const;
  const exact::Weights& whole_weights() const;

  /// The most copies of one letter in a word.
  int most_copies() const { return most_copies_; }

  /// `log_growth()[c]` is what c·log2(c) gains from c to c + 1, in units of 1 / `kLogScale`.
  /// Integers add up to the same sum in any order, and faster.
  static constexpr double kLogScale = 0x1p36;
  const std::int64_t* log_growth() const { return log_growth_.data(); }
  double count_times_log(std::size_t count) const { return count_times_log_[count]; }

  /// The weight of the likeliest target.
  double heaviest(const Position& position) const;

  /// A word outside the vocabulary must be a likeliest target, which weighs `heaviest`.
  bool is_legal(WordId guess, const Position& position, double heaviest) const {
    if (use(guess) == Use::probe) return position.clues.allow(words_[guess]);
    return weight(guess) == heaviest && std::ranges::binary_search(position.targets, guess);
  }

  /// In the order of the verdicts, and without the win. The parts point into `storage`.
  std::vector<Part> parts(const Position& position, WordId guess,
                          std::vector<WordId>& storage) const;
  Position after(const Position& position, WordId guess, const Part& part) const;

  /// Where each of the `parts` leads.
  std::vector<Branch> branches(const Position& position, WordId guess) const;

 private:
  void list_words(const Lexicon& lexicon, std::span<const Word> targets, bool every_word);
  void add_probe(const Word& guess);
  void prepare_for_kernel();

  ClassKey key_;
  Alphabet alphabet_;
  int letters_;
  std::vector<Word> words_;
  std::vector<double> weights_;
  std::vector<Use> uses_;  ///< Empty if all are probes.
  Coverage coverage_;
  bool bets_last_try_ = false;
  Position start_;
  bool widened_ = false;
  std::optional<std::size_t> contradicting_row_;
  std::unique_ptr<GuessLetter[]> spellings_;
  std::vector<std::uint16_t> features_;
  int most_copies_ = 1;
  mutable std::mutex lazy_mutex_;
  mutable std::optional<GuessIndex> guess_index_;
  mutable std::shared_ptr<const exact::Weights> whole_weights_;
  std::vector<double> count_times_log_;
  std::vector<std::int64_t> log_growth_;
};

double weight_of(const Puzzle& puzzle, const Position& position);

/// Among equals, the first.
WordId likeliest_target(const Puzzle& puzzle, const Position& position);

bool fits_rows(const Word& word, std::span<const Row> rows);

/// Throws `Error` unless the class holds the word.
void require_in_class(const Word& word, ClassKey key, const Alphabet& alphabet);

/// Throws `Error` unless the class suits the rules, and holds every row.
void require_class(Rules rules, ClassKey key, std::span<const Row> rows, const Alphabet& alphabet);

}  // namespace motus
