#pragma once

#include <vector>

#include "motus/teach/assignment/submission.hpp"
#include "motus/teach/classroom/worksheet.hpp"

/// Whose work is whose, between an export and Moodle's worksheet.
namespace motus::teach {

/// A submission for each participant, in the worksheet's order: the pupil's own, the group's, or
/// one that is not graded. Those that are nobody's come last.
std::vector<Submission> match_participants(const Worksheet& worksheet,
                                           const std::vector<Submission>& submissions);

}  // namespace motus::teach
