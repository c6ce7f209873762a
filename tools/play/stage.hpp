#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "common/arguments.hpp"
#include "game/hangman_round.hpp"
#include "game/motus_round.hpp"
#include "game/simple_round.hpp"
#include "play/player_console.hpp"

namespace motus::tools {

/// What surrounds a round of `motus`.
struct Occasion {
  std::string label;                ///< Which round it is, or which day.
  std::function<void()> on_change;  ///< Called as soon as a guess, a hint or giving up counts.
};

/// Where the games are played: in plain lines, or on the whole screen.
class Stage {
 public:
  virtual ~Stage() = default;

  /// Each returns when the round is over, or when the player leaves it.
  virtual void play(MotusRound& round, const Occasion& occasion) = 0;
  virtual void play(SimpleRound& round) = 0;
  virtual void play(HangmanRound& round) = 0;

  /// Follows a finished round of a series: tells its score and `total`, and asks for another.
  virtual bool play_again(const MotusRound& round, std::int64_t total) = 0;
  virtual bool play_again(const HangmanRound& round) = 0;

  /// Hands the terminal back for ordinary lines. A finished round is first left on view.
  virtual void close() = 0;
};

/// The rows and columns of squares that a game needs.
struct BoardShape {
  int columns;
  int rows;
  bool has_gallows = false;
};

std::unique_ptr<Stage> make_plain_stage(PlayerConsole& console, bool spoken);

/// Nothing if the terminal cannot show the board.
std::unique_ptr<Stage> make_screen_stage(BoardShape shape, bool qwerty);

/// The screen where the options and the terminal allow it, or else plain lines.
std::unique_ptr<Stage> open_stage(const Arguments& arguments, BoardShape shape,
                                  PlayerConsole& console);

}  // namespace motus::tools
