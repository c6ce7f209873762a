#pragma once

#include <string>

#include "teach/class_results.hpp"
#include "teach/worksheet.hpp"

/// What goes back to the pupils. None of it tells whose work is alike.
namespace motus::tools {

/// Makes the folder, or checks that the zip can be written, so that a wrong path is known at once.
void prepare_sheets(const std::string& path);

/// A sheet for each pupil, into a folder or a zip for Moodle. Returns notes for the teacher.
std::vector<std::string> write_sheets(const std::string& path, const ClassResults& results,
                                      Language in);

/// Enters each firm mark, with the teacher's items, as a share of `out_of`. `results` starts with
/// the worksheet's participants, in order. Returns notes for the teacher.
std::vector<std::string> fill_worksheet(teach::Worksheet& worksheet, const ClassResults& results,
                                        double out_of, Language in);

}  // namespace motus::tools
