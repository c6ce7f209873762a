#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "motus/teach/assignment/assignment.hpp"
#include "motus/teach/assignment/mistakes.hpp"
#include "motus/teach/assignment/submission.hpp"

/// What the grader found in one submission.
namespace motus::teach {

/// The first case that a function failed.
struct Failure {
  std::string call;
  Strings inputs;
  std::string kind;  ///< As judge.py names it.
  std::string expected;
  std::string got;
  const Mistake* mistake = nullptr;
  std::vector<std::vector<Remark>> lines;  ///< What the pupil is told, each line in its parts.
  int cases_passed = 0;
  int cases_run = 0;  ///< 0 if they could not all be run.
};

struct Mark {
  const Task* task = nullptr;
  Status status = Status::graded;
  std::optional<Remark> reason;  ///< For `check`. Why nothing was graded is in the report.
  std::optional<Failure> failure;
  std::optional<double> points;  ///< Nothing if not graded.
  bool is_decided = false;       ///< The points are the teacher's.

  /// The same for all who differ from the reference in the same way. Empty if that is not known.
  std::string behaviour;

  bool passed() const {
    return is_decided ? points == task->points : status == Status::graded && !failure;
  }
};

struct Report {
  std::string file;  ///< The submission's `name`.
  std::string pupil;
  Strings files;  ///< The main program, then the others.
  Status status = Status::graded;
  std::vector<Remark> reasons;  ///< The submission's, then those of the marks, each once.
  std::vector<Mark> marks;      ///< One for each function that has points, whatever the status.
  std::vector<Remark> remarks;  ///< They cost no points.

  std::map<std::string, double> items;  ///< The points given for the teacher's items, by name.
  std::string comment;                  ///< The teacher's.
  std::optional<double> given_points;   ///< The teacher's, in place of the sum of the marks.
  std::optional<double> given_total;    ///< The same for the sum with the items.

  /// Without the items, and with them. Nothing if not graded.
  std::optional<double> points() const;
  std::optional<double> total() const;
  double item_points() const;
};

/// What the teacher made of one report.
struct Decision {
  std::map<std::string, double> functions;  ///< Points in place of the grader's, by name.
  std::map<std::string, double> items;
  std::string comment;
  bool is_settled = false;  ///< The row is firm, unless a function in doubt still lacks its points.

  /// The functions in doubt that were blank when the row was settled. They get 0 while it is, and
  /// a doubt that comes later gets nothing.
  std::set<std::string> zeros;

  std::optional<double> points;  ///< In place of the sum of the functions.
  std::optional<double> total;   ///< In place of the sum with the items.
  bool is_stale = false;         ///< It may have been made on other work. Settling confirms it.

  bool is_blank() const;
  bool operator==(const Decision&) const = default;
};

/// Names that the assignment lacks are passed over, and points are kept within their range.
Report with_decision(Report report, const Assignment& assignment, const Decision& decision);

}  // namespace motus::teach
