#pragma once

#include <optional>
#include <string>
#include <vector>

#include "motus/controls.hpp"
#include "motus/teach/grader/answer_key.hpp"
#include "motus/teach/grader/report.hpp"

namespace motus::teach {

struct GradeOptions {
  Lexicon lexicon;                      ///< Its targets are the word list beside each file.
  std::optional<std::string> skeleton;  ///< The text of the file that the pupils were given.
  double seconds = 1;                   ///< Of processor time for one call.
  bool isolated = true;
  Strings hidden;  ///< Folders that the pupils' code must not see, wherever they are.
};

/// A report for each submission, in order; they point into `assignment`. Runs in parallel, and
/// tells `controls` of each file. Throws `Error` if Python or the sandbox cannot run.
std::vector<Report> grade(const Assignment& assignment, const std::vector<Submission>& submissions,
                          const GradeOptions& options, const Controls& controls);

/// The key's reply to one of its requests, from the sandbox. Throws `Error`.
Json ask_key(const AnswerKey& key, const Json& request, const GradeOptions& options,
             const Controls& controls);

}  // namespace motus::teach
