#include "motus/teach/documents/class_outputs.hpp"

#include <algorithm>
#include <filesystem>

#include "classroom/class_limits.hpp"
#include "classroom/paths.hpp"
#include "documents/typed_work.hpp"
#include "motus/error.hpp"
#include "motus/files.hpp"
#include "motus/teach/documents/class_workbook.hpp"
#include "motus/teach/documents/sheets.hpp"

namespace motus::teach {
namespace {

std::string earlier_bytes(const std::string& path) {
  return read_if_present(path, limits::kArchiveBytes).value_or("");
}

// `is_own_kind` tells of the file as it is now.
void require_output(const ClassOutputs& outputs, const std::string& path, bool is_own_kind) {
  OutputRule rule = outputs.rule;
  // An earlier run may have left its own file in the class's folder, and that is no pupil's.
  const std::string& copies = outputs.class_path;
  if (!std::filesystem::is_directory(copies) || !is_own_kind) rule.inputs.push_back(copies);
  require_replaceable(path, rule, [&](std::string_view) { return is_own_kind; });
}

// Throws unless all of it can follow, or --force gives it up.
TypedWork typed_work_in(const std::string& path, const std::optional<SavedWorkbook>& workbook,
                        const ClassOutputs& outputs, const ClassResults& results) {
  TypedWork work;
  try {
    if (workbook) work = read_typed_work(path, *workbook, results, outputs.in.teacher);
    if (work.is_other_class) throw Error("workbook.other_class", path);
  } catch (const Error&) {
    if (!outputs.rule.force) throw;
    work = {.is_edited = true};
  }
  work.decisions.resize(results.submissions.size());
  const auto needs_room = [](const Decision& one) { return !one.items.empty() || one.total; };
  if (!outputs.leaves_room && std::ranges::any_of(work.decisions, needs_room))
    throw Error("workbook.needs_room", path);
  return work;
}

// The teacher's own columns, sheets and colours do not follow, so the file itself is kept.
std::string keep_copy(const std::string& path, const std::string& bytes, Language in) {
  for (int number = 1;; ++number) {
    const std::string copy = std::string(without_extension(path)) + "-" +
                             translate(in, "workbook.before") + "-" + std::to_string(number) +
                             ".xlsx";
    std::error_code ignored;
    if (std::filesystem::exists(std::filesystem::symlink_status(copy, ignored))) continue;
    write_file(copy, bytes, Readers::owner);
    return translate(in, "workbook.copy", copy);
  }
}

std::vector<std::string> write_workbook(const std::string& path, const ClassOutputs& outputs,
                                        ClassResults& results) {
  // It is read again, since the teacher may have saved it during the grading.
  const FileLock lock(path);
  const Language in = outputs.in.teacher;
  const std::string bytes = earlier_bytes(path);
  TypedWork work = typed_work_in(path, read_class_workbook(bytes), outputs, results);
  std::vector<std::string> notes{translate(in, "workbook.written", path)};
  const auto followed = std::ranges::count(work.decisions, false, &Decision::is_blank);
  if (followed > 0) notes.push_back(translate(in, "workbook.followed", followed));
  for (const auto& [key, entry] : work.set_aside)
    notes.push_back(translate(in, "workbook.set_aside", entry.owner.name()));
  for (const std::string& name : work.unplaced)
    notes.push_back(translate(in, "workbook.unplaced", name));
  if (work.is_edited) notes.push_back(keep_copy(path, bytes, in));
  results.decide(std::move(work.decisions));
  results.set_aside = std::move(work.set_aside);
  write_file(path, class_workbook(results, outputs.in.pupils), Readers::owner);
  return notes;
}

}  // namespace

void check_outputs(const ClassOutputs& outputs, const ClassResults& results) {
  if (const auto& workbook = outputs.workbook) {
    if (!has_extension(*workbook, {"xlsx"})) throw Error("class.not_xlsx", *workbook);
    const std::optional<SavedWorkbook> earlier = read_class_workbook(earlier_bytes(*workbook));
    require_output(outputs, *workbook, earlier.has_value());
    typed_work_in(*workbook, earlier, outputs, results);
  }
  if (const auto& sheets = outputs.sheets) {
    if (is_zip_of_sheets(*sheets)) {
      require_output(outputs, *sheets, holds_only_sheets(earlier_bytes(*sheets)));
    } else {
      prepare_sheet_folder(*sheets);
    }
  }
}

std::vector<std::string> write_outputs(const ClassOutputs& outputs, ClassResults& results) {
  std::vector<std::string> notes;
  if (const auto& workbook = outputs.workbook) notes = write_workbook(*workbook, outputs, results);
  if (const auto& sheets = outputs.sheets) {
    const std::vector<std::string> more =
        write_sheets(*sheets, results, outputs.in, outputs.rule.force);
    notes.insert(notes.begin(), more.begin(), more.end());
  }
  return notes;
}

}  // namespace motus::teach
