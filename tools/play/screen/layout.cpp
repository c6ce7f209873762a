#include "play/screen/layout.hpp"

#include <algorithm>
#include <array>

namespace motus::tools {
namespace {

constexpr int kTitleHeight = 2;
constexpr int kMessageHeight = 3;  // A blank line, then two of text.
constexpr int kLegendHeight = 2;
constexpr int kFewestRowsShown = 4;
constexpr int kWidestGap = 6;
constexpr int kNarrowestWindow = 30;
constexpr int kNarrowWidth = 72;  // Below it, the shortcuts take two lines.

struct Arrangement {
  TileSize tiles;
  bool keys_beside;
  bool roomy_keys;
  bool scrolls = false;
};

constexpr std::array kArrangements{
    Arrangement{TileSize::large, false, true},   Arrangement{TileSize::large, true, true},
    Arrangement{TileSize::large, true, false},   Arrangement{TileSize::medium, false, true},
    Arrangement{TileSize::medium, true, true},   Arrangement{TileSize::medium, true, false},
    Arrangement{TileSize::medium, false, false}, Arrangement{TileSize::small, false, false, true}};

// Large tiles carry their own upper and lower margins, and small ones have none.
Size board_size(TileSize tiles, int columns, int rows) {
  const Size pitch = tile_pitch(tiles);
  return {columns * pitch.width + (tiles == TileSize::small ? 2 : 1),
          rows * pitch.height + (tiles == TileSize::medium ? 1 : 0)};
}

// Returns whether the board, and any keyboard beside it, fit across the window.
bool place_across(Layout& layout, int width, Size keys) {
  const int spare = width - layout.board_size.width - keys.width;
  const int gap = std::min({kWidestGap, spare, std::max(2, spare / 2)});
  if (layout.keys_beside) {
    layout.board.x = (width - layout.board_size.width - gap - keys.width) / 2;
    layout.keyboard.x = layout.board.x + layout.board_size.width + gap;
  } else {
    layout.board.x = (width - layout.board_size.width) / 2;
    layout.keyboard.x = (width - keys.width) / 2;
  }
  layout.gallows.x = (width - kGallowsSize.width) / 2;
  layout.first_tile.x = layout.board.x + 1;
  if (layout.keys_beside) return gap >= 1;
  return width >= std::max(layout.board_size.width, kNarrowestWindow) && width >= keys.width;
}

std::optional<Layout> try_arrangement(Arrangement how, Size window, BoardShape shape,
                                      bool has_keyboard) {
  const Size keys = has_keyboard ? keyboard_size(shape, how.roomy_keys, how.keys_beside) : Size{};
  const bool has_legend = has_keyboard && !shape.has_gallows && (how.roomy_keys || how.keys_beside);
  const int keys_height = keys.height + (has_legend ? kLegendHeight : 0);
  const int above = kTitleHeight + (shape.has_gallows ? kGallowsSize.height + 1 : 0);
  const int under_message = has_keyboard && !how.keys_beside ? keys_height + 1 : 0;
  const int below = kMessageHeight + under_message + (window.width < kNarrowWidth ? 2 : 1);
  const int room = window.height - above - below;

  Layout layout{.tiles = how.tiles,
                .visible_rows = shape.rows,
                .roomy_keys = how.roomy_keys,
                .keys_beside = how.keys_beside};
  if (how.scrolls) layout.visible_rows = std::min(shape.rows, std::max(room, kFewestRowsShown));
  layout.board_size = board_size(how.tiles, shape.columns, layout.visible_rows);
  const int spare = room - layout.board_size.height;
  if (spare < 0 || !place_across(layout, window.width, keys)) return std::nullopt;
  if (how.keys_beside && (!has_keyboard || layout.board_size.height < keys_height)) return {};

  layout.title_y = spare / 2;
  layout.gallows.y = layout.title_y + kTitleHeight;
  layout.board.y = layout.title_y + above;
  layout.first_tile.y = layout.board.y + (how.tiles == TileSize::medium ? 1 : 0);
  layout.message_y = layout.board.y + layout.board_size.height + 1;
  const int after_message = layout.message_y + kMessageHeight - 1;
  layout.keyboard.y = how.keys_beside
                          ? layout.board.y + (layout.board_size.height - keys_height) / 2
                          : after_message;
  if (has_legend) layout.legend = {layout.keyboard.x, layout.keyboard.y + keys_height - 1};
  layout.shortcuts_y = after_message + under_message;
  return layout;
}

}  // namespace

Size tile_pitch(TileSize size) {
  return std::array{Size{6, 3}, Size{4, 2}, Size{3, 1}}[static_cast<int>(size)];
}

Size keyboard_size(BoardShape shape, bool roomy, bool beside) {
  return {roomy ? 4 * shape.key_columns - 1 : 3 * shape.key_columns,
          roomy || beside ? 2 * shape.key_rows - 1 : shape.key_rows};
}

std::optional<Layout> fit_layout(Size window, BoardShape shape, bool has_keyboard,
                                 bool allow_large) {
  for (const Arrangement& how : kArrangements) {
    if (how.tiles == TileSize::large && !allow_large) continue;
    if (auto layout = try_arrangement(how, window, shape, has_keyboard)) return layout;
  }
  return std::nullopt;
}

}  // namespace motus::tools
