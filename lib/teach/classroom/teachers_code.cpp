#include "motus/teach/classroom/teachers_code.hpp"

#include "classroom/notebook.hpp"
#include "classroom/python_tokens.hpp"
#include "motus/teach/assignment/assignment_file.hpp"

namespace motus::teach {

std::string read_code(const std::string& path) {
  const std::string text = read_source(path);
  std::string code = notebook_code(text).value_or(text);
  std::erase(code, kCellStart);
  return code;
}

}  // namespace motus::teach
