#include "play/screen/tiles.hpp"

#include <array>
#include <string>

namespace motus::tools {
namespace {

struct FaceStyle {
  Color back;
  Color letter;
  Color bracket;
  std::string_view brackets;
};

FaceStyle style_of(Face face) {
  switch (face) {
    case Face::placed: return {Color::red, Color::white, Color::pale_red, "[]"};
    case Face::misplaced: return {Color::yellow, Color::black, Color::dark_yellow, "()"};
    case Face::empty:
    case Face::hinted: return {Color::blue, Color::pale_blue, Color::pale_blue, "  "};
    case Face::gap:
    case Face::typed:
    case Face::absent: break;
  }
  return {Color::blue, Color::white, Color::white, "  "};
}

std::string dot(const Window& window) { return window.look().unicode ? "·" : "."; }

void draw_small_tile(Window& window, Point at, const Square& square) {
  const FaceStyle style = style_of(square.face);
  const bool reverse = square.face == Face::placed && !window.look().color;
  const bool bold = square.face != Face::hinted && square.face != Face::empty;
  window.write(at, std::string{style.brackets[0], ' ', style.brackets[1]},
               {style.bracket, style.back, false, reverse});
  std::string shown = square.letter;
  if (square.letter == " " && square.face == Face::empty && !window.look().color)
    shown = dot(window);
  if (square.letter == "." && square.face == Face::hinted) shown = dot(window);
  window.write({at.x + 1, at.y}, shown, {style.letter, style.back, bold, reverse});
}

// Five columns by two and a half rows is square in most fonts. Only the lower blocks come in
// eighths, so the bottom edge is the board painted over the tile.
void draw_painted_frame(Window& window, Point at, Face face) {
  const Color color = style_of(face).back;
  const bool round = face == Face::misplaced;
  window.write(at, round ? "▂▅▆▅▂" : "▆▆▆▆▆", {color, Color::board});
  window.write({at.x, at.y + 1}, "     ", {color, color});
  window.write({at.x, at.y + 2}, round ? "▆▃▂▃▆" : "▂▂▂▂▂", {Color::board, color});
}

void draw_line_frame(Window& window, Point at, Face face) {
  if (face != Face::placed && face != Face::misplaced) return;
  constexpr std::array kSquare{"┏━━━┓", "┃   ┃", "┗━━━┛"};
  constexpr std::array kRound{"╭───╮", "│   │", "╰───╯"};
  for (int line = 0; line < 3; ++line) {
    window.write({at.x, at.y + line}, (face == Face::placed ? kSquare : kRound)[line], {});
  }
}

}  // namespace

void draw_tile(Window& window, Point at, const Square& square, TileSize size) {
  if (size == TileSize::large) {
    (window.look().color ? draw_painted_frame : draw_line_frame)(window, at, square.face);
    at = {at.x + 1, at.y + 1};
  }
  draw_small_tile(window, at, square);
}

void draw_key(Window& window, Point at, const std::string& letter, std::optional<Tile> best) {
  if (!best) {
    window.write(at, " " + letter + " ", {Color::white, Color::slate, true});
  } else if (*best == Tile::absent) {
    window.write({at.x + 1, at.y}, window.look().color ? letter : dot(window), {Color::grey});
  } else {
    draw_small_tile(window, at, {letter, face_of(*best)});
  }
}

}  // namespace motus::tools
