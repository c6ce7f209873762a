#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "words/reader/lines.hpp"

namespace motus::reader {

/// One element of a list, or one pair of an object.
struct Item {
  enum class Kind { string, name, number, nothing, container };

  Kind kind = Kind::nothing;
  std::optional<std::string> key;
  std::string text;
  std::size_t line = 0;

  bool is_container() const { return kind == Kind::container; }
};

/// Walks a JSON, Python or JavaScript literal without building it. A JSON library would refuse the
/// single quotes, comments and final commas of a pasted list, and gives no line numbers. A copy
/// looks ahead.
class LiteralScanner {
 public:
  /// `file` names the text in errors, and outlives the scanner.
  LiteralScanner(Lines lines, const std::string& file) : lines_(lines), file_(&file) {}

  /// The next item, or false once past the closing bracket. After a container the scanner stands
  /// inside it: read on, or call `leave`. Throws if the text is cut short or nested too deeply.
  bool next(Item& item);

  /// Passes over the rest of the container that the scanner is in.
  void leave();

  const Lines& position() const { return lines_; }

 private:
  void skip_to_token();
  void read_value(Item& item);
  void read_string(std::string& text);
  void read_escape(std::string& text);
  void read_bare(Item& item);
  [[noreturn]] void refuse() const;

  Lines lines_;
  const std::string* file_;
  int depth_ = 0;
};

}  // namespace motus::reader
