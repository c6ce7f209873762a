#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/options.hpp"
#include "motus/position.hpp"
#include "motus/real_games.hpp"

/// docs/solving.md defines every figure of a review.
namespace motus {

/// A guess, and how the game goes on average if the solver takes over after it.
struct Move {
  Word word;
  double bits = 0;
  double expected_guesses = 0;  ///< This one included. A loss counts as one more than the tries.
  double loss_chance = 0;
};

struct RowReview {
  Row row;
  bool accepted = true;  ///< The guess is in the list.
  std::size_t words_before = 0;
  std::vector<Word> words_after;  ///< Less the crude ones, which `withheld` counts.
  double bits_gained = 0;
  Move played;
  Move best;  ///< The played one, unless another is better.
  /// No guess has less chance of losing than `best` nor, if that chance is 0, fewer guesses.
  /// Otherwise the figures of both moves are estimates.
  bool proven = false;
  int skill = 0;
  int luck = 0;
  std::vector<Clue> ignored;  ///< Why the guess could not be the target.
  std::size_t withheld = 0;

  std::size_t count_after() const { return words_after.size() + withheld; }

  /// 0 also where the played move is the shorter one, but riskier.
  double cost() const { return std::max(played.expected_guesses - best.expected_guesses, 0.0); }
};

/// What earlier reviews on the same lists found, by the rules, the position and the move.
using JudgedMoves = std::map<std::string, RowReview>;

struct Review {
  enum class Result { won, lost, unfinished };

  Options options;
  Result result = Result::unfinished;
  std::optional<Word> target;
  bool widened = false;  ///< The target is no listed target, so every accepted word counts as one.
  std::vector<RowReview> rows;
  int skill = 0;  ///< Means of the rows, less one that played the only word left.
  int luck = 0;
  Alphabet alphabet{};
  Coverage coverage;
};

/// A game as its player tells it.
struct GameRecord {
  std::vector<std::string> moves;  ///< Each is WORD or WORD=VERDICT. None, if the text has them.
  std::string share_text;          ///< What the game's share button copied, or nothing.
  std::optional<Word> target;
  std::optional<int> length;
  Alphabet alphabet{};
};

struct PlayedGame {
  Options options;
  std::vector<Row> rows;
  std::optional<Word> target;
  std::optional<RealGame> real_game;  ///< The one that the share text names.
  std::string
      other_language{};  ///< Its alphabet's name, if the text is of neither French nor English.
};

/// Whether `text` holds the coloured squares of a share text.
bool has_share_grid(std::string_view text);

/// Gives each move its verdict. Throws `Error`.
PlayedGame read_played_game(const GameRecord& record, const GivenRules& given = {});

}  // namespace motus
