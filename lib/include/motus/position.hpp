#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "motus/lexicon.hpp"
#include "motus/messages.hpp"
#include "motus/verdict.hpp"

namespace motus {

/// "B....." or ".....".
std::string mask_of(ClassKey key, const Alphabet& alphabet);

/// Folds `text`. Throws `Error` unless it is one letter.
char parse_first_letter(std::string_view text, const Alphabet& alphabet);

/// Throws `Error` unless the lexicon has a target of this length, naming the lengths that it has.
void require_length(const Lexicon& lexicon, int length);

/// Something that earlier rows showed of the target.
struct Clue {
  enum class Kind {
    placed,     ///< It has the letter at `position`.
    ruled_out,  ///< It has the letter, but not at `position`.
    missing,    ///< It has at least `copies` of the letter.
    surplus,    ///< It has exactly `copies` of the letter, perhaps none.
  };

  Kind kind = Kind::placed;
  char letter = '\0';
  int position = -1;  ///< From 0.
  int copies = 0;

  friend bool operator==(const Clue&, const Clue&) = default;
};

/// "A is in the word".
std::string describe(const Clue& clue, Language language, const Alphabet& alphabet);

/// What a player has told of a game. Each method throws `Error` and changes nothing if its input
/// disagrees with what came before.
class GameSoFar {
 public:
  GameSoFar(Rules rules, std::optional<int> length, Alphabet alphabet)
      : rules_(rules), length_(length), alphabet_(std::move(alphabet)) {}

  const Alphabet& alphabet() const { return alphabet_; }

  /// A first letter, a mask such as `C.......`, `C8` or `S.C.C.E`, or a word and its verdict.
  void add(std::string_view text);
  void add(const Row& row);

  /// Several of those. Beside a mask that has a capital, lower case is misplaced in every mask.
  void add_all(const std::vector<std::string>& texts);

  /// Letters that the target has, each as often as it is typed.
  void add_present(std::string_view letters);

  /// Letters that it lacks, beyond the copies that a mask has placed.
  void add_absent(std::string_view letters);

  /// Throws what `add` would for a row of this guess.
  void require_playable(const Word& guess) const;

  /// Takes back the last row, if there is one.
  void undo();

  /// False until the first letter is known, where the rules give one. `key` throws until then.
  bool has_class() const { return rules_ == Rules::wordle || first_letter_.has_value(); }
  ClassKey key() const;
  const std::vector<Row>& rows() const { return rows_; }

  /// What is known without a row, beyond the class.
  const std::vector<Clue>& clues() const { return clues_; }

 private:
  void add_mask(std::string_view text);
  void settle(std::string_view text, std::optional<int> length, std::optional<char> first_letter);

  Rules rules_;
  std::optional<int> length_;
  Alphabet alphabet_;
  std::optional<char> first_letter_;
  std::vector<Row> rows_;
  std::vector<Clue> clues_;
  bool case_tells_ = false;
};

/// The same texts, where a word and the verdict after it have become `WORD=VERDICT`.
std::vector<std::string> with_verdicts_joined(const std::vector<std::string>& texts,
                                              const Alphabet& alphabet);

/// `WORD=VERDICT`, split at its last `=`. Nothing if it has none, or if that is one of the symbols
/// and belongs to a word or a mask.
std::optional<std::pair<std::string_view, std::string_view>> split_row(std::string_view text,
                                                                       const Alphabet& alphabet);

}  // namespace motus
