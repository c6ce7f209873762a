#include "cli/program.hpp"
#include "teach/commands.hpp"

int main(int argc, char** argv) {
  using namespace motus::tools;
  const Command program{
      .name = "motus-teach",
      .summary = "teach.summary",
      .examples = "teach.examples",
      .usage = "teach.usage",
      .subcommands = {verdict_command(), transcript_command(), words_command(), tests_command(),
                      grade_command(), assignment_command(), skeleton_command()},
  };
  return run_program(program, argc, argv);
}
