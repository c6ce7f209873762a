#include "motus/teach/grader/report.hpp"

#include <algorithm>

#include "motus/text.hpp"

namespace motus::teach {
namespace {

// Returns the doubts of the marks that got their points. `grades_all` gives 0 to each blank mark.
std::vector<Remark> give_points(std::vector<Mark>& marks, const Decision& decision,
                                bool grades_all) {
  std::vector<Remark> lifted;
  for (Mark& mark : marks) {
    const auto given = decision.functions.find(mark.task->function);
    const bool is_given = given != decision.functions.end();
    const bool is_zero =
        mark.status != Status::graded &&
        (grades_all || (decision.is_settled && decision.zeros.contains(mark.task->function)));
    if (!is_given && !is_zero) continue;
    if (mark.reason) lifted.push_back(*mark.reason);
    mark.points = is_given ? std::clamp(given->second, 0.0, mark.task->points) : 0;
    mark.status = Status::graded;
    mark.reason.reset();
    mark.is_decided = true;
  }
  return lifted;
}

}  // namespace

std::optional<double> Report::points() const {
  if (status == Status::not_graded) return std::nullopt;
  double sum = 0;
  for (const Mark& mark : marks) sum += mark.points.value_or(0);
  return given_points.value_or(sum);
}

std::optional<double> Report::total() const {
  if (status == Status::not_graded) return std::nullopt;
  return given_total.value_or(*points() + item_points());
}

double Report::item_points() const {
  double sum = 0;
  for (const auto& [name, points] : items) sum += points;
  return sum;
}

bool Decision::is_blank() const {
  return functions.empty() && items.empty() && trim(comment).empty() && !is_settled && !points &&
         !total;
}

Report with_decision(Report report, const Assignment& assignment, const Decision& decision) {
  for (const TeacherItem& item : assignment.teacher_items) {
    const auto given = decision.items.find(item.name);
    if (given != decision.items.end())
      report.items[item.name] = std::clamp(given->second, 0.0, item.points);
  }
  report.comment = decision.comment;
  if (decision.points) report.given_points = std::clamp(*decision.points, 0.0, assignment.out_of());
  if (decision.total) report.given_total = std::clamp(*decision.total, 0.0, assignment.whole());

  const bool has_sum = decision.points || decision.total;
  const bool was_graded = report.status != Status::not_graded;
  const auto is_given = [&](const Mark& mark) {
    return decision.functions.contains(mark.task->function);
  };
  if (!was_graded && !has_sum && !decision.is_settled &&
      std::ranges::none_of(report.marks, is_given))
    return report;

  const bool grades_all = has_sum || !was_graded;
  const std::vector<Remark> lifted = give_points(report.marks, decision, grades_all);
  // A doubt is lifted once every function that it bore on has its points.
  std::erase_if(report.reasons, [&](const Remark& reason) {
    return std::ranges::count(lifted, reason) > 0 &&
           std::ranges::none_of(report.marks,
                                [&](const Mark& mark) { return mark.reason == reason; });
  });
  const bool has_doubt = std::ranges::count(report.marks, Status::check, &Mark::status) > 0;
  if (!has_doubt && (grades_all || decision.is_settled || report.reasons.empty()))
    report.status = Status::graded;
  if (decision.is_stale && !decision.is_settled && !decision.is_blank()) {
    report.status = Status::check;
    report.reasons.push_back({"class.stale"});
  }
  return report;
}

}  // namespace motus::teach
