#include "teach/report.hpp"

#include <algorithm>

namespace motus::teach {

std::optional<double> Report::points() const {
  if (status == Status::not_graded) return std::nullopt;
  double total = 0;
  for (const Mark& mark : marks) total += mark.points.value_or(0);
  return total;
}

double Report::item_points() const {
  double total = 0;
  for (const auto& [name, points] : items) total += points;
  return total;
}

Report with_decision(Report report, const Assignment& assignment, const Decision& decision) {
  for (const TeacherItem& item : assignment.teacher_items) {
    const auto given = decision.items.find(item.name);
    if (given != decision.items.end())
      report.items[item.name] = std::clamp(given->second, 0.0, item.points);
  }
  report.comment = decision.comment;
  if (report.status == Status::not_graded && !decision.is_settled) return report;

  std::vector<Remark> doubts;
  for (Mark& mark : report.marks) {
    const auto given = decision.functions.find(mark.task->function);
    const bool is_given = given != decision.functions.end();
    const bool is_zero = decision.is_settled && mark.status == Status::not_graded;
    if (!is_given && !is_zero) continue;
    if (mark.reason) doubts.push_back(*mark.reason);
    mark.points = is_given ? std::clamp(given->second, 0.0, mark.task->points) : 0;
    mark.status = Status::graded;
    mark.reason.reset();
    mark.is_decided = true;
  }
  // A doubt is lifted once every function that it bore on has its points.
  std::erase_if(report.reasons, [&](const Remark& reason) {
    return std::ranges::count(doubts, reason) > 0 &&
           std::ranges::none_of(report.marks,
                                [&](const Mark& mark) { return mark.reason == reason; });
  });
  const bool has_doubt = std::ranges::count(report.marks, Status::check, &Mark::status) > 0;
  if (!has_doubt && (decision.is_settled || report.reasons.empty())) report.status = Status::graded;
  return report;
}

}  // namespace motus::teach
