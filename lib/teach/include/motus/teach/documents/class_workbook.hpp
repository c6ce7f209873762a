#pragma once

#include <string>

#include "motus/teach/documents/class_text.hpp"

namespace motus::teach {

/// The bytes of an .xlsx with a row for each pupil. Its totals are formulas, so they follow what
/// the teacher types, and `read_typed_work` reads that back.
std::string class_workbook(const ClassResults& results, Language in);

/// The cell that names a pupil's files.
std::string files_text(const Report& report);

}  // namespace motus::teach
