#pragma once

#include <optional>
#include <string>
#include <vector>

#include "motus/teach/assignment/submission.hpp"

namespace motus::teach {

/// A pupil with one piece of work: what a decision is made on. The fields are `Submission`'s.
struct Owner {
  std::optional<Label> exported;
  std::optional<Label> listed;
  bool is_member = false;
  std::string digest;
  std::string file;
  bool has_namesake = false;  ///< Then only `file` tells the two apart.

  /// Differs between any two rows of a class. Stored work holds these values.
  std::string key() const;

  /// A member's group, as its row is when there is no worksheet.
  Owner group() const;

  std::string name() const;
};

std::vector<Owner> owners_of(const std::vector<Submission>& submissions);

/// Whether `now` is the pupil that `then` was, or a member of the group that `then` was. The work
/// may differ, and either may be known with or without a worksheet.
bool is_same_pupil(const Owner& then, const Owner& now);

bool is_same_label(const Label& a, const Label& b);

}  // namespace motus::teach
