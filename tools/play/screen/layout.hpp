#pragma once

#include <optional>

#include "play/screen/window.hpp"
#include "play/view.hpp"

namespace motus::tools {

enum class TileSize { large, medium, small };

inline constexpr Size kGallowsSize{15, 7};

/// From one tile to the next.
Size tile_pitch(TileSize size);

/// Where the parts of a scene go:
///
///     title and label
///     gallows
///     board     (keyboard and legend, if beside)
///     message
///     keyboard and legend, if below
///     shortcuts
struct Layout {
  TileSize tiles = TileSize::small;
  int visible_rows = 0;
  bool roomy_keys = false;  ///< With gaps between them.
  bool keys_beside = false;
  int title_y = 0;
  Point gallows;
  Point board;
  Size board_size;
  Point first_tile;
  Point keyboard;
  std::optional<Point> legend;
  int message_y = 0;  ///< Two lines.
  int shortcuts_y = 0;
};

/// The handsomest layout that fits; nothing in a window too small for a board.
std::optional<Layout> fit_layout(Size window, BoardShape shape, bool has_keyboard,
                                 bool allow_large);

Size keyboard_size(BoardShape shape, bool roomy, bool beside);

}  // namespace motus::tools
