#pragma once

#include <string>
#include <vector>

#include "grader/child.hpp"

namespace motus::teach {

/// Where Python programs run: under bubblewrap, with no network and no other process, seeing the
/// system's libraries, the interpreter, and an empty folder in memory that is theirs alone.
class Sandbox {
 public:
  struct Settings {
    bool isolated = true;             ///< Without this, only the scratch folder is left.
    std::vector<std::string> hidden;  ///< Masked even if they lie among the system's folders.
    std::size_t data_bytes = 0;       ///< Room for the files that are put in the folder.
  };

  /// Finds `python3` on the PATH and tries the sandbox. Throws `Error` if either fails.
  Sandbox(const Settings& settings, const std::string& runner, const Controls& controls);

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
