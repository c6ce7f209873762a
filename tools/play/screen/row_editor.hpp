#pragma once

#include <optional>
#include <string>

#include "play/screen/scene.hpp"
#include "play/screen/window.hpp"

namespace motus::tools {

/// The row being typed.
class RowEditor {
 public:
  /// `known` has the letter known at each position, or '\0'. With `first_given`, a word may be
  /// typed with or without its first letter.
  RowEditor(std::string known, bool first_given, Alphabet alphabet);

  /// Letters, with or without accents; Backspace and Ctrl-U; a space or a dot for a known letter.
  void press(Key key);

  std::string text() const { return alphabet_.spell(row()); }
  SquareRow squares() const;

  /// Nothing once the row is full.
  std::optional<int> cursor() const;

 private:
  std::string row() const;
  void add(char letter);

  std::string known_;
  bool first_given_;
  Alphabet alphabet_;
  std::string keys_;  ///< The letters that were typed, perhaps without the given one.
};

}  // namespace motus::tools
