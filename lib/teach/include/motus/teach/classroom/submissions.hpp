#pragma once

#include <string>
#include <vector>

#include "motus/teach/assignment/assignment.hpp"
#include "motus/teach/assignment/submission.hpp"
#include "motus/teach/classroom/class_files.hpp"

namespace motus::teach {

/// The first line of a handed-out test file, by which it is not taken for a pupil's.
inline constexpr std::string_view kHandOutFirstLine = "# motus-teach tests";

struct ClassFolder {
  std::vector<Submission> submissions;  ///< One for each pupil, sorted by name.
  std::vector<std::string> left_out;    ///< Every file that is in none of them.
  std::string path;                     ///< From `load_class`.
};

/// Shares out the unpacked files of a class among its pupils; docs/classe.md has the rules.
ClassFolder find_submissions(std::vector<ClassFile> files, const Assignment& assignment);

/// The same for a folder, an archive or a single file on disk. Throws `Error`.
ClassFolder load_class(const std::string& path, const Assignment& assignment);

/// Adds work that came after the class. It takes the place of earlier work under the same name,
/// and is then to check unless Moodle's number shows that the pupil is the same.
void add_late_work(ClassFolder& folder, ClassFolder late);

}  // namespace motus::teach
