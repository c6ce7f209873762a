#pragma once

#include <cstddef>
#include <vector>

#include "motus/teach/grader/report.hpp"

namespace motus::teach {

/// The pupils whose function differs from the reference in one same way.
struct Behaviour {
  const Mark* mark = nullptr;  ///< The first one's, in the reports.
  std::vector<std::size_t> pupils;
};

/// Those that the teacher may want to rule on: shared by several, in doubt, or ruled on already. By
/// function, then the commonest first.
std::vector<Behaviour> behaviours_in(const std::vector<Report>& reports);

/// What most of a class does otherwise than the key may be the key's own habit, and is to check.
void doubt_key_habits(std::vector<Report>& reports);

}  // namespace motus::teach
