#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/engine.hpp"

/// Several secrets of one class at once, as in Dordle, Quordle and Octordle. The solver plays a
/// sure word first, and otherwise the guess whose entropies over the open boards add up to most.
/// It takes an engine with `entropy` and no hard mode.
namespace motus {

inline constexpr int kMaxBoards = 64;
inline constexpr int kMaxBoardsGames = 1'000'000;

constexpr int default_tries(int boards) { return boards + 5; }

/// What a player has told of such a game. Each method throws `Error` and changes nothing if its
/// input disagrees with what came before.
class BoardsSoFar {
 public:
  BoardsSoFar(int boards, Rules rules, std::optional<int> length, const Alphabet& alphabet);

  /// A first letter, a mask, or `WORD=V1,V2`, with `-` for a board already won.
  void add(std::string_view text);

  /// Takes back the last row, if there is one.
  void undo();

  /// The rows of each stop at its win.
  const std::vector<GameSoFar>& boards() const { return boards_; }
  const std::vector<Word>& guesses() const { return guesses_; }
  bool is_won(std::size_t board) const;

 private:
  Rules rules_;
  std::vector<GameSoFar> boards_;
  std::vector<Word> guesses_;
};

struct BoardsAdvice {
  std::vector<Advice> boards;  ///< The candidates of each, without suggestions.
  /// `bits` and `expected_remaining` are sums over the open boards, `worst_case` is the largest,
  /// and `chance` is that of winning one. None if no word fits a board.
  std::vector<Suggestion> suggestions;
  int tries_left = 0;
  bool solved = false;  ///< Every board is won.
};

BoardsAdvice advise_boards(const Engine& engine, const BoardsSoFar& game, std::size_t top = 10,
                           const Controls& controls = {});

/// Which games to play. A seed gives the same secrets on every platform.
struct BoardsDraw {
  int boards = 4;
  std::int64_t games = 1000;
  std::uint64_t seed = 0;
};

struct BoardsGame {
  std::vector<Word> secrets;
  std::vector<Word> guesses;  ///< Until every secret is found.
};

struct BoardsEvaluation {
  Options options;
  BoardsDraw draw;
  std::vector<BoardsGame> games;  ///< In the order of the draw.
  Statistics statistics;          ///< With games in place of targets.
  double standard_error = 0;      ///< Of the mean, which is that of a sample.
  Alphabet alphabet{};

  /// The longest games; among equals, the first drawn.
  std::vector<BoardsGame> hardest(std::size_t count = 10) const;
};

/// Plays past the last try if need be. The secrets of a game are distinct, and drawn by their
/// weights under a prior. Classes with too few targets are left out.
BoardsEvaluation evaluate_boards(const Engine& engine, const BoardsDraw& draw,
                                 const Scope& scope = {}, const Controls& controls = {});

/// As in motus/report.hpp.
std::string refusal_of(const BoardsAdvice& advice, Language language);
std::string title_of(const BoardsEvaluation& evaluation, Language language);
std::string to_json(const BoardsAdvice& advice, Language language = Language::english);
std::string to_json(const BoardsEvaluation& evaluation);

}  // namespace motus
