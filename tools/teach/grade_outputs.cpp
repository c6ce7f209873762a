#include "teach/grade_outputs.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "base/files.hpp"
#include "classroom/class_limits.hpp"
#include "classroom/paths.hpp"
#include "documents/typed_work.hpp"
#include "motus/teach/documents/class_workbook.hpp"
#include "motus/teach/documents/sheets.hpp"
#include "teach/teach_options.hpp"

namespace motus::tools {
namespace {

// Empty if there is no such file.
std::string earlier_bytes(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) ? read_file(path, limits::kArchiveBytes)
                                                         : "";
}

void require_output(const Arguments& arguments, const std::string& path,
                    bool (*is_own_kind)(std::string_view)) {
  OutputRule rule{.force = arguments.has("force")};
  for (const char* option : {"moodle", "assignment", "dict", "skeleton"}) {
    if (const auto input = arguments.text(option)) rule.inputs.push_back(*input);
  }
  // An earlier run may have left its own file in the class's folder, and that is no pupil's.
  const std::string& copies = arguments.operands()[0];
  if (!std::filesystem::is_directory(copies) || !is_own_kind(earlier_bytes(path)))
    rule.inputs.push_back(copies);
  require_replaceable(path, rule, is_own_kind);
}

// Throws unless all of it can follow, or --force gives it up.
TypedWork typed_work_in(const std::string& path, const std::string& bytes,
                        const Arguments& arguments, const ClassResults& results) {
  TypedWork work;
  try {
    if (is_class_workbook(bytes)) work = read_typed_work(path, bytes, results);
    if (work.is_other_class) throw Error("workbook.other_class", path);
  } catch (const Error&) {
    if (!arguments.has("force")) throw;
    work = {.is_edited = true};
  }
  work.decisions.resize(results.submissions.size());
  const auto needs_room = [](const teach::Decision& one) {
    return !one.items.empty() || one.total;
  };
  if (arguments.has("no-leave-room") && std::ranges::any_of(work.decisions, needs_room))
    throw Error("workbook.needs_room", path);
  return work;
}

// The teacher's own columns, sheets and colours do not follow, so the file itself is kept.
std::string keep_copy(const std::string& path, const std::string& bytes) {
  for (int number = 1;; ++number) {
    const std::string copy = std::string(teach::without_extension(path)) + "-" +
                             tr("workbook.before") + "-" + std::to_string(number) + ".xlsx";
    std::error_code ignored;
    if (std::filesystem::exists(std::filesystem::symlink_status(copy, ignored))) continue;
    write_file(copy, bytes, Readers::owner);
    return tr("workbook.copy", copy);
  }
}

std::vector<std::string> write_workbook(const std::string& path, const Arguments& arguments,
                                        ClassResults& results) {
  // It is read again, since the teacher may have saved it during the grading.
  const FileLock lock(path);
  const std::string bytes = earlier_bytes(path);
  TypedWork work = typed_work_in(path, bytes, arguments, results);
  std::vector<std::string> notes{tr("workbook.written", path)};
  const auto followed = std::ranges::count(work.decisions, false, &teach::Decision::is_blank);
  if (followed > 0) notes.push_back(tr("workbook.followed", followed));
  for (const auto& [key, entry] : work.set_aside)
    notes.push_back(tr("workbook.set_aside", entry.owner.name()));
  for (const std::string& name : work.unplaced) notes.push_back(tr("workbook.unplaced", name));
  if (work.is_edited) notes.push_back(keep_copy(path, bytes));
  results.decide(std::move(work.decisions));
  results.set_aside = std::move(work.set_aside);
  write_file(path, class_workbook(results, pupils_language(arguments)), Readers::owner);
  return notes;
}

}  // namespace

void check_grade_outputs(const Arguments& arguments, const ClassResults& results) {
  if (const auto workbook = arguments.text("workbook")) {
    if (!teach::has_extension(*workbook, {"xlsx"})) throw Error("class.not_xlsx", *workbook);
    require_output(arguments, *workbook, is_class_workbook);
    typed_work_in(*workbook, earlier_bytes(*workbook), arguments, results);
  }
  if (const auto sheets = arguments.text("feedback")) {
    if (is_zip_of_sheets(*sheets)) {
      require_output(arguments, *sheets, holds_only_sheets);
    } else {
      prepare_sheet_folder(*sheets);
    }
  }
}

std::vector<std::string> write_grade_outputs(const Arguments& arguments, ClassResults& results) {
  std::vector<std::string> notes;
  if (const auto workbook = arguments.text("workbook"))
    notes = write_workbook(*workbook, arguments, results);
  if (const auto sheets = arguments.text("feedback")) {
    const std::vector<std::string> more =
        write_sheets(*sheets, results, pupils_language(arguments), arguments.has("force"));
    notes.insert(notes.begin(), more.begin(), more.end());
  }
  return notes;
}

void keep_printed_marks_private() {
  struct stat status{};
  if (::fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0)
    ::fchmod(STDOUT_FILENO, status.st_mode & S_IRWXU);
}

}  // namespace motus::tools
