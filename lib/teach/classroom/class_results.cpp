#include "motus/teach/classroom/class_results.hpp"

#include <algorithm>
#include <utility>

#include "classroom/class_limits.hpp"
#include "motus/error.hpp"
#include "motus/files.hpp"
#include "motus/teach/classroom/behaviours.hpp"

namespace motus::teach {

void ClassResults::open(ClassFolder folder, const std::optional<std::string>& worksheet_path) {
  submissions = std::move(folder.submissions);
  left_out = std::move(folder.left_out);
  if (worksheet_path) {
    const std::string shown = display_name(*worksheet_path);
    worksheet.emplace(shown, read_file(*worksheet_path, limits::kWorksheetBytes));
    const std::size_t if_none_matched = worksheet->participants().size() + submissions.size();
    submissions = match_participants(*worksheet, submissions);
    if (submissions.size() == if_none_matched)
      throw Error("worksheet.no_match", shown, folder.path);
  }
  resemblances = find_resemblances(submissions, assignment, skeleton.value_or(""));
}

void ClassResults::decide(std::vector<Decision> made) {
  decisions = std::move(made);
  decisions.resize(found.size());
  reports.clear();
  if (assignment.key) doubt_key_habits(found);
  for (std::size_t i = 0; i < found.size(); ++i)
    reports.push_back(with_decision(found[i], assignment, decisions[i]));
}

std::string ClassResults::name(std::size_t pupil) const {
  const Submission& own = submissions[pupil];
  if (std::ranges::count(submissions, own.pupil, &Submission::pupil) == 1) return own.pupil;
  const bool shares_file = std::ranges::count(submissions, own.name, &Submission::name) > 1;
  return own.pupil + " (" + (shares_file && own.listed ? own.listed->number : own.name) + ")";
}

std::vector<Resemblance> ClassResults::resemblances_of(std::size_t pupil) const {
  const auto own = std::ranges::equal_range(resemblances, pupil, {}, &Resemblance::first);
  return {own.begin(), own.end()};
}

bool ClassResults::is_other_assignment() const {
  bool any_missing = false;
  for (const Report& report : reports) {
    if (report.status == Status::not_graded) continue;
    for (const Mark& mark : report.marks) {
      if (!mark.failure || mark.failure->kind != "missing") return false;
      any_missing = true;
    }
  }
  return any_missing;
}

}  // namespace motus::teach
