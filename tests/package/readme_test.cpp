#include "base/limits.hpp"
#include "base/text.hpp"
#include "harness/process.hpp"
#include "harness/test.hpp"
#include "teach/samples.hpp"

BOOST_AUTO_TEST_SUITE(readme_test)

using namespace motus;
using namespace motus::test;

struct ShownCommand {
  std::string command;
  std::vector<std::string> output;  ///< Without the "..." that stand for lines left out.
};

// Every line of an `sh` block, and every "$ " line of a `console` block with the lines under it.
std::vector<ShownCommand> commands_in_readme() {
  const std::string text = read_file(source_path("README.md"), limits::kListBytes);
  std::vector<ShownCommand> shown;
  std::string_view fence;
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with("```")) {
      fence = line;
    } else if (fence == "```sh") {
      shown.push_back({std::string(line)});
    } else if (fence == "```console" && line.starts_with("$ ")) {
      shown.push_back({std::string(line.substr(2))});
    } else if (fence == "```console" && line != "...") {
      shown.back().output.emplace_back(line);
    }
  }
  return shown;
}

BOOST_AUTO_TEST_CASE(each_command_runs_and_prints_what_is_shown) {
  const Workspace workspace;
  run(workspace,
      "cp -r " + shell_word(source_path("tests/teach/submissions/motus/correct")) + " class");
  const std::string tasks = run(shell_word(source_path("dev")) + " help").out;
  const std::vector<ShownCommand> shown = commands_in_readme();
  BOOST_CHECK_GT(shown.size(), 5U);

  for (auto [command, output] : shown) {
    BOOST_TEST_INFO_SCOPE(command);
    // The programs are built already, and ./dev test is what runs this.
    if (command.starts_with("./dev run ")) command.erase(0, command.find("motus-"));
    if (command.starts_with("./dev ")) {
      CHECK_CONTAINS(tasks, "\n  " + std::string(split_on_spaces(command)[1]) + " ");
      continue;
    }
    if (!bubblewrap_runs() && contains(command, " grade ")) {
      command.insert(command.find(" grade ") + 6, " --no-sandbox");
    }
    const Outcome outcome = run(workspace, command);
    BOOST_CHECK_EQUAL(outcome.code, 0);
    for (const std::string& line : output) CHECK_CONTAINS(outcome.out, line + "\n");
  }
}

BOOST_AUTO_TEST_SUITE_END()
