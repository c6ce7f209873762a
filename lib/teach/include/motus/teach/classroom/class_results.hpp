#pragma once

#include <string>
#include <vector>

#include "cli/messages.hpp"
#include "motus/teach/classroom/class_record.hpp"
#include "motus/teach/classroom/similarity.hpp"

namespace motus::tools {

/// What the teacher gets. A pupil's index is the same in each list.
struct ClassResults {
  const teach::Assignment& assignment;
  std::vector<teach::Submission> submissions;
  std::vector<std::string> left_out;  ///< The files that are no pupil's.
  std::vector<teach::Report> found;   ///< By the grader alone.
  std::vector<teach::Decision> decisions;
  std::vector<teach::Report> reports;  ///< With the decisions.
  std::vector<teach::Resemblance> resemblances;

  /// Decisions that are for no row. The workbook keeps them, in case their pupils come back.
  std::map<std::string, teach::ClassRecord::Entry> set_aside;

  /// Sets `decisions` and `reports`. The last pupils may have no decision.
  void decide(std::vector<teach::Decision> made);

  /// The pupil's name, with the file or Moodle's number where another has the same.
  std::string name(std::size_t pupil) const;

  /// Those that involve this pupil, who is `first` in each.
  std::vector<teach::Resemblance> resemblances_of(std::size_t pupil) const;

  /// The other pupils, each with a percentage.
  std::string similar_text(std::size_t pupil, Language in) const;

  /// A sentence for each set of pupils whose work is alike.
  std::vector<std::string> resemblance_lines() const;

  /// The mean, and how many pupils are to check or not graded.
  std::vector<std::string> summary_lines() const;

  /// Whether programs were run, and none had any function of the assignment.
  bool is_other_assignment() const;
};

std::vector<std::string> left_out_lines(const std::vector<std::string>& names);

std::vector<std::string> mistake_names(const teach::Report& report, Language in);

/// Empty for `graded`.
std::string status_text(teach::Status status, Language in);

}  // namespace motus::tools
