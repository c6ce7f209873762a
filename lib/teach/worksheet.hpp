#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "motus/messages.hpp"
#include "teach/submission.hpp"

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

  /// `comment` is plain text. It goes in only if there is a column for it, and its cell is empty.
  void fill(const Participant& participant, double share, std::string_view comment);

  /// In UTF-8 with commas, as Moodle imports it by default. Other cells are as they were read.
  std::string str() const;

 private:
  std::vector<std::vector<std::string>> rows_;  ///< The headings first.
  std::vector<Participant> participants_;
  std::size_t grade_column_ = 0;
  std::optional<std::size_t> comment_column_;
  Language language_ = Language::english;
};

/// A submission for each participant, with Moodle's name and number: the pupil's own, the group's,
/// or one that is not graded. Those that are nobody's come last, without a number.
std::vector<Submission> match_participants(const Worksheet& worksheet,
                                           const std::vector<Submission>& submissions);

/// Reads the worksheet at `path`, and matches the submissions of `class_name` with it. Throws
/// `Error`, and changes nothing, if none matches.
Worksheet load_worksheet(const std::string& path, const std::string& class_name,
                         std::vector<Submission>& submissions);

}  // namespace motus::teach
