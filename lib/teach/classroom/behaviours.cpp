#include "motus/teach/classroom/behaviours.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

namespace motus::teach {

std::vector<Behaviour> behaviours_in(const std::vector<Report>& reports) {
  std::map<std::pair<const Task*, std::string>, Behaviour> all;
  for (std::size_t pupil = 0; pupil < reports.size(); ++pupil) {
    for (const Mark& mark : reports[pupil].marks) {
      if (mark.behaviour.empty()) continue;
      const auto place = all.try_emplace({mark.task, mark.behaviour}, Behaviour{&mark}).first;
      place->second.pupils.push_back(pupil);
    }
  }
  std::vector<Behaviour> kept;
  for (auto& [key, one] : all) {
    if (one.pupils.size() > 1 || one.mark->reason || one.mark->is_decided)
      kept.push_back(std::move(one));
  }
  std::ranges::stable_sort(kept, {}, [](const Behaviour& one) {
    return std::pair(one.mark->task, -std::ssize(one.pupils));
  });
  return kept;
}

void doubt_key_habits(std::vector<Report>& reports) {
  constexpr std::ptrdiff_t kFewest = 4;
  const std::ptrdiff_t graded =
      std::ssize(reports) - std::ranges::count(reports, Status::not_graded, &Report::status);
  for (const auto& [first, pupils] : behaviours_in(reports)) {
    const std::ptrdiff_t count = std::ssize(pupils);
    if (count < kFewest || 2 * count <= graded) continue;
    for (const std::size_t pupil : pupils) {
      Report& report = reports[pupil];
      Mark& mark = *std::ranges::find(report.marks, first->task, &Mark::task);
      if (mark.reason || mark.is_decided) continue;
      report.status = mark.status = Status::check;
      report.reasons.push_back({"reason.habit", {mark.task->function}});
      mark.reason = report.reasons.back();
    }
  }
}

}  // namespace motus::teach
