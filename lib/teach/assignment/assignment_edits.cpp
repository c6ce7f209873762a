// Edits a line at a time, so that the teacher's comments and layout stay.
#include <algorithm>
#include <cmath>

#include "assignment/toml_table.hpp"
#include "motus/teach/assignment/assignment_file.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

Strings editable_lines(const std::string& text) {
  const std::vector<std::string_view> lines = split_lines(text);
  return {lines.begin(), lines.end()};
}

void set_points(const TomlTable& table, double points, Strings& lines) {
  const std::string number =
      (points == std::floor(points) ? Value(std::lround(points)) : Value(points)).dump();
  if (!table.has("points")) {
    lines.insert(lines.begin() + table.line("name"), "points = " + number);
    return;
  }
  std::string& line = lines.at(table.line("points") - 1);
  const std::size_t key = std::min(line.find("points ="), line.find("points="));
  const std::size_t start =
      line.find_first_not_of(" \t=", line.find('=', key == line.npos ? 0 : key));
  line.replace(start, line.find_first_of(" \t,}#", start) - start, number);
}

}  // namespace

std::string with_points(const std::string& text, const std::string& function, double points) {
  Strings lines = editable_lines(text);
  for (TomlTable& table : TomlTable::parse(text, "").tables("function")) {
    if (table.text("name") == function) set_points(table, points, lines);
  }
  return join(lines, "\n") + "\n";
}

std::string with_ruling(const std::string& text, const std::string& function,
                        const std::string& behaviour, std::optional<double> points) {
  Strings lines = editable_lines(text);
  for (TomlTable& table : TomlTable::parse(text, "").tables("ruling")) {
    if (table.text("function") != function || table.text("behaviour") != behaviour) continue;
    if (points) {
      set_points(table, *points, lines);
    } else {
      const int first = table.line("") - 1;
      const int end =
          std::max({table.line("function"), table.line("behaviour"), table.line("points")});
      lines.erase(lines.begin() + first - (first > 0 && lines[first - 1].empty() ? 1 : 0),
                  lines.begin() + end);
    }
    return join(lines, "\n") + "\n";
  }
  if (!points) return text;
  return with_ruling(join(lines, "\n") + "\n\n[[ruling]]\nfunction = " + Value(function).dump() +
                         "\nbehaviour = " + Value(behaviour).dump() + "\npoints = 0\n",
                     function, behaviour, points);
}

}  // namespace motus::teach
