#pragma once

#include <string_view>
#include <vector>

#include "motus/teach/assignment/assignment.hpp"
#include "motus/teach/assignment/submission.hpp"

namespace motus::teach {

/// Two submissions, by their index, whose code is the same or nearly.
struct Resemblance {
  std::size_t first = 0;
  std::size_t second = 0;
  int percent = 0;  ///< At least this much of each is found in the other.
};

inline constexpr int kNearlyIdentical = 80;

/// Names, strings, comments, layout and the order of functions are ignored, and so is the code that
/// the pupils were given. A very short program is never reported. Each pair comes both ways, in the
/// order of `first`.
std::vector<Resemblance> find_resemblances(const std::vector<Submission>& submissions,
                                           const Assignment& assignment,
                                           std::string_view skeleton = {},
                                           int least_percent = kNearlyIdentical);

}  // namespace motus::teach
