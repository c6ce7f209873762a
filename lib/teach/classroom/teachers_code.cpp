#include "motus/teach/classroom/teachers_code.hpp"

#include <utility>

#include "classroom/notebook.hpp"
#include "classroom/python_tokens.hpp"
#include "motus/teach/assignment/assignment_file.hpp"

namespace motus::teach {

std::string read_code(const std::string& path) {
  std::string text = read_source(path);
  if (auto cells = notebook_code(text)) {
    text = std::move(*cells);
    std::erase(text, kCellStart);
  }
  return text;
}

}  // namespace motus::teach
