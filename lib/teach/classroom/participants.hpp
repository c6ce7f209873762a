#pragma once

#include <string>
#include <vector>

#include "motus/teach/assignment/submission.hpp"
#include "motus/teach/classroom/worksheet.hpp"

/// Whose work is whose, between an export and Moodle's worksheet.
namespace motus::teach {

/// A submission for each participant, in the worksheet's order: the pupil's own, the group's, or
/// one that is not graded. Those that are nobody's come last.
std::vector<Submission> match_participants(const Worksheet& worksheet,
                                           const std::vector<Submission>& submissions);

/// Reads the worksheet at `path`, and matches the submissions of `class_name` with it. Throws
/// `Error`, and changes nothing, if none matches.
Worksheet load_worksheet(const std::string& path, const std::string& class_name,
                         std::vector<Submission>& submissions);

}  // namespace motus::teach
