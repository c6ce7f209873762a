#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "motus/teach/documents/hand_out.hpp"
#include "teach/commands.hpp"
#include "teach/teach_options.hpp"

namespace motus::tools {
namespace {

int run_tests(const Arguments& arguments) {
  arguments.require(game_of(arguments) != Game::pendu, {"game", "motus|simple"}, {"dict"});
  const std::uint64_t seed = arguments.seed("seed").value_or(0);
  const std::string form = arguments.text("as").value_or("python");
  const teach::Assignment assignment =
      assignment_of(arguments, {load_assignment_lexicon(arguments), seed, form == "python"});
  const auto write = form == "python"    ? teach::as_python
                     : form == "doctest" ? teach::as_doctest
                     : form == "csv"     ? teach::as_csv
                                         : teach::as_json;
  print(write({assignment, seed, pupils_language(arguments)}));
  return kExitDone;
}

}  // namespace

Command tests_command() {
  return {.name = "tests",
          .summary = "tests.summary",
          .examples = "tests.examples",
          .usage = "tests.usage",
          .options = with_assignment_options(
              {{"as", "", "tests.help.as", {"doctest", "python", "csv", "json"}},
               reworded("seed", "tests.help.seed"),
               key_sandbox_option()}),
          .run = run_tests};
}

}  // namespace motus::tools
