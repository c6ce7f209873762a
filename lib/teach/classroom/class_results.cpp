#include "motus/teach/classroom/class_results.hpp"

#include <algorithm>
#include <set>

#include "motus/teach/documents/report_text.hpp"

namespace motus::tools {

void ClassResults::decide(std::vector<teach::Decision> made) {
  decisions = std::move(made);
  decisions.resize(found.size());
  reports.clear();
  for (std::size_t i = 0; i < found.size(); ++i)
    reports.push_back(teach::with_decision(found[i], assignment, decisions[i]));
}

std::string ClassResults::name(std::size_t pupil) const {
  const teach::Submission& own = submissions[pupil];
  if (std::ranges::count(submissions, own.pupil, &teach::Submission::pupil) == 1) return own.pupil;
  const bool shares_file = std::ranges::count(submissions, own.name, &teach::Submission::name) > 1;
  return own.pupil + " (" + (shares_file && own.listed ? own.listed->number : own.name) + ")";
}

std::vector<teach::Resemblance> ClassResults::resemblances_of(std::size_t pupil) const {
  std::vector<teach::Resemblance> own;
  for (const auto& [first, second, percent] : resemblances) {
    if (first == pupil) own.push_back({pupil, second, percent});
    if (second == pupil) own.push_back({pupil, first, percent});
  }
  return own;
}

std::string ClassResults::similar_text(std::size_t pupil, Language in) const {
  std::vector<std::string> others;
  for (const teach::Resemblance& pair : resemblances_of(pupil)) {
    others.push_back(tr_in(in, "class.similar_to", name(pair.second), pair.percent));
  }
  return join(others, ", ");
}

std::vector<std::string> ClassResults::resemblance_lines() const {
  std::vector<std::string> lines;
  std::set<std::size_t> told;
  for (const teach::Resemblance& start : resemblances) {
    if (!told.insert(start.first).second) continue;
    std::vector<std::size_t> members{start.first};
    int least = start.percent;
    for (std::size_t i = 0; i < members.size(); ++i) {
      for (const teach::Resemblance& pair : resemblances_of(members[i])) {
        least = std::min(least, pair.percent);
        if (told.insert(pair.second).second) members.push_back(pair.second);
      }
    }
    std::ranges::sort(members);
    std::vector<std::string> names;
    names.reserve(members.size());
    for (const std::size_t member : members) names.push_back(name(member));
    lines.push_back(tr("class.similar", join(names, ", "), least));
  }
  return lines;
}

std::vector<std::string> ClassResults::summary_lines() const {
  std::vector<std::string> lines;
  const auto count = [&](teach::Status status) {
    return std::ranges::count(reports, status, &teach::Report::status);
  };
  double total = 0;
  for (const teach::Report& report : reports) total += report.points().value_or(0);
  const auto to_check = count(teach::Status::check);
  const auto not_graded = count(teach::Status::not_graded);
  if (const auto with_points = std::ssize(reports) - not_graded; with_points > 0) {
    lines.push_back(tr("grade.mean", with_points,
                       decimal(total / static_cast<double>(with_points), 1),
                       points_text(assignment.out_of(), language())));
  }
  if (to_check > 0) lines.push_back(tr("class.count.check", to_check));
  if (not_graded > 0) lines.push_back(tr("class.count.not_graded", not_graded));
  return lines;
}

bool ClassResults::is_other_assignment() const {
  bool any_missing = false;
  for (const teach::Report& report : reports) {
    if (report.status == teach::Status::not_graded) continue;
    for (const teach::Mark& mark : report.marks) {
      if (!mark.failure || mark.failure->kind != "missing") return false;
      any_missing = true;
    }
  }
  return any_missing;
}

std::vector<std::string> left_out_lines(const std::vector<std::string>& names) {
  std::vector<std::string> lines;
  lines.reserve(names.size());
  for (const std::string& name : names) lines.push_back(tr("grade.left_out", name));
  return lines;
}

std::vector<std::string> mistake_names(const teach::Report& report, Language in) {
  std::vector<std::string> names;
  for (const teach::Mark& mark : report.marks) {
    if (mark.failure && mark.failure->mistake != nullptr) {
      names.push_back(tr_in(in, mark.failure->mistake->name));
    }
  }
  return names;
}

std::string status_text(teach::Status status, Language in) {
  if (status == teach::Status::graded) return {};
  return tr_in(in, status == teach::Status::check ? "class.check" : "class.not_graded");
}

}  // namespace motus::tools
