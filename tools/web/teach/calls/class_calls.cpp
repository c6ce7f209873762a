// Opening a class, grading it, and what goes back to it.
#include <algorithm>

#include "motus/files.hpp"
#include "motus/teach/classroom/behaviours.hpp"
#include "motus/teach/classroom/class_files.hpp"
#include "motus/teach/classroom/record_json.hpp"
#include "motus/teach/documents/class_workbook.hpp"
#include "motus/teach/documents/hand_back.hpp"
#include "motus/teach/documents/report_text.hpp"
#include "motus/teach/documents/sheets.hpp"
#include "motus/teach/grader/answer_key.hpp"
#include "motus/text.hpp"
#include "web/teach/calls/calls.hpp"
#include "web/teach/calls/classroom.hpp"

namespace motus::web {
namespace {

Json number_json(std::optional<double> points) { return points ? Json(*points) : Json(); }

Json size_limits(const Json& request) {
  Json limits = Json::array();
  for (const Json& path : request.at("paths"))
    limits.push_back(teach::size_limit_of(path.get<std::string>()));
  return limits;
}

Json clear_inputs(const Json& /*request*/) {
  forget_inputs();
  return {};
}

Json pupils_in(const Json& request) { return count_pupils(request); }

Json open_inputs(const Json& request) {
  open_classroom(request);
  const Classroom& room = classroom();
  Json functions = Json::array();
  Json given = Json::array();
  for (const teach::Task& task : room.assignment.tasks) {
    (task.is_given() ? given : functions)
        .push_back({{"name", task.function}, {"points", task.points}});
  }
  Json items = Json::array();
  for (const auto& [name, label, points] : room.assignment.teacher_items)
    items.push_back({{"name", name}, {"label", label}, {"points", points}});
  return {{"name", room.assignment.name},
          {"text", room.assignment.source},
          {"functions", functions},
          {"given", given},
          {"hasKey", room.assignment.key.has_value()},
          {"items", items},
          {"outOf", room.assignment.out_of()},
          {"itemsOutOf", room.assignment.whole() - room.assignment.out_of()},
          {"records", Json(teach::Json(room.records))},
          {"listNote", room.list_note}};
}

Json skeleton_job(const Json& /*request*/) {
  const Classroom& room = classroom();
  if (!room.results.skeleton) return {};
  return {{"job", job_json("", room.start_of({.program = {"", *room.results.skeleton}}))},
          {"request", teach::skeleton_request().dump()}};
}

Json class_judging(const Json& request) {
  teach::Assignment assignment = classroom().assignment;
  if (assignment.key) teach::add_key_cases(key_reply(request), true, assignment);
  teach::Json suite = teach::suite_json(assignment);
  if (request.contains("skeleton"))
    teach::add_skeleton(teach::parse_reply(request.at("skeleton").get<std::string>()), suite);
  return judging_json(suite);
}

Json pupil_job(const Json& request) {
  const Classroom& room = classroom();
  const teach::Submission& submission = room.results.submissions.at(request.at("pupil"));
  return job_json(submission.program.name, room.start_of(submission));
}

Json seat_json(const teach::Owner& owner) {
  return {{"key", owner.key()}, {"owner", Json(teach::Json(owner))}};
}

Json row_json(const Classroom& room, std::size_t pupil, Language in) {
  const teach::Report& report = room.results.reports[pupil];
  const teach::Report& found = room.results.found[pupil];
  const bool is_pending = room.is_pending[pupil];
  const teach::Owner& owner = room.owners[pupil];
  Json marks = Json::array();
  for (std::size_t i = 0; i < report.marks.size(); ++i) {
    const teach::Mark& mark = report.marks[i];
    const teach::Mark& graders = found.marks[i];
    marks.push_back({{"points", number_json(mark.points)},
                     {"isInDoubt", mark.status == teach::Status::check},
                     {"isDecided", mark.is_decided},
                     {"found", number_json(graders.reason ? std::nullopt : graders.points)}});
  }
  return {{"run", room.runs[pupil]},
          {"seat", seat_json(owner)},
          {"group", owner.is_member ? seat_json(owner.group()) : Json()},
          {"name", printable(room.results.name(pupil))},
          {"isPending", is_pending},
          {"hasNumber", room.results.submissions[pupil].return_to.has_value()},
          {"status", name_of(report.status)},
          {"statusText", teach::status_text(report.status, in)},
          {"foundStatus", name_of(found.status)},
          {"marks", marks},
          {"points", is_pending ? Json() : number_json(report.points())},
          {"total", is_pending ? Json() : number_json(report.total())},
          {"itemPoints", report.items.empty() ? Json() : Json(report.item_points())},
          {"reasons", teach::remark_texts(found.reasons, in)},
          {"mistakes", teach::mistake_names(report, in)},
          {"similar", similar_text(room.results, pupil, in)}};
}

Json behaviours_json(const teach::ClassResults& results, Language in) {
  Json all = Json::array();
  for (const auto& [mark, pupils] : teach::behaviours_in(results.found)) {
    all.push_back({{"function", mark->task->function},
                   {"name", mark->behaviour},
                   {"pupils", pupils},
                   {"lines", teach::mark_lines(*mark, in)},
                   {"outOf", mark->task->points},
                   {"points", number_json(mark->reason ? std::nullopt : mark->points)},
                   {"isRuled", mark->is_decided}});
  }
  return all;
}

Json class_table(const Json& request) {
  const Language in = language_of(request);
  Classroom& room = classroom();
  room.mark(request.at("findings"), teach::Json(request.at("record")).get<teach::ClassRecord>());
  Json rows = Json::array();
  for (std::size_t pupil = 0; pupil < room.runs.size(); ++pupil)
    rows.push_back(row_json(room, pupil, in));
  const bool is_done = std::ranges::count(room.is_pending, true) == 0;
  return {{"rows", rows},
          {"summary", is_done ? summary_lines(room.results, in) : teach::Strings()},
          {"behaviours", is_done ? behaviours_json(room.results, in) : Json::array()},
          {"resemblances", resemblance_lines(room.results, in)},
          {"leftOut", teach::left_out_lines(room.results.left_out, in)},
          {"isOtherAssignment", is_done && room.results.is_other_assignment()}};
}

// Null for a file that is not text, or is too long to show.
Json shown_text(const std::string& content) {
  if (content.size() > teach::kProgramBytes) return {};
  try {
    const std::string text = decode_text(content);
    return text.find('\0') == std::string::npos ? Json(text) : Json();
  } catch (const Error&) {
    return {};
  }
}

Json pupil_sheet(const Json& request) {
  const Classroom& room = classroom();
  return teach::report_text(room.assignment, room.results.reports.at(request.at("pupil")),
                            teach::Detail::whole_sheet, pupils_language(request));
}

Json pupil_files(const Json& request) {
  const teach::Submission& submission = classroom().results.submissions.at(request.at("pupil"));
  Json files = Json::array();
  const auto add = [&](const teach::PupilFile& file) {
    files.push_back({{"name", printable(file.name)}, {"text", shown_text(file.content)}});
  };
  if (!submission.program.name.empty()) add(submission.program);
  std::ranges::for_each(submission.others, add);
  return files;
}

teach::Languages languages_of(const Json& request) {
  return {language_of(request), pupils_language(request)};
}

// Each of these writes the file at "path", and gives notes for the teacher.

Json write_workbook(const Json& request) {
  write_file(request.at("path"),
             teach::class_workbook(classroom().results, pupils_language(request)));
  return Json::array();
}

Json write_sheets(const Json& request) {
  teach::write_sheets(request.at("path"), classroom().results, languages_of(request), true);
  return Json::array();
}

Json write_worksheet(const Json& request) {
  const auto [text, notes] = filled_worksheet(classroom().results, true, languages_of(request));
  write_file(request.at("path"), text);
  return notes;
}

}  // namespace

std::vector<Call> class_calls() {
  return {{"size_limits", size_limits},
          {"clear_inputs", clear_inputs},
          {"count_pupils", pupils_in},
          {"open", open_inputs},
          {"skeleton_job", skeleton_job},
          {"judging", class_judging},
          {"job", pupil_job},
          {"table", class_table},
          {"sheet", pupil_sheet},
          {"files", pupil_files},
          {"workbook", write_workbook},
          {"sheets", write_sheets},
          {"worksheet", write_worksheet}};
}

}  // namespace motus::web
