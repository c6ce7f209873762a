#include <cstdlib>

#include "cli/interrupt.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "motus/teach/assignment/assignment_file.hpp"
#include "motus/teach/documents/key_text.hpp"
#include "motus/teach/grader/grader.hpp"
#include "teach/commands.hpp"
#include "teach/teach_options.hpp"

namespace motus::tools {
namespace {

int run_assignment(const Arguments& arguments) {
  arguments.refuse_with("key", {"game"});
  arguments.require(arguments.has("key"), {"key"}, {"no-sandbox"});
  const std::optional<std::string> key = arguments.text("key");
  if (!key) {
    print(teach::built_in_assignment(arguments.text("game").value_or("motus")));
    return kExitDone;
  }
  teach::GradeOptions options{.isolated = !arguments.has("no-sandbox")};
  if (const char* home = std::getenv("HOME")) options.hidden.emplace_back(home);
  const InterruptGuard interrupt;
  const teach::KeyReading reading =
      teach::read_key(*key, options, {.stop = &InterruptGuard::flag()});
  print(key_assignment_text(reading, pupils_language(arguments)));
  for (const std::string& line : key_notes(reading, language())) note(line);
  return kExitDone;
}

}  // namespace

Command assignment_command() {
  return {.name = "assignment",
          .summary = "assignment.summary",
          .examples = "assignment.examples",
          .usage = "assignment.usage",
          .options = {{"key", "FILE", "assignment.help.key"},
                      option_named("game"),
                      {"no-sandbox", "", "assignment.help.no_sandbox"}},
          .run = run_assignment};
}

}  // namespace motus::tools
