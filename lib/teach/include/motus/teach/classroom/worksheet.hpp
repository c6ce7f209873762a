#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/messages.hpp"
#include "motus/teach/assignment/submission.hpp"

namespace motus::teach {

/// Moodle's offline grading worksheet, in French or English, as downloaded or as a spreadsheet
/// saved it again.
class Worksheet {
 public:
  struct Participant {
    std::string number;
    std::string name;  ///< The identifier, where marking is anonymous.
    std::string group;
    std::string grade;  ///< As Moodle already has it.
    double maximum = 0;
    bool is_locked = false;
    std::size_t row = 0;
  };

  /// Throws `Error`, which names `name`.
  Worksheet(const std::string& name, std::string bytes);

  const std::vector<Participant>& participants() const { return participants_; }

  /// A share of the maximum, from 0 to 1, written as this worksheet writes numbers.
  std::string grade_text(const Participant& participant, double share) const;

  bool has_grade(const Participant& participant, double share) const;
  void enter_grade(const Participant& participant, double share);

  bool has_comment(const Participant& participant) const;

  /// Adds plain text after what the cell has, unless it has that already. False if there is no
  /// column for comments.
  bool add_comment(const Participant& participant, std::string_view comment);

  /// In UTF-8 with commas, as Moodle imports it by default, and with the grades' dates in English.
  /// Other cells are as they were read.
  std::string str() const;

 private:
  std::vector<std::vector<std::string>> rows_;  ///< The headings first.
  std::vector<Participant> participants_;
  std::size_t grade_column_ = 0;
  std::optional<std::size_t> comment_column_;
  Language language_ = Language::english;
};

/// A submission for each participant, in the worksheet's order: the pupil's own, the group's, or
/// one that is not graded. Those that are nobody's come last.
std::vector<Submission> match_participants(const Worksheet& worksheet,
                                           const std::vector<Submission>& submissions);

}  // namespace motus::teach
