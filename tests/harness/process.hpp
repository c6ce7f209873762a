#pragma once

#include <string>
#include <string_view>

#include "harness/workspace.hpp"

namespace motus::test {

struct Outcome {
  int code;  ///< 128 plus the signal, if one ended it.
  std::string out;
  std::string err;
};

/// Runs a command line with `sh` in the workspace, which is also its home. The built programs are
/// on the PATH, and the locale is C.
Outcome run(const Workspace& workspace, std::string_view command, std::string_view input = {});

/// The same in a new empty folder.
Outcome run(std::string_view command, std::string_view input = {});

/// The shell commands that make the setting of `run`.
std::string shell_setting(const Workspace& workspace);

/// `Outcome::code` from a status of `waitpid`.
int code_of(int status);

/// `text` as one word of a shell.
std::string shell_word(std::string_view text);

}  // namespace motus::test
