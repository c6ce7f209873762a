#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/progress.hpp"
#include "teach/assignment.hpp"
#include "teach/mistakes.hpp"
#include "teach/submissions.hpp"

namespace motus::teach {

/// The first case that a function failed.
struct Failure {
  const Case* failed = nullptr;  ///< In the assignment.
  std::string kind;              ///< As python/judge.py names it.
  std::string detail;
  std::string expected;
  std::string got;
  const Mistake* mistake = nullptr;
};

struct Mark {
  const Task* task = nullptr;
  std::optional<Failure> failure;

  int points() const { return failure ? 0 : task->points; }
};

/// Unscored. `key` is in the tools' catalogue.
struct Remark {
  std::string_view key;
  Strings values;
};

struct Report {
  std::string file;
  std::vector<Mark> marks;  ///< One for each function that has points.
  std::vector<Remark> remarks;
  std::optional<Error> unreadable;

  int points() const;
};

struct GradeOptions {
  Lexicon lexicon;                      ///< Its targets are the word list beside each file.
  std::optional<std::string> skeleton;  ///< The text of the file that the pupils were given.
  double seconds = 1;                   ///< Of processor time for one call.
  bool isolated = true;
  Strings hidden;  ///< Folders that the pupils' code must not see, wherever they are.
};

/// A report for each submission, in order; they point into `assignment`. Runs in parallel, and
/// tells `progress` of each file. Throws `Error` if Python or the sandbox cannot run.
std::vector<Report> grade(const Assignment& assignment, const std::vector<Submission>& submissions,
                          const GradeOptions& options, const Progress& progress = {});

}  // namespace motus::teach
