#include "motus/teach/classroom/notebook.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "classroom/python_tokens.hpp"
#include "motus/teach/assignment/assignment_file.hpp"

namespace motus::teach {
namespace {

// One string, or a list of lines.
std::string source_of_cell(const nlohmann::json& cell) {
  const auto source = cell.find("source");
  if (source == cell.end()) return {};
  std::string text;
  for (const nlohmann::json& piece : *source) {
    if (piece.is_string()) text += piece.get<std::string>();
  }
  return text;
}

}  // namespace

std::optional<std::string> notebook_code(std::string_view text) {
  const nlohmann::json notebook = nlohmann::json::parse(text, nullptr, false);
  const auto cells = notebook.find("cells");
  if (cells == notebook.end() || !cells->is_array()) return std::nullopt;
  std::string code;
  for (const nlohmann::json& cell : *cells) {
    const auto type = cell.find("cell_type");
    if (type == cell.end() || *type != "code") continue;
    const std::string python = python_of_cell(source_of_cell(cell));
    if (!python.empty()) code += kCellStart + python;
  }
  return code;
}

std::string read_code(const std::string& path) {
  std::string text = read_source(path);
  if (auto cells = notebook_code(text)) {
    text = std::move(*cells);
    std::erase(text, kCellStart);
  }
  return text;
}

}  // namespace motus::teach
