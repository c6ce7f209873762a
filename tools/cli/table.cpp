#include "cli/table.hpp"

#include <algorithm>

#include "cli/terminal.hpp"
#include "motus/text.hpp"

namespace motus::tools {
namespace {

std::string padding(std::string_view text, int width) {
  std::string spaces(std::max(0, width - visible_width(text)), ' ');
  return spaces;
}

// French puts a space on the inner side of some marks, but never a line break.
std::vector<std::string> unbreakable_pieces(std::string_view text) {
  std::vector<std::string> pieces;
  for (const std::string_view word : split_on_spaces(text)) {
    const bool closes =
        word.starts_with("»") || (word.size() == 1 && word.find_first_of(";:!?") == 0);
    if (!pieces.empty() && (closes || pieces.back().ends_with("«"))) {
      pieces.back() += " " + std::string(word);
    } else {
      pieces.emplace_back(word);
    }
  }
  return pieces;
}

}  // namespace

int visible_width(std::string_view text) {
  int width = 0;
  for (std::size_t escape = 0; (escape = text.find('\x1B')) != std::string_view::npos;) {
    width += display_width(text.substr(0, escape));
    text.remove_prefix(std::min(text.find('m', escape), text.size() - 1) + 1);
  }
  return width + display_width(text);
}

std::string pad_left(std::string_view text, int width) {
  return padding(text, width) + std::string(text);
}

std::string pad_right(std::string_view text, int width) {
  return std::string(text) + padding(text, width);
}

std::vector<std::string> wrap(std::string_view text, int width) {
  std::vector<std::string> lines;
  for (const std::string& piece : unbreakable_pieces(text)) {
    if (!lines.empty() && visible_width(lines.back()) + 1 + visible_width(piece) <= width) {
      lines.back() += " " + piece;
    } else {
      lines.push_back(piece);
    }
  }
  return lines;
}

std::string Table::str() const {
  std::vector<std::string> headings;
  std::vector<int> widths;
  for (const Column& column : columns_) {
    headings.push_back(styled(column.heading, Style::bold));
    widths.push_back(visible_width(column.heading));
  }
  for (const auto& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths.at(i) = std::max(widths.at(i), visible_width(row[i]));
    }
  }
  const auto line = [&](const std::vector<std::string>& cells) {
    std::string text;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      text += (columns_[i].align == Align::left ? pad_right : pad_left)(cells[i], widths[i]) + "  ";
    }
    return text.erase(text.find_last_not_of(' ') + 1) + "\n";
  };
  std::string text = line(headings);
  for (const auto& row : rows_) text += line(row);
  return text;
}

}  // namespace motus::tools
