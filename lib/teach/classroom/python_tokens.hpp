#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

/// A rough reading of Python that runs nothing and accepts any text, syntax errors included.
namespace motus::teach {

/// Starts each cell in the code of a notebook. Python passes over a form feed, and it adds no line.
inline constexpr char kCellStart = '\f';

struct Token {
  enum class Kind { name, number, string, symbol };
  Kind kind;
  std::string_view text;
};

/// A line that has code. A string that spans lines belongs to the one where it starts.
struct CodeLine {
  std::size_t indent = 0;     ///< In characters.
  std::vector<Token> tokens;  ///< Never empty. Each symbol is one character.

  /// The text of a token; empty past the end.
  std::string_view operator[](std::size_t index) const {
    return index < tokens.size() ? tokens[index].text : std::string_view();
  }

  bool is_docstring() const { return tokens.size() == 1 && tokens[0].kind == Token::Kind::string; }

  /// The function that this line starts to define at the top level, if it does.
  std::string_view defined_function() const;
};

/// Without comments. The tokens point into `source`.
std::vector<CodeLine> code_lines(std::string_view source);

}  // namespace motus::teach
