#pragma once

#include "motus/rounds.hpp"
#include "play/screen/row_editor.hpp"
#include "play/screen/scene.hpp"
#include "play/view.hpp"

/// How each game looks between two moves.
namespace motus::tools {

SquareRow squares_of(const Row& row, const Alphabet& alphabet);

/// The current row is the one to type; once the round is over, it is the last one played.
Scene scene_of(const MotusRound& round);
Scene scene_of(const SimpleRound& round);
Scene scene_of(const HangmanRound& round);

/// While the whole word is being typed: `typed` has its letters so far.
Scene scene_of(const HangmanRound& round, std::string_view typed);

BoardShape shape_of(const Scene& scene);

/// The shortcut of a step that Esc cancels.
std::vector<Shortcut> way_back();

/// An empty row, with the letters known so far.
RowEditor editor_for(const MotusRound& round);
RowEditor editor_for(const SimpleRound& round);
RowEditor editor_for(const HangmanRound& round);

/// `shape`, with room for these rows of keys.
BoardShape with_keyboard(BoardShape shape, const std::vector<std::string>& keys);

/// The key that stands for the shortcut `usual`: another one, where that is a symbol of the game.
char shortcut_key(char usual, const Alphabet& alphabet);

}  // namespace motus::tools
