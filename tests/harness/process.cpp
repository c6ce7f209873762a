#include "harness/process.hpp"

#include <sys/wait.h>

#include <cstdlib>

#include "harness/test.hpp"

namespace motus::test {

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

std::string shell_setting(const Workspace& workspace) {
  return "cd " + shell_word(workspace.folder()) +
         " && unset LANG LC_MESSAGES NO_COLOR XDG_DATA_HOME && export LC_ALL=C" +
         " HOME=\"$PWD\" PATH=" + shell_word(program_path("")) + ":\"$PATH\"";
}

int code_of(int status) { return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status); }

Outcome run(const Workspace& workspace, std::string_view command, std::string_view input) {
  const Workspace streams;
  const std::string script = shell_setting(workspace) + " && (" + std::string(command) + "\n) <" +
                             shell_word(streams.write("in", input)) + " >" +
                             shell_word(streams.path("out")) + " 2>" +
                             shell_word(streams.path("err"));
  const int status = std::system(script.c_str());
  return {code_of(status), streams.read("out"), streams.read("err")};
}

Outcome run(std::string_view command, std::string_view input) {
  return run(Workspace(), command, input);
}

}  // namespace motus::test
