#include "motus/teach/documents/report_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "motus/text.hpp"

namespace motus::teach {
namespace {

// A text of several lines starts on the next one, so that a grid stays a grid.
void add_text(std::string_view key, const std::string& text, Language in,
              std::vector<std::string>& lines) {
  const std::vector<std::string_view> parts = split_lines(text);
  if (parts.empty()) return;
  lines.emplace_back(trim(translate(in, key, parts.size() == 1 ? text : "")));
  if (parts.size() == 1) return;
  for (const std::string_view part : parts) lines.push_back("    " + printable(part));
}

// What the teacher has not given yet is left blank, to be written by hand.
std::string teacher_part(const Assignment& assignment, const Report& report, Language in) {
  const std::string blank = "__";
  std::string text = translate(in, "feedback.teacher") + "\n";
  bool is_complete = report.status == Status::graded;
  for (const TeacherItem& item : assignment.teacher_items) {
    const auto given = report.items.find(item.name);
    const bool is_given = given != report.items.end();
    text +=
        "    " +
        translate(in, "feedback.points", item.label,
                  is_given ? points_text(given->second, in) : blank, points_text(item.points, in)) +
        "\n";
    is_complete = is_complete && (is_given || report.given_total);
  }
  const std::string total = is_complete ? points_text(report.total(), in) : blank;
  return text + "    " +
         translate(in, "feedback.mark", total, points_text(assignment.whole(), in)) + "\n";
}

std::string comment_part(const Report& report, const std::string& lead, Language in) {
  if (trim(report.comment).empty()) return {};
  std::string text = lead + translate(in, "feedback.comment") + "\n";
  for (const std::string_view line : split_lines(trim(report.comment)))
    text += "    " + printable(line) + "\n";
  return text;
}

std::vector<std::string> remark_texts(const std::vector<Remark>& remarks, Language in) {
  std::vector<std::string> texts;
  texts.reserve(remarks.size());
  for (const Remark& remark : remarks) texts.push_back(remark_text(remark, in));
  return texts;
}

}  // namespace

std::string remark_text(const Remark& remark, Language in) {
  return translate(in, remark.key, {remark.values.begin(), remark.values.end()});
}

std::string describe_call(const Case& item, Language in) {
  std::string text = item.call();
  const auto is_secret = [&](const Value& argument) { return argument == item.secret; };
  if (!item.secret.empty() &&
      std::none_of(item.arguments.begin(), item.arguments.end(), is_secret)) {
    text += translate(in, "feedback.drawn", item.secret);
  }
  Strings scores;
  for (const int score : item.rounds) scores.push_back(std::to_string(score));
  if (!scores.empty()) text += translate(in, "feedback.rounds", scores.size(), join(scores, ", "));
  if (!item.turns.empty()) {
    text += translate(in, "feedback.typed", "'" + join(item.inputs(), "', '") + "'");
  }
  if (item.before) text += translate(in, "feedback.second_round", item.before->secret);
  return text;
}

std::string describe_ending(const Case& item, Language in) {
  if (item.returns || !item.prints.empty()) return {};
  if (item.draws > 0) return translate(in, "feedback.ending.drawn");
  if (!item.rounds.empty()) {
    return translate(in,
                     item.mentions.empty() ? "feedback.ending.unsaved" : "feedback.ending.saved");
  }
  if (item.secret.empty()) return {};
  return translate(in, item.lost ? "feedback.ending.lost" : "feedback.ending.won");
}

std::vector<std::string> failure_lines(const Failure& failure, Language in) {
  std::vector<std::string> lines;
  const auto is_kind = [&](const char* kind) { return failure.kind == kind; };
  if (std::ranges::none_of(std::array{"missing", "unparsed", "unwritten", "misnamed", "no_saving"},
                           is_kind)) {
    lines.push_back(translate(in, "feedback.call", describe_call(*failure.failed, in)));
  }
  lines.push_back(translate(in, "fault." + failure.kind, failure.detail));
  if (lines.size() > 1) add_text("feedback.expected", failure.expected, in, lines);
  add_text("feedback.got", failure.got, in, lines);
  for (const Remark& note : failure.notes) lines.push_back(remark_text(note, in));
  if (failure.mistake != nullptr) {
    lines.push_back(translate(in, "feedback.mistake", translate(in, failure.mistake->name)));
    lines.push_back(translate(in, "feedback.hint", translate(in, failure.mistake->hint)));
  }
  if (failure.cases_run > 1) {
    lines.push_back(translate(in, "feedback.cases", failure.cases_passed, failure.cases_run));
  }
  return lines;
}

std::string points_text(std::optional<double> points, Language in) {
  if (!points) return {};
  const long hundredths = std::lround(*points * 100);
  std::string text = std::to_string(hundredths / 100);
  if (hundredths % 100 == 0) return text;
  text += translate(in, "language.decimal_mark") + std::to_string(100 + hundredths % 100).substr(1);
  if (text.ends_with('0')) text.pop_back();
  return text;
}

std::vector<std::string> reason_lines(const Report& report, Language in) {
  return remark_texts(report.reasons, in);
}

std::vector<std::string> remark_lines(const Report& report, Language in) {
  return remark_texts(report.remarks, in);
}

std::string report_text(const Assignment& assignment, const Report& report, Detail detail,
                        Language in) {
  const bool whole = detail == Detail::whole_sheet;
  const std::string gap = whole ? "\n" : "";
  const std::string indent = whole ? "" : "  ";
  const std::string& name = report.file.empty() ? report.pupil : report.file;
  const char* const heading = report.status == Status::graded  ? "feedback.points"
                              : report.status == Status::check ? "feedback.points_to_check"
                                                               : "feedback.not_graded";
  std::string text =
      translate(in, heading, name,
                points_text(report.given_total ? report.total() : report.points(), in),
                points_text(report.given_total ? assignment.whole() : assignment.out_of(), in)) +
      "\n";
  for (const std::string& line : reason_lines(report, in)) text += "    " + line + "\n";
  if (!report.points()) return text + comment_part(report, gap + indent, in);
  text += gap;
  for (const Mark& mark : report.marks) {
    if (mark.passed() && !whole) continue;
    const std::string points =
        mark.reason ? translate(in, "feedback.to_check") : points_text(mark.points, in);
    text += indent +
            translate(in, "feedback.points", mark.task->function, points,
                      points_text(mark.task->points, in)) +
            "\n";
    if (mark.is_decided) text += "    " + translate(in, "feedback.decided") + "\n";
    if (!mark.failure) continue;
    for (const std::string& line : failure_lines(*mark.failure, in)) text += "    " + line + "\n";
  }
  if (whole ? !assignment.teacher_items.empty() : !report.items.empty())
    text += gap + indent + teacher_part(assignment, report, in);
  text += comment_part(report, gap + indent, in);
  const std::vector<std::string> remarks = remark_lines(report, in);
  if (!remarks.empty()) text += gap + indent + translate(in, "feedback.remarks") + "\n";
  for (const std::string& line : remarks) text += "    " + line + "\n";
  return text;
}

}  // namespace motus::teach
