#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "motus/teach/documents/class_text.hpp"

/// The pupils' sheets as files. Each ends with a digest of its text, which shows whether the
/// teacher has edited it since. An edited sheet is kept, and a new one goes beside it if it
/// differs.
namespace motus::teach {

/// Whether `path` names a zip, and not a folder.
bool is_zip_of_sheets(const std::string& path);

/// Whether these bytes are a zip that holds sheets and nothing else.
bool holds_only_sheets(std::string_view bytes);

/// Makes the folder, for its owner alone, so that a wrong path is known at once.
void prepare_sheet_folder(const std::string& path);

/// A sheet for each pupil, into a folder or a zip for Moodle. With `force`, edited sheets are
/// replaced too. Returns notes for the teacher.
std::vector<std::string> write_sheets(const std::string& path, const ClassResults& results,
                                      Languages in, bool force);

}  // namespace motus::teach
