#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "motus/teach/assignment/assignment.hpp"

namespace motus::teach {

struct CaseOptions {
  Lexicon lexicon;  ///< For an assignment that has no list of its own.

  /// Nothing for the cases of grading, which are not those of any handed-out tests.
  std::optional<std::uint64_t> seed;

  /// For the judge: hundreds of cases, the given functions, the cases that only advise, and the
  /// tables of the stand-ins. Without it, a few that people can read.
  bool thorough = false;
};

/// One that has a key is left as it is: see grader/answer_key.hpp.
Assignment with_cases(Assignment assignment, const CaseOptions& options);

/// The letter cases in which the assignment's functions are tried; the first is the usual one.
std::vector<Spelling> spellings_of(const Assignment& assignment);

}  // namespace motus::teach
