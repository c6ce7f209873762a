#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "motus/verdict.hpp"

namespace motus::tools {

/// `hinted` is a known letter that the player has yet to type over. A `gap` has no tile.
enum class Face { empty, hinted, typed, absent, misplaced, placed, gap };

constexpr Face face_of(Tile tile) {
  return std::array{Face::absent, Face::misplaced, Face::placed}[static_cast<int>(tile)];
}

struct Square {
  std::string letter = " ";
  Face face = Face::empty;
};

using SquareRow = std::vector<Square>;

struct Shortcut {
  std::string key;
  std::string action;
};

/// All that one frame shows, whatever the size of the window.
struct Scene {
  std::string title;
  std::string label;
  std::vector<SquareRow> rows;
  int current_row = 0;         ///< Kept in view where the rows do not all fit.
  std::optional<int> cursor;   ///< The column of the current row that takes the next letter.
  std::optional<int> gallows;  ///< How many of its `kGallowsParts` are drawn.
  bool has_keyboard = false;
  bool qwerty = false;
  Alphabet alphabet;
  std::map<char, Tile> keys;  ///< The best tile of each letter that was played.
  std::string message;
  std::string link;  ///< Under the message, where the whole of it fits.
  std::string question;
  std::vector<Shortcut> shortcuts;
};

inline constexpr int kGallowsParts = 8;

}  // namespace motus::tools
