#pragma once

#include <optional>
#include <string>

#include "motus/files.hpp"
#include "motus/teach/documents/class_text.hpp"

/// The files that a grading writes on disk. None replaces the teacher's or a pupil's work.
namespace motus::teach {

struct ClassOutputs {
  std::optional<std::string> workbook;
  std::optional<std::string> sheets;  ///< A folder, or a zip for Moodle.
  std::string class_path;
  OutputRule rule;  ///< With the other inputs. Its `force` also gives up what the teacher typed.
  bool leaves_room = true;  ///< As for `filled_worksheet`.
  Languages in{};
};

/// Before the grading: throws `Error` for whatever would stop `write_outputs`.
void check_outputs(const ClassOutputs& outputs, const ClassResults& results);

/// Brings into `results` what was typed in the earlier workbook, then writes the new one and the
/// sheets. Returns notes for the teacher.
Strings write_outputs(const ClassOutputs& outputs, ClassResults& results);

}  // namespace motus::teach
