#include "motus/teach/classroom/provided.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "classroom/python_tokens.hpp"
#include "motus/error.hpp"

namespace motus::teach {
namespace {

std::map<std::string, std::string> code_by_function(std::string_view source) {
  std::map<std::string, std::string> code;
  std::string owner;  // The class, with a dot.
  std::string function;
  std::size_t indent = 0;
  for (const CodeLine& line : code_lines(source)) {
    if (line.indent <= indent && line[0] != ")") function.clear();
    if (line.indent == 0) owner = line[0] == "class" ? std::string(line[1]) + "." : "";
    if (line[0] == "def" && function.empty()) {
      function = owner + std::string(line[1]);
      indent = line.indent;
    }
    if (function.empty() || line.is_docstring()) continue;
    for (const Token& token : line.tokens) code[function].append(token.text).append(" ");
  }
  return code;
}

}  // namespace

Strings provided_functions(std::string_view key, std::string_view skeleton) {
  std::map<std::string, std::string> given = code_by_function(skeleton);
  Strings names;
  for (const auto& [name, code] : code_by_function(key)) {
    if (given[name] == code) names.push_back(name);
  }
  return names;
}

void give_provided_functions(std::string_view skeleton, Assignment& assignment) {
  if (!assignment.key) return;
  const Strings names = provided_functions(assignment.key->content, skeleton);
  for (Task& task : assignment.tasks) {
    if (std::ranges::count(names, task.function) > 0) task.points = 0;
  }
  if (assignment.out_of() == 0) throw Error("key.all_provided");
}

}  // namespace motus::teach
