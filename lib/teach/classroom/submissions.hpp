#pragma once

#include <string>
#include <vector>

#include "classroom/archive.hpp"
#include "motus/teach/assignment/assignment.hpp"
#include "motus/teach/assignment/submission.hpp"

namespace motus::teach {

/// The first line of a handed-out test file, by which it is not taken for a pupil's.
inline constexpr std::string_view kHandOutFirstLine = "# motus-teach tests";

struct ClassFolder {
  std::vector<Submission> submissions;  ///< One for each pupil, sorted by name.
  std::vector<std::string> left_out;    ///< Every file that is in none of them.
};

/// Shares out the unpacked files of a class among its pupils; docs/classe.md has the rules.
ClassFolder find_submissions(std::vector<ClassFile> files, const Assignment& assignment);

/// The same for a folder, an archive or a single file on disk. Throws `Error`.
ClassFolder load_class(const std::string& path, const Assignment& assignment);

/// The text of a Python file on disk, however it was saved. Throws `Error`.
std::string read_source(const std::string& path);

}  // namespace motus::teach
