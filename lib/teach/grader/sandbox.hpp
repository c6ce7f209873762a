#pragma once

#include <string>
#include <vector>

#include "grader/child.hpp"
#include "motus/teach/grader/grader.hpp"

namespace motus::teach {

/// Where Python programs run: under bubblewrap, with no network and no other process, seeing the
/// system's libraries, the interpreter, and an empty folder in memory that is theirs alone.
class Sandbox {
 public:
  /// Finds `python3` on the PATH and tries the sandbox. Throws `Error` if either fails. Unless
  /// `settings.isolated`, only the scratch folder is left. It has room for files of `data_bytes`.
  Sandbox(const GradeOptions& settings, std::size_t data_bytes, const std::string& runner,
          const Controls& controls);

  Launch launch(const std::string& program) const;

  /// The program `runner`, which is compiled once since it starts at least once a pupil.
  const Launch& runner() const { return runner_; }

  bool isolated() const { return !launch_.system_call_filter.empty(); }

  /// The folders of the packages that the teacher has installed.
  const std::vector<std::string>& packages() const { return packages_; }

 private:
  Launch launch_;
  Launch runner_;
  std::vector<std::string> packages_;
};

}  // namespace motus::teach
