#include "teach/hand_back.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "motus/word.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "teach/class_files.hpp"
#include "teach/feedback.hpp"
#include "teach/moodle.hpp"
#include "teach/paths.hpp"

namespace motus::tools {
namespace {

// One flat name for each sheet, distinct even where the disk ignores case.
std::string sheet_name(std::string_view wanted, std::set<std::string>& taken) {
  constexpr std::size_t kLongestStem = 200;
  std::string stem = teach::safe_file_name(wanted, '_');
  while (stem.size() > kLongestStem || !is_utf8(stem)) stem.pop_back();
  if (stem.empty() || stem.front() == '.') stem.insert(0, "_");
  std::string name = stem;
  for (int copy = 2; !taken.insert(fold(name)).second; ++copy) {
    name = stem + "-" + std::to_string(copy);
  }
  return name + std::string(teach::kSheetEnd);
}

bool is_zip_to_write(const std::string& path) {
  std::error_code ignored;
  return teach::has_extension(path, {"zip"}) && !std::filesystem::is_directory(path, ignored);
}

// Why this participant's cell is left as it is; empty if it can be filled.
std::string why_unfilled(const teach::Worksheet::Participant& participant,
                         const teach::Report& report, const std::string& grade) {
  if (report.status != teach::Status::graded) {
    return tr("worksheet.left_empty", participant.name,
              Verbatim{status_text(report.status, language())},
              Verbatim{join(reason_lines(report, language()), " ")});
  }
  if (participant.is_locked) return tr("worksheet.locked", participant.name, grade);
  if (participant.grade.empty()) return {};
  return tr("worksheet.kept", participant.name, participant.grade, grade);
}

}  // namespace

void prepare_sheets(const std::string& path) {
  if (is_zip_to_write(path)) {
    require_writable(path);
    return;
  }
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw_write_error(path, error.value());
  require_writable(path + "/retour.txt");
}

std::vector<std::string> write_sheets(const std::string& path, const ClassResults& results,
                                      Language in) {
  const bool is_zip = is_zip_to_write(path);
  std::vector<teach::PupilFile> sheets;
  std::vector<std::string> without_number;
  std::set<std::string> taken;
  for (std::size_t i = 0; i < results.reports.size(); ++i) {
    const teach::Submission& submission = results.submissions[i];
    std::string name;
    if (!is_zip) {
      const bool is_file = !submission.program.name.empty() || submission.name.ends_with(".py");
      name =
          sheet_name(is_file ? teach::without_extension(submission.name) : submission.name, taken);
    } else if (submission.participant.empty()) {
      name = sheet_name(submission.pupil, taken);
      without_number.push_back(submission.pupil);
    } else {
      name = teach::moodle_folder(submission.pupil, submission.participant) + "fiche" +
             std::string(teach::kSheetEnd);
    }
    sheets.push_back(
        {name, feedback_text(results.assignment, results.reports[i], Detail::whole_sheet, in)});
  }
  if (is_zip) {
    // Without the byte order mark, a browser shows Moodle's text files with broken accents.
    for (teach::PupilFile& sheet : sheets) sheet.content.insert(0, "\xEF\xBB\xBF");
    write_file(path, teach::write_zip(sheets));
  } else {
    for (const auto& [name, text] : sheets) write_file(path + "/" + name, text);
  }
  std::vector<std::string> notes{tr("grade.sheets_written", sheets.size(), path)};
  if (!without_number.empty()) {
    notes.push_back(tr("class.no_number", shorten(join(without_number, ", "), 300)));
  }
  return notes;
}

std::vector<std::string> fill_worksheet(teach::Worksheet& worksheet, const ClassResults& results,
                                        double out_of, Language in) {
  std::vector<std::string> notes;
  const auto& participants = worksheet.participants();
  int filled = 0;
  for (std::size_t i = 0; i < participants.size(); ++i) {
    const teach::Report& report = results.reports[i];
    const double share = (report.points().value_or(0) + report.item_points()) / out_of;
    std::string why =
        why_unfilled(participants[i], report, worksheet.grade_text(participants[i], share));
    if (why.empty()) {
      worksheet.fill(participants[i], share,
                     feedback_text(results.assignment, report, Detail::failures_only, in));
      ++filled;
    } else {
      notes.push_back(std::move(why));
    }
  }
  for (std::size_t i = participants.size(); i < results.reports.size(); ++i) {
    notes.push_back(tr("worksheet.no_row", results.reports[i].file));
  }
  const double full = results.assignment.out_of();
  notes.push_back(tr("worksheet.filled", filled, participants.size(), points_text(full, language()),
                     worksheet.grade_text(participants.front(), full / out_of)));
  return notes;
}

}  // namespace motus::tools
