#include "motus/teach/documents/hand_back.hpp"

#include "motus/teach/documents/report_text.hpp"

namespace motus::teach {
namespace {

// Why this participant's cell is left as it is; empty if it can be filled.
std::string why_unfilled(const Worksheet::Participant& participant, const Report& report,
                         const std::string& grade, bool has_graders_grade, Languages in) {
  if (report.status != Status::graded) {
    return translate(in.teacher, "worksheet.left_empty", participant.name,
                     Verbatim{status_text(report.status, in.teacher)},
                     Verbatim{join(remark_texts(report.reasons, in.teacher), " ")});
  }
  if (participant.is_locked)
    return translate(in.teacher, "worksheet.locked", participant.name, grade);
  if (participant.grade.empty() || has_graders_grade) return {};
  return translate(in.teacher, "worksheet.kept", participant.name, participant.grade, grade);
}

}  // namespace

FilledWorksheet filled_worksheet(const ClassResults& results, bool leaves_room, Languages in) {
  Worksheet worksheet = results.worksheet.value();
  const double out_of = leaves_room ? results.assignment.whole() : results.assignment.out_of();
  std::vector<std::string> notes;
  std::vector<std::string> uncommented;
  std::vector<std::string> lacking;
  const auto& participants = worksheet.participants();
  int filled = 0;
  for (std::size_t i = 0; i < participants.size(); ++i) {
    const Worksheet::Participant& participant = participants[i];
    const Report& report = results.reports[i];
    const Report& found = results.found[i];
    const double share = report.total().value_or(0) / out_of;
    // That is an earlier upload's grade, which the teacher's points now complete.
    const bool has_graders_grade = found.status == Status::graded &&
                                   worksheet.has_grade(participant, *found.points() / out_of);
    std::string why = why_unfilled(participant, report, worksheet.grade_text(participant, share),
                                   has_graders_grade, in);
    if (why.empty()) {
      ++filled;
      worksheet.enter_grade(participant, share);
      if (!worksheet.has_comment(participant)) {
        worksheet.add_comment(
            participant, report_text(results.assignment, report, Detail::failures_only, in.pupils));
      }
      if (!report.given_total && report.items.size() < results.assignment.teacher_items.size())
        lacking.push_back(participant.name);
    } else {
      notes.push_back(std::move(why));
    }
    const std::string_view comment = trim(report.comment);
    if (!comment.empty() && !worksheet.add_comment(participant, comment))
      uncommented.push_back(participant.name);
  }
  for (std::size_t i = participants.size(); i < results.reports.size(); ++i) {
    notes.push_back(translate(in.teacher, "worksheet.no_row", results.reports[i].file));
  }
  if (!uncommented.empty())
    notes.push_back(translate(in.teacher, "worksheet.no_comments", join(uncommented, ", ")));
  const double full = results.assignment.out_of();
  notes.push_back(translate(in.teacher, "worksheet.filled", filled, participants.size(),
                            points_text(full, in.teacher),
                            worksheet.grade_text(participants.front(), full / out_of)));
  if (!lacking.empty() && out_of > full)
    notes.push_back(translate(in.teacher, "worksheet.lacking", join(lacking, ", ")));
  return {worksheet.str(), notes};
}

}  // namespace motus::teach
