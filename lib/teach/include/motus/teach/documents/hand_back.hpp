#pragma once

#include <string>

#include "motus/teach/documents/class_text.hpp"

namespace motus::teach {

struct FilledWorksheet {
  std::string text;
  Strings notes;  ///< For the teacher.
};

/// The class's worksheet with each firm mark and each of the teacher's comments. A mark is a share
/// of the whole if it `leaves_room` for the teacher's items, and else of the functions' points.
FilledWorksheet filled_worksheet(const ClassResults& results, bool leaves_room, Languages in);

}  // namespace motus::teach
