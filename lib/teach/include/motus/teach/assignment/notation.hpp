#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

/// Python values, and the ways in which handouts write a verdict or a mask with them.
namespace motus::teach {

using Strings = std::vector<std::string>;

/// What JSON lacks, such as a tuple, is `{"python": "its literal"}`.
using Value = nlohmann::ordered_json;

std::string python_literal(const Value& value);
Value python_tuple(const Value& items);

/// As Python prints it: a string has no quotes.
std::string python_text(const Value& value);

/// `text` with `value` in place of each `field`.
std::string filled(std::string text, std::string_view field, std::string_view value);

/// In a tile's strings, `{A}` is the letter in upper case, `{a}` in lower case, `{letter}` as
/// given.
struct Notation {
  Value placed = "{A}";
  Value misplaced = "{a}";
  Value absent = ".";
  std::string form = "text";  ///< Or "list" or "tuple".
  std::string separator;      ///< Between the tiles of a text.

  /// `marks` is written as `B.a...`, and `letters` is the word that it marks.
  Value value(std::string_view letters, std::string_view marks) const;

  /// The same as a line on the screen.
  std::string line(std::string_view letters, std::string_view marks) const;

  /// The characters of the tiles, without the letters; those of an absent one first.
  std::string symbols() const;

  /// Whether each tile is one character, with a space between two.
  bool is_spaced_out() const;
};

}  // namespace motus::teach
