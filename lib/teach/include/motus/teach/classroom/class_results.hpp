#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "motus/teach/classroom/class_record.hpp"
#include "motus/teach/classroom/similarity.hpp"
#include "motus/teach/classroom/submissions.hpp"
#include "motus/teach/classroom/worksheet.hpp"

namespace motus::teach {

/// What the teacher gets. A pupil's index is the same in each list.
struct ClassResults {
  const Assignment& assignment;
  std::optional<std::string> skeleton;  ///< The text of the file that the pupils were given.
  std::optional<Worksheet> worksheet;   ///< Its participants are the first pupils, in order.
  std::vector<Submission> submissions;
  std::vector<std::string> left_out;  ///< The files that are no pupil's.
  std::vector<Report> found;          ///< By the grader alone.
  std::vector<Decision> decisions;
  std::vector<Report> reports;  ///< With the decisions.
  std::vector<Resemblance> resemblances;

  /// Decisions that are for no row. The workbook keeps them, in case their pupils come back.
  std::map<std::string, ClassRecord::Entry> set_aside;

  /// Takes the class, matches it with Moodle's worksheet if there is one, and finds the work that
  /// is alike but for `skeleton`. Throws `Error`, also for a worksheet that matches nobody.
  void open(ClassFolder folder, const std::optional<std::string>& worksheet_path);

  /// Sets `decisions` and `reports`. The last pupils may have no decision.
  void decide(std::vector<Decision> made);

  /// The pupil's name, with the file or Moodle's number where another has the same.
  std::string name(std::size_t pupil) const;

  /// Those that involve this pupil, who is `first` in each.
  std::vector<Resemblance> resemblances_of(std::size_t pupil) const;

  /// Whether programs were run, and none had any function of the assignment.
  bool is_other_assignment() const;
};

}  // namespace motus::teach
