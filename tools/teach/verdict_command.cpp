#include <algorithm>

#include "cli/line_input.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "motus/round_text.hpp"
#include "motus/text.hpp"
#include "teach/commands.hpp"
#include "teach/teach_options.hpp"

namespace motus::tools {
namespace {

void print_verdict(const std::vector<std::string_view>& pair, const Arguments& arguments) {
  if (pair.size() != 2) {
    throw Error("teach.verdict.not_a_pair", shorten(join({pair.begin(), pair.end()}, " ")));
  }
  const Alphabet alphabet = alphabet_of(arguments, join({pair.begin(), pair.end()}, " "));
  const Word guess = alphabet.word(pair[0]);
  const Word target = alphabet.word(pair[1]);
  if (guess.size() != target.size()) {
    throw Error("verdict.lengths_differ", alphabet.spell(guess), alphabet.spell(target));
  }
  const Row row{guess, verdict(guess, target)};
  print_line(tiles(row, alphabet));
  if (!arguments.has("explain")) return;
  for (const std::string& line : explanation_lines(row, pupils_language(arguments), alphabet)) {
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
  const std::vector<std::string>& words = arguments.operands;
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
          .options = {{"explain", "", "teach.verdict.help.explain"}, option_named("alphabet")},
          .takes_operands = true,
          .run = run_verdict};
}

}  // namespace motus::tools
