#include "motus/teach/documents/class_text.hpp"

#include <algorithm>
#include <set>

#include "motus/teach/classroom/behaviours.hpp"
#include "motus/teach/documents/report_text.hpp"

namespace motus::teach {

std::string similar_text(const ClassResults& results, std::size_t pupil, Language in) {
  std::vector<std::string> others;
  for (const Resemblance& pair : results.resemblances_of(pupil)) {
    others.push_back(translate(in, "class.similar_to", results.name(pair.second), pair.percent));
  }
  return join(others, ", ");
}

std::vector<std::string> resemblance_lines(const ClassResults& results, Language in) {
  std::vector<std::string> lines;
  std::set<std::size_t> told;
  for (const Resemblance& start : results.resemblances) {
    if (!told.insert(start.first).second) continue;
    std::vector<std::size_t> members{start.first};
    int least = start.percent;
    for (std::size_t i = 0; i < members.size(); ++i) {
      for (const Resemblance& pair : results.resemblances_of(members[i])) {
        least = std::min(least, pair.percent);
        if (told.insert(pair.second).second) members.push_back(pair.second);
      }
    }
    std::ranges::sort(members);
    std::vector<std::string> names;
    names.reserve(members.size());
    for (const std::size_t member : members) names.push_back(results.name(member));
    lines.push_back(translate(in, "class.similar", join(names, ", "), least));
  }
  return lines;
}

Strings behaviour_lines(const ClassResults& results, Language in) {
  Strings lines;
  const Mark* example = nullptr;  // The first that is to check, or else the first.
  for (const auto& [mark, pupils] : behaviours_in(results.found)) {
    Strings names;
    for (const std::size_t pupil : pupils) names.push_back(results.name(pupil));
    const std::string points =
        mark->reason ? translate(in, "feedback.to_check") : points_text(mark->points, in);
    lines.push_back(translate(in, "class.behaviour", mark->task->function, mark->behaviour, points,
                              pupils.size(), join(names, ", ")));
    if (!mark->is_decided && (example == nullptr || (mark->reason && !example->reason)))
      example = mark;
  }
  if (example != nullptr) {
    lines.push_back(translate(in, "class.ruling_tip", example->task->function, example->behaviour,
                              points_text(example->task->points, Language::english)));
  }
  return lines;
}

std::vector<std::string> summary_lines(const ClassResults& results, Language in) {
  std::vector<std::string> lines;
  const auto count = [&](Status status) {
    return std::ranges::count(results.reports, status, &Report::status);
  };
  double total = 0;
  for (const Report& report : results.reports) total += report.points().value_or(0);
  const auto to_check = count(Status::check);
  const auto not_graded = count(Status::not_graded);
  if (const auto with_points = std::ssize(results.reports) - not_graded; with_points > 0) {
    lines.push_back(translate(in, "grade.mean", with_points,
                              decimal(total / static_cast<double>(with_points), 1, in),
                              points_text(results.assignment.out_of(), in)));
  }
  if (to_check > 0) lines.push_back(translate(in, "class.count.check", to_check));
  if (not_graded > 0) lines.push_back(translate(in, "class.count.not_graded", not_graded));
  return lines;
}

std::vector<std::string> left_out_lines(const std::vector<std::string>& names, Language in) {
  std::vector<std::string> lines;
  lines.reserve(names.size());
  for (const std::string& name : names) lines.push_back(translate(in, "grade.left_out", name));
  return lines;
}

std::vector<std::string> mistake_names(const Report& report, Language in) {
  std::vector<std::string> names;
  for (const Mark& mark : report.marks) {
    if (mark.failure && mark.failure->mistake != nullptr) {
      names.push_back(translate(in, mark.failure->mistake->name));
    }
  }
  return names;
}

std::string status_text(Status status, Language in) {
  if (status == Status::graded) return {};
  return translate(in, status == Status::check ? "class.check" : "class.not_graded");
}

}  // namespace motus::teach
