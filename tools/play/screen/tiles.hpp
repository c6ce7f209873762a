#pragma once

#include <optional>
#include <string>

#include "play/screen/layout.hpp"
#include "play/screen/scene.hpp"
#include "play/screen/window.hpp"

/// A placed letter is a square, `[B]`; a misplaced one is round, `(A)`; any other is bare. Colour
/// only adds to that. Each tile sets both of its colours, so the theme of the terminal is no
/// matter.
namespace motus::tools {

/// `at` is the upper left corner.
void draw_tile(Window& window, Point at, const Square& square, TileSize size);

/// Three columns wide. `best` is nothing for a letter that was never played.
void draw_key(Window& window, Point at, const std::string& letter, std::optional<Tile> best);

}  // namespace motus::tools
