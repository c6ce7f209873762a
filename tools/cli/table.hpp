#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace motus::tools {

/// These measure in columns of a terminal, and skip colour sequences.
int visible_width(std::string_view text);
std::string pad_left(std::string_view text, int width);
std::string pad_right(std::string_view text, int width);

/// Breaks between words. A word longer than `width` gets a line to itself.
std::vector<std::string> wrap(std::string_view text, int width);

/// Aligned columns under bold headings. Pass a user's text through `printable` first.
class Table {
 public:
  enum class Align { left, right };
  struct Column {
    std::string heading;
    Align align = Align::right;
  };

  explicit Table(std::vector<Column> columns) : columns_(std::move(columns)) {}

  void add(std::vector<std::string> cells) { rows_.push_back(std::move(cells)); }
  std::string str() const;

 private:
  std::vector<Column> columns_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace motus::tools
