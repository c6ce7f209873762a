#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "motus/files.hpp"
#include "motus/teach/assignment/assignment.hpp"

/// Reads an assignment's TOML file. What comes out has no case yet: see cases.hpp.
namespace motus::teach {

inline constexpr std::size_t kGivenFileBytes = 16 * kMebibyte;

/// The files that it names are looked for beside `path`, then in the current folder. Throws
/// `Error`.
Assignment parse_assignment(const std::string& text, const std::string& path);

/// The teacher's own file, or else the built-in one of `game`. With `has_list` the teacher also
/// gave a word list, so an assignment that has its own is refused.
Assignment choose_assignment(const std::optional<std::string>& path, const std::string& game,
                             bool has_list);

/// The text of an assignment's file, with other points for one function.
std::string with_points(const std::string& text, const std::string& function, double points);

/// The same with the points of all who show one behaviour. Nothing takes the ruling back.
std::string with_ruling(const std::string& text, const std::string& function,
                        const std::string& behaviour, std::optional<double> points);

/// The text of an assignment or a program on disk, however it was saved.
std::string read_source(const std::string& path);

/// The file of "motus", "simple" or "pendu".
std::string_view built_in_assignment(std::string_view name);

}  // namespace motus::teach
