#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "harness/process.hpp"

namespace motus::test {

/// A pupil's file, made as submissions/README.md says.
struct Sample {
  std::string name;
  std::string text;
  std::string findings;  ///< What the grader must find; empty for a correct program.
};

std::vector<Sample> samples_of(const std::string& game);
std::string sample_text(const std::string& game, const std::string& name);

bool bubblewrap_runs();

/// `motus-teach grade`, in the sandbox where there can be one. The samples do no harm without it.
std::string grade_command_line(const std::string& arguments);

/// The "submissions" of that command's JSON.
nlohmann::json graded(const Workspace& workspace, const std::string& arguments);

}  // namespace motus::test
