#pragma once

#include <string>

#include "classroom/work_file.hpp"

namespace motus::teach {

/// What one pupil handed in. `folder` starts the `name` of each file, and `place` stands for the
/// submission if it has no program.
Submission submission_of(const WorkFiles& files, std::string_view folder, const std::string& place);

/// The status can only get worse.
void add_reason(Submission& submission, Status status, Remark reason);

}  // namespace motus::teach
