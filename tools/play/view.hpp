#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "cli/arguments.hpp"
#include "motus/rounds.hpp"
#include "play/player_console.hpp"

namespace motus::tools {

/// What surrounds a round of `motus`.
struct RoundContext {
  std::string label;                ///< Which round it is, or which day.
  std::function<void()> on_change;  ///< Called as soon as a guess, a hint or giving up counts.
};

/// Where the games are played: in plain lines, or on the whole screen.
class View {
 public:
  virtual ~View() = default;

  /// Each returns when the round is over, or when the player leaves it.
  virtual void play(MotusRound& round, const RoundContext& context) = 0;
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
  int key_columns = 10;
  int key_rows = 3;
};

BoardShape shape_of(const HangmanRound& round);

/// `of_words` is the language of the words played.
std::unique_ptr<View> make_plain_view(PlayerConsole& console, bool spoken, Language of_words);

/// Nothing if the terminal cannot show the board.
std::unique_ptr<View> make_screen_view(BoardShape shape, bool qwerty, Language of_words);

/// The screen where the options and the terminal allow it, or else plain lines.
std::unique_ptr<View> open_view(const Arguments& arguments, BoardShape shape,
                                const Alphabet& alphabet, PlayerConsole& console);

}  // namespace motus::tools
