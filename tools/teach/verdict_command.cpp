#include <algorithm>

#include "common/line_input.hpp"
#include "common/messages.hpp"
#include "common/output.hpp"
#include "common/terminal.hpp"
#include "game/tile_wording.hpp"
#include "support/text.hpp"
#include "teach/commands.hpp"
#include "teach/teach_options.hpp"

namespace motus::tools {
namespace {

void print_verdict(const std::vector<std::string_view>& pair, const Arguments& arguments) {
  if (pair.size() != 2) {
    throw Error("teach.verdict.not_a_pair", shorten(join({pair.begin(), pair.end()}, " ")));
  }
  const Word guess(pair[0]);
  const Row row{guess, verdict(guess, Word(pair[1]))};
  print_line(tiles(row));
  if (!arguments.has("explain")) return;
  for (const std::string& line : explanation_lines(row, pupils_language(arguments))) {
    print_line("  " + line);
  }
}

void print_verdicts_of_input(const Arguments& arguments) {
  int number = 0;
  while (std::optional<std::string> line = read_line()) {
    ++number;
    // Two columns saved from a spreadsheet are a pair too.
    std::ranges::replace_if(*line, [](char c) { return c == ',' || c == ';' || c == '"'; }, ' ');
    const std::vector<std::string_view> pair = split_on_spaces(*line);
    try {
      if (!pair.empty()) print_verdict(pair, arguments);
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::bad_input) throw;
      throw Error("teach.verdict.on_line", number, describe(error));
    }
  }
}

int run_verdict(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands();
  if (words.empty()) {
    print_verdicts_of_input(arguments);
  } else {
    print_verdict({words.begin(), words.end()}, arguments);
  }
  return kExitDone;
}

}  // namespace

Command verdict_command() {
  return {.name = "verdict",
          .summary = "teach.verdict.summary",
          .examples = "teach.verdict.examples",
          .usage = "teach.verdict.usage",
          .options = {{"explain", "", "teach.verdict.help.explain"}},
          .takes_operands = true,
          .run = run_verdict};
}

}  // namespace motus::tools
