#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "motus/text.hpp"

/// Paths within a class's folder or archive. They are text, with `/`; a folder's ends in `/`.
namespace motus::teach {

/// With its final `/`; empty at the top.
inline std::string_view folder_of(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}

inline std::string_view file_name_of(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

/// The folder just under `folder` that holds the file; empty for a loose one.
inline std::string subfolder_of(std::string_view path, std::string_view folder) {
  return std::string(path.substr(0, path.find('/', folder.size()) + 1));
}

inline std::string_view without_extension(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  return dot != path.npos && dot > folder_of(path).size() ? path.substr(0, dot) : path;
}

/// `extensions` are in lower case, without their dot.
inline bool has_extension(std::string_view path,
                          std::initializer_list<std::string_view> extensions) {
  const std::string_view end = trim(path.substr(without_extension(path).size()));
  return !end.empty() && std::ranges::count(extensions, in_lower_case(end.substr(1))) > 0;
}

/// Without what a terminal or Windows would stumble on.
inline std::string safe_file_name(std::string_view text, char replacement) {
  constexpr std::string_view kReserved = "/\\:*?\"<>|";
  std::string name = printable(text);
  std::ranges::replace_if(
      name, [&](char c) { return kReserved.find(c) != kReserved.npos; }, replacement);
  return name;
}

/// The names between the slashes.
inline std::vector<std::string_view> parts_of(std::string_view path) {
  std::vector<std::string_view> parts;
  while (!path.empty()) {
    const std::size_t end = std::min(path.find('/'), path.size());
    if (end > 0) parts.push_back(path.substr(0, end));
    path.remove_prefix(std::min(end + 1, path.size()));
  }
  return parts;
}

}  // namespace motus::teach
