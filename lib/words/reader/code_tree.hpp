#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "words/reader/lines.hpp"

/// JSON or source code, as the strings, brackets and names that all languages share. A JSON
/// library would refuse the quotes, comments and final commas of code, and gives no line numbers.
namespace motus::reader {

/// Far into a long list, `"chat", "chien",` is one node of `strings`, with a comma for each.
enum class Kind : std::uint8_t { nothing, string, strings, name, number, container };

/// A value, or a pair of brackets, which the nodes inside it follow in memory.
struct Node {
  std::string_view key;   ///< The name that it is given, or empty.
  std::string_view text;  ///< With its escapes. Of a container, the word before it, as in `array(`.
  std::uint32_t line = 0;
  Kind kind = Kind::nothing;
  char bracket = 0;
  bool has_quoted_key = false;
  bool has_statements = false;    ///< At any depth: it is code, and no data.
  std::uint32_t size = 1;         ///< In nodes, with those inside it.
  std::uint32_t broken_line = 0;  ///< Where a quote or a bracket inside it is not closed, or 0.

  bool is_container() const { return kind == Kind::container; }
  const Node* begin() const { return this; }
  const Node* end() const { return this + size; }
};

using Nodes = std::vector<const Node*>;

/// The first node is the whole text. Throws only past a limit. `file` names the text in errors.
std::vector<Node> parse_code(Lines lines, const std::string& file);

Nodes children_of(const Node& container);

/// Takes a string and the comma after it, if they are as simple as `"chat",`.
std::optional<std::string_view> pop_simple_string(Lines& lines);

std::string unescaped(std::string_view text);

}  // namespace motus::reader
