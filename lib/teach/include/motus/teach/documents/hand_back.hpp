#pragma once

#include <string>

#include "motus/teach/classroom/class_results.hpp"
#include "motus/teach/classroom/worksheet.hpp"

namespace motus::tools {

/// Enters each firm mark, with the teacher's items, as a share of `out_of`, and each of the
/// teacher's comments. `results` starts with the worksheet's participants, in order. Returns notes
/// for the teacher.
std::vector<std::string> fill_worksheet(teach::Worksheet& worksheet, const ClassResults& results,
                                        double out_of, Language in);

}  // namespace motus::tools
