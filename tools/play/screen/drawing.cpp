#include "play/screen/drawing.hpp"

#include <algorithm>
#include <array>

#include "cli/messages.hpp"
#include "cli/table.hpp"
#include "motus/characters.hpp"
#include "motus/round_text.hpp"
#include "play/screen/layout.hpp"
#include "play/screen/scenes.hpp"
#include "play/screen/tiles.hpp"

namespace motus::tools {
namespace {

constexpr Ink kBoldInk{.bold = true};
constexpr Ink kQuietInk{Color::grey};

int centred(const Window& window, int width) {
  return std::max(0, (window.size().width - width) / 2);
}

void write_centred(Window& window, int y, std::string_view text, Ink ink) {
  window.write({centred(window, display_width(text)), y}, text, ink);
}

void draw_title(Window& window, const Scene& scene, int y) {
  const std::string title = " " + spaced_out(scene.title) + " ";
  const int label_x = display_width(title) + 2;
  const int x = centred(window, label_x + display_width(scene.label));
  window.write({x, y}, title, {Color::white, Color::red, true});
  window.write({x + label_x, y}, scene.label, {});
}

void draw_gallows(Window& window, Point at, int parts) {
  using Picture = std::array<std::string_view, kGallowsSize.height>;
  // clang-format off
  constexpr Picture kLines{"   ┏━━━━━━━┑   ",
                           "   ┃/      │   ",
                           "   ┃       O   ",
                           "   ┃      /│\\  ",
                           "   ┃       │   ",
                           "   ┃      / \\  ",
                           "━━━┻━━━━━━━━━━━"};
  constexpr Picture kAscii{"   +-------+   ",
                           "   |/      |   ",
                           "   |       O   ",
                           "   |      /|\\  ",
                           "   |       |   ",
                           "   |      / \\  ",
                           "==============="};
  constexpr Picture kParts{"   122222222   ",
                           "   12      3   ",
                           "   1       4   ",
                           "   1      656  ",
                           "   1       5   ",
                           "   1      7 8  ",
                           "000000000000000"};
  // clang-format on
  for (int y = 0; y < kGallowsSize.height; ++y) {
    std::string_view strokes = (window.look().unicode ? kLines : kAscii)[y];
    for (int x = 0; x < kGallowsSize.width; ++x) {
      std::string stroke;
      append_utf8(stroke, pop_character(strokes));
      if (kParts[y][x] == ' ') continue;
      const bool drawn = kParts[y][x] - '0' <= parts;
      window.write({at.x + x, at.y + y}, drawn ? stroke : ".", drawn ? kBoldInk : kQuietInk);
    }
  }
}

void fill_board(Window& window, Point at, Size size) {
  for (int y = 0; y < size.height; ++y) {
    window.write({at.x, at.y + y}, std::string(size.width, ' '), {Color::white, Color::board});
  }
}

void draw_row(Window& window, Point at, const SquareRow& row, TileSize size) {
  for (const Square& square : row) {
    if (square.face != Face::gap) draw_tile(window, at, square, size);
    at.x += tile_pitch(size).width;
  }
}

// Returns where the cursor goes.
std::optional<Point> draw_board(Window& window, const Scene& scene, const Layout& layout) {
  fill_board(window, layout.board, layout.board_size);
  const Size pitch = tile_pitch(layout.tiles);
  const Point origin = layout.first_tile;
  const int first = std::max(0, scene.current_row + 1 - layout.visible_rows);
  for (int i = 0; i < layout.visible_rows; ++i) {
    draw_row(window, {origin.x, origin.y + i * pitch.height}, scene.rows[first + i], layout.tiles);
  }
  if (!scene.cursor) return std::nullopt;
  const int inset = layout.tiles == TileSize::large ? 1 : 0;
  return Point{origin.x + *scene.cursor * pitch.width + 1 + inset,
               origin.y + (scene.current_row - first) * pitch.height + inset};
}

void draw_keyboard(Window& window, const Scene& scene, const Layout& layout) {
  const bool is_azerty = scene.alphabet.is_a_to_z() && !scene.qwerty;
  const std::vector<std::string> azerty{"AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"};
  const int columns = shape_of(scene).key_columns;
  const Size pitch{layout.roomy_keys ? 4 : 3, layout.roomy_keys || layout.keys_beside ? 2 : 1};
  int y = layout.keyboard.y;
  for (const std::string& row : is_azerty ? azerty : scene.alphabet.keyboard()) {
    int x = layout.keyboard.x + (columns - static_cast<int>(row.size())) * pitch.width / 2;
    for (const char letter : row) {
      const auto key = scene.keys.find(letter);
      draw_key(window, {x, y}, scene.alphabet.spell(letter),
               key == scene.keys.end() ? std::nullopt : std::optional(key->second));
      x += pitch.width;
    }
    y += pitch.height;
  }
}

void draw_legend(Window& window, Point at, int width) {
  constexpr int kSampleWidth = 4;
  const std::string placed = tr("screen.placed") + " ";
  const std::string misplaced = tr("screen.misplaced");
  at.x += std::max(0, width - 2 * kSampleWidth - display_width(placed + misplaced)) / 2;
  for (const auto& [face, name] : {std::pair{Face::placed, placed}, {Face::misplaced, misplaced}}) {
    draw_tile(window, at, {" ", face}, TileSize::small);
    window.write({at.x + kSampleWidth, at.y}, name, kQuietInk);
    at.x += kSampleWidth + display_width(name);
  }
}

// Two lines and a question also take the blank line above them.
void draw_message(Window& window, const Scene& scene, int y) {
  std::vector<std::string> lines = wrap(scene.message, window.size().width);
  lines.resize(std::clamp<std::size_t>(lines.size(), 1, 2));
  const bool has_link =
      !scene.link.empty() && lines.size() == 1 && display_width(scene.link) <= window.size().width;
  if ((lines.size() == 2 || has_link) && !scene.question.empty()) --y;
  for (const std::string& line : lines) write_centred(window, y++, line, kBoldInk);
  if (has_link) write_centred(window, y++, scene.link, kQuietInk);
  write_centred(window, y, scene.question, {});
}

void draw_shortcuts(Window& window, const std::vector<Shortcut>& shortcuts, int y) {
  constexpr int kGap = 3;
  const auto width_of = [](const Shortcut& one) {
    return display_width(one.key + " " + one.action);
  };
  for (auto next = shortcuts.begin(); next != shortcuts.end(); ++y) {
    auto end = next + 1;
    int width = width_of(*next);
    for (; end != shortcuts.end() && width + kGap + width_of(*end) <= window.size().width; ++end) {
      width += kGap + width_of(*end);
    }
    for (int x = centred(window, width); next != end; x += width_of(*next++) + kGap) {
      window.write({x, y}, next->key, kBoldInk);
      window.write({x + display_width(next->key) + 1, y}, next->action, kQuietInk);
    }
  }
}

// In the notation of the plain game, for a window that shrank while a round was on.
std::string plain_row(const SquareRow& row, const Alphabet& alphabet) {
  std::string letters;
  for (const auto& [letter, face] : row) {
    const bool blank = face == Face::absent || face == Face::empty;
    const std::string lower = alphabet.spell_in_lower_case(alphabet.encode(letter));
    letters += blank ? "." : face != Face::misplaced ? letter : lower == letter ? "?" : lower;
  }
  return letters;
}

void draw_plain_lines(Window& window, const Scene& scene) {
  const auto [width, height] = window.size();
  std::vector<std::string> lines;
  const int rows = scene.gallows ? static_cast<int>(scene.rows.size()) : scene.current_row + 1;
  for (int i = 0; i < rows; ++i) {
    const std::string letters = plain_row(scene.rows[i], scene.alphabet);
    lines.push_back(2 * display_width(letters) <= width ? spaced_out(letters) : letters);
  }
  for (const std::string& text : {scene.message, scene.question}) {
    if (text.empty()) continue;
    for (const std::string& line : wrap(text, width)) lines.push_back(line);
  }
  const int first = std::max(0, static_cast<int>(lines.size()) - height);
  for (int i = first; i < std::ssize(lines); ++i) window.write({0, i - first}, lines[i], {});
}

// Returns how many lines did not fit.
int draw_page(Window& window, const SquareRow& row, const std::vector<std::string>& paragraphs,
              int scrolled) {
  constexpr int kWidestText = 100;
  const auto [width, height] = window.size();
  std::vector<std::string> lines;
  int text_width = 0;
  for (const std::string& paragraph : paragraphs) {
    for (const std::string& line : wrap(paragraph, std::min(width - 3, kWidestText))) {
      lines.push_back(paragraph.starts_with(line) ? line : "   " + line);
      text_width = std::max(text_width, display_width(lines.back()));
    }
  }
  const int count = static_cast<int>(lines.size());
  const int columns = static_cast<int>(row.size());
  const Size large = tile_pitch(TileSize::large);
  const bool roomy =
      window.look().unicode && columns * large.width < width && count + large.height + 3 <= height;
  const TileSize size = roomy ? TileSize::large : TileSize::small;
  const Size board{columns * tile_pitch(size).width + (roomy ? 1 : 2), tile_pitch(size).height};
  const int shown = std::clamp(height - board.height - 3, 1, std::max(1, count));
  const Point corner{centred(window, board.width),
                     std::max(0, height - board.height - 3 - shown) / 2};

  window.wipe();
  fill_board(window, corner, board);
  draw_row(window, {corner.x + 1, corner.y}, row, size);
  int y = corner.y + board.height + 1;
  const int first = std::clamp(scrolled, 0, std::max(0, count - shown));
  for (int i = first; i < std::min(count, first + shown); ++i) {
    window.write({centred(window, text_width), y++}, lines[i], {});
  }
  write_centred(window, y + 1, tr(shown < count ? "screen.page_scroll" : "screen.page_close"),
                kQuietInk);
  window.present(std::nullopt);
  return std::max(0, count - shown);
}

}  // namespace

void draw_scene(Window& window, const Scene& scene) {
  const auto layout =
      fit_layout(window.size(), shape_of(scene), scene.has_keyboard, window.look().unicode);
  window.wipe();
  if (!layout) {
    draw_plain_lines(window, scene);
    window.present(std::nullopt);
    return;
  }
  draw_title(window, scene, layout->title_y);
  if (scene.gallows) draw_gallows(window, layout->gallows, *scene.gallows);
  if (scene.has_keyboard) draw_keyboard(window, scene, *layout);
  if (layout->legend)
    draw_legend(window, *layout->legend,
                keyboard_size(shape_of(scene), layout->roomy_keys, layout->keys_beside).width);
  draw_message(window, scene, layout->message_y);
  draw_shortcuts(window, scene.shortcuts, layout->shortcuts_y);
  window.present(draw_board(window, scene, *layout));
}

void show_page(Window& window, const SquareRow& row, const std::vector<std::string>& paragraphs) {
  for (int scrolled = 0;;) {
    const int hidden = draw_page(window, row, paragraphs, scrolled);
    const Key::Kind kind = window.next_key().kind;
    if (kind != Key::Kind::up && kind != Key::Kind::down && kind != Key::Kind::redraw) return;
    if (kind == Key::Kind::up) --scrolled;
    if (kind == Key::Kind::down) ++scrolled;
    scrolled = std::clamp(scrolled, 0, hidden);
  }
}

}  // namespace motus::tools
