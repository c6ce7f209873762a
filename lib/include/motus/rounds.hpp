#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/hangman.hpp"
#include "motus/options.hpp"
#include "motus/position.hpp"

/// The three games, as state machines that take what the player typed.
namespace motus {

enum class RoundState { playing, won, lost, given_up };

/// What the three games share. A move in a round that is over throws `std::logic_error`.
class Round {
 public:
  RoundState state() const noexcept { return state_; }
  bool over() const noexcept { return state_ != RoundState::playing; }
  bool won() const noexcept { return state_ == RoundState::won; }
  void give_up() { settle(RoundState::given_up); }

 protected:
  void require_playing() const;
  void settle(RoundState state);

 private:
  RoundState state_ = RoundState::playing;
};

/// Why a guess was not played. It costs no try.
struct Refusal {
  enum class Reason { length, first_letter, not_listed, unused_clue };

  Reason reason;
  Clue clue{};  ///< For `unused_clue`.
};

/// The sentence that tells the player, in a round of class `key`.
std::string describe(const Refusal& refusal, ClassKey key, Language language,
                     const Alphabet& alphabet);

/// 100 for a win, and 100 more for each unused try.
constexpr int round_score(int tries_used, int tries, bool won) noexcept {
  return won ? 100 * (1 + tries - tries_used) : 0;
}

/// One word of the full game, under Motus or Wordle rules.
class MotusRound : public Round {
 public:
  /// The target is an accepted guess even where `lexicon` lacks it. Of `settings`, the rules, the
  /// tries and the hard mode count.
  MotusRound(Lexicon lexicon, Options settings, const Word& target);

  /// Checks the length, the first letter, the list and the clues of hard mode, in that order.
  std::optional<Refusal> play(std::string_view typed);

  /// Whether that word was played before. The assignment takes it again; a screen may refuse it.
  bool repeats(std::string_view typed) const;

  /// Plays a guess of a saved game, which the lists of the day accepted.
  void replay(const Word& guess);

  void mark_hinted() noexcept { hinted_ = true; }
  bool hinted() const noexcept { return hinted_; }

  const Lexicon& lexicon() const noexcept { return lexicon_; }
  const Alphabet& alphabet() const { return lexicon_.alphabet(); }
  const Options& settings() const noexcept { return settings_; }
  const Word& target() const noexcept { return target_; }
  ClassKey key() const noexcept { return ClassKey::of(target_, settings_.rules); }
  const std::vector<Row>& rows() const noexcept { return rows_; }
  int tries_used() const noexcept { return static_cast<int>(rows_.size()); }
  int score() const noexcept { return round_score(tries_used(), settings_.tries, won()); }

  /// The letter given or already placed at `position`, or '\0'.
  char known_letter(int position) const noexcept;

  /// The best tile that `letter` ever got; nothing if it was never played.
  std::optional<Tile> best_tile(char letter) const noexcept;

 private:
  Lexicon lexicon_;
  Options settings_;
  Word target_;
  std::vector<Row> rows_;
  bool hinted_ = false;
};

/// The game without a dictionary, which tells only the placed letters.
class SimpleRound : public Round {
 public:
  static constexpr char kHidden = '_';

  struct Attempt {
    std::u32string guess;  ///< Folded. Only its first character has to be a letter.
    std::string mask;      ///< `V___e`, with the letters of earlier guesses if they are carried.
    std::string placed;    ///< What this guess placed, less the given first letter.
  };

  /// Throws `Error` unless `secret` is a word. Without `tries` there are as many tries as letters.
  SimpleRound(std::string_view secret, bool carry, std::optional<int> tries, Alphabet alphabet);

  std::optional<Refusal> play(std::string_view typed);
  bool repeats(std::string_view typed) const;

  const Alphabet& alphabet() const noexcept { return alphabet_; }

  /// Without accents, in the case that it was typed in.
  const std::string& secret() const noexcept { return secret_; }
  ClassKey key() const noexcept { return ClassKey::of(word_, Rules::motus); }
  int tries() const noexcept { return tries_; }
  const std::vector<Attempt>& attempts() const noexcept { return attempts_; }

  /// What the next guess starts from: the first letter, and any letters carried.
  const std::string& known() const noexcept { return known_; }

 private:
  std::u32string characters_of(std::string_view typed) const;

  Alphabet alphabet_;
  Word word_;
  std::string secret_;
  std::string known_;
  bool carry_;
  int tries_;
  std::vector<Attempt> attempts_;
};

/// The lexicon of the school assignment, in its order.
std::vector<std::string> hangman_lexicon();

/// The codes of a word or a phrase, without what joins its letters.
std::string letters_in(std::string_view text, const Alphabet& alphabet);

/// Hangman. Every letter that it gives is in lower case, as in the assignment.
class HangmanRound : public Round {
 public:
  static constexpr char kHidden = '_';

  /// Only a miss costs anything.
  enum class Answer { found, missed, already_shown, already_missed, not_a_letter };
  enum class WordAnswer { found, missed, already_missed, other_length };

  /// Throws `Error` unless `word` has 2 to 20 letters, or is up to 60 characters of words joined by
  /// hyphens, apostrophes or spaces. The last miss loses the round.
  HangmanRound(std::string_view word, int max_misses, Alphabet alphabet);

  Answer play(std::string_view typed);

  /// Guesses the whole word, which the assignment does not allow. Only its letters are compared.
  WordAnswer play_word(std::string_view typed);

  const Alphabet& alphabet() const noexcept { return alphabet_; }
  const std::string& word() const noexcept { return word_; }
  const std::string& mask() const noexcept { return mask_; }      ///< `a__-__-____`
  const std::string& missed() const noexcept { return missed_; }  ///< The letters.
  int misses() const noexcept { return misses_; }
  int max_misses() const noexcept { return max_misses_; }

 private:
  void show_mask();
  void miss();

  Alphabet alphabet_;
  std::string codes_;  ///< Of the word. `named_` and `missed_words_` hold codes too.
  std::string named_;
  std::string word_;
  std::string mask_;
  std::string missed_;
  std::vector<std::string> missed_words_;
  int misses_ = 0;
  int max_misses_;
};

}  // namespace motus
