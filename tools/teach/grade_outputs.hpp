#pragma once

#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "motus/teach/classroom/class_results.hpp"

/// The files that `grade` writes. None replaces the teacher's or a pupil's work.
namespace motus::tools {

/// Before the grading: throws `Error` for whatever would stop `write_grade_outputs`.
void check_grade_outputs(const Arguments& arguments, const ClassResults& results);

/// Brings into `results` what was typed in the earlier workbook, then writes the new one and the
/// sheets. Returns notes for the teacher.
std::vector<std::string> write_grade_outputs(const Arguments& arguments, ClassResults& results);

/// If standard output is a file that the shell has just made, only its owner may read it.
void keep_printed_marks_private();

}  // namespace motus::tools
