#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "motus/teach/assignment/assignment_file.hpp"
#include "motus/teach/classroom/notebook.hpp"
#include "motus/teach/documents/key_text.hpp"
#include "teach/commands.hpp"
#include "teach/teach_options.hpp"

namespace motus::tools {
namespace {

int run_assignment(const Arguments& arguments) {
  arguments.refuse_with("key", {"game"});
  arguments.require(arguments.has("key"), {"key"}, {"skeleton"});
  const std::optional<teach::AnswerKey> key = reference_of(arguments).key;
  if (!key) {
    print(teach::built_in_assignment(arguments.text("game").value_or("motus")));
    return kExitDone;
  }
  const std::optional<std::string> starter = arguments.text("skeleton");
  const std::string skeleton = starter ? teach::read_code(*starter) : "";
  const teach::Json draft = reply_of(*key, key->draft_request(), arguments);
  print(key_assignment_text(*key, draft, skeleton, pupils_language(arguments)));
  for (const std::string& line : teach::key_notes(draft, language())) note(line);
  return kExitDone;
}

}  // namespace

Command assignment_command() {
  return {.name = "assignment",
          .summary = "assignment.summary",
          .examples = "assignment.examples",
          .usage = "assignment.usage",
          .options = {key_option(),
                      {"skeleton", "FILE", "assignment.help.skeleton"},
                      option_named("game"),
                      key_sandbox_option()},
          .run = run_assignment};
}

}  // namespace motus::tools
