#include "motus/teach/documents/report_text.hpp"

#include <algorithm>
#include <cmath>

#include "motus/text.hpp"

namespace motus::teach {
namespace {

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

// The call, the fault, what was expected and what came, and the known mistake with its hint.
std::vector<std::string> failure_lines(const Failure& failure, Language in) {
  std::vector<std::string> lines;
  for (const std::vector<Remark>& parts : failure.lines) {
    if (parts.at(0).key != "feedback.mistake") {
      const std::string line = join(remark_texts(parts, in), "");
      lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    } else if (failure.mistake != nullptr) {  // The judge has no hint: tests.py would hold it.
      lines.push_back(translate(in, "feedback.mistake", translate(in, failure.mistake->name)));
      lines.push_back(translate(in, "feedback.hint", translate(in, failure.mistake->hint)));
    }
  }
  return lines;
}

}  // namespace

std::string remark_text(const Remark& remark, Language in) {
  return translate(in, remark.key, {remark.values.begin(), remark.values.end()});
}

std::vector<std::string> remark_texts(const std::vector<Remark>& remarks, Language in) {
  std::vector<std::string> texts;
  texts.reserve(remarks.size());
  for (const Remark& remark : remarks) texts.push_back(remark_text(remark, in));
  return texts;
}

std::string describe_call(const Case& item, Language in) {
  std::string text = item.call();
  for (const Remark& part : item.circumstances()) text += remark_text(part, in);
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

std::vector<std::string> mark_lines(const Mark& mark, Language in) {
  std::vector<std::string> lines;
  if (mark.failure) lines = failure_lines(*mark.failure, in);
  if (mark.reason) lines.insert(lines.begin(), remark_text(*mark.reason, in));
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

std::string report_text(const Assignment& assignment, const Report& report, Detail detail,
                        Language in) {
  const bool whole = detail == Detail::whole_sheet;
  const std::string gap = whole ? "\n" : "";
  const std::string indent = whole ? "" : "  ";
  const std::string& name = whole || report.file.empty() ? report.pupil : report.file;
  const char* const heading = report.status == Status::graded  ? "feedback.points"
                              : report.status == Status::check ? "feedback.points_to_check"
                                                               : "feedback.not_graded";
  std::string text =
      translate(in, heading, name,
                points_text(report.given_total ? report.total() : report.points(), in),
                points_text(report.given_total ? assignment.whole() : assignment.out_of(), in)) +
      "\n";
  for (const std::string& line : remark_texts(report.reasons, in)) text += "    " + line + "\n";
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
  const std::vector<std::string> remarks = remark_texts(report.remarks, in);
  if (!remarks.empty()) text += gap + indent + translate(in, "feedback.remarks") + "\n";
  for (const std::string& line : remarks) text += "    " + line + "\n";
  return text;
}

}  // namespace motus::teach
