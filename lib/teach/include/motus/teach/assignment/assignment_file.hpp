#pragma once

#include <string>
#include <string_view>

#include "base/files.hpp"
#include "motus/teach/assignment/assignment.hpp"

/// Reads an assignment's TOML file. What comes out has no case yet: see cases.hpp.
namespace motus::teach {

inline constexpr std::size_t kGivenFileBytes = 16 * kMebibyte;

/// The files that it names are looked for beside `path`, then in the current folder. Throws
/// `Error`.
Assignment parse_assignment(const std::string& text, const std::string& path);
Assignment read_assignment(const std::string& path);

/// The file of "motus", "simple" or "pendu".
std::string_view built_in_assignment(std::string_view name);

}  // namespace motus::teach
