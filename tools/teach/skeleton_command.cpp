#include "cli/output.hpp"
#include "teach/commands.hpp"
#include "teach/teach_options.hpp"

namespace motus::tools {
namespace {

int run_skeleton(const Arguments& arguments) {
  const std::optional<teach::AnswerKey> key = reference_of(arguments).key;
  if (!key) throw Error("skeleton.no_key");
  print(reply_of(*key, key->skeleton_request(), arguments).at("text").get<std::string>());
  return kExitDone;
}

}  // namespace

Command skeleton_command() {
  return {.name = "skeleton",
          .summary = "skeleton.summary",
          .examples = "skeleton.examples",
          .usage = "skeleton.usage",
          .options = {key_option(), assignment_option(), key_sandbox_option()},
          .run = run_skeleton};
}

}  // namespace motus::tools
