#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/teach/documents/class_text.hpp"
#include "motus/teach/documents/spreadsheet.hpp"

namespace motus::teach {

/// Nothing unless `class_workbook` wrote it, for any class, whatever saved it since.
std::optional<SavedWorkbook> read_class_workbook(std::string_view bytes);

/// What the teacher typed in an earlier workbook, shared out among today's pupils.
struct TypedWork {
  std::vector<Decision> decisions;  ///< For each submission.
  std::map<std::string, ClassRecord::Entry> set_aside;
  std::vector<std::string> unplaced;  ///< The rows that have points and are nobody's.
  bool is_other_class = false;        ///< Something is typed, and none of it is for this class.
  bool is_edited = false;             ///< It may hold more than the decisions do.
};

/// A decision follows its pupil, and is stale if the work has changed. `results` needs only its
/// submissions to show the errors, which name `path`, and `found` for the decisions to be whole.
TypedWork read_typed_work(const std::string& path, const SavedWorkbook& workbook,
                          const ClassResults& results, Language teachers);

}  // namespace motus::teach
