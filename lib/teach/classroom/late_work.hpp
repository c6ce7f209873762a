#pragma once

#include "classroom/submissions.hpp"

namespace motus::teach {

/// Adds work that came after the class. It takes the place of earlier work under the same name,
/// and is then to check unless Moodle's number shows that the pupil is the same.
void add_late_work(ClassFolder& folder, ClassFolder late);

}  // namespace motus::teach
