#include <algorithm>

#include "common/arguments.hpp"
#include "common/line_input.hpp"
#include "common/messages.hpp"
#include "common/output.hpp"
#include "common/terminal.hpp"
#include "support/text.hpp"
#include "teach/commands.hpp"

namespace motus::tools {
namespace {

void print_verdict(std::string_view guess_text, std::string_view target_text) {
  const Word guess(guess_text);
  print_line(tiles({guess, verdict(guess, Word(target_text))}));
}

int run_verdict(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands();
  if (!words.empty()) {
    if (words.size() != 2) throw Error("teach.verdict.not_a_pair", shorten(join(words, " ")));
    print_verdict(words[0], words[1]);
    return kExitDone;
  }
  while (const std::optional<std::string> line = read_line()) {
    const std::vector<std::string_view> pair = split_on_spaces(*line);
    if (pair.empty()) continue;
    if (pair.size() != 2) throw Error("teach.verdict.not_a_pair", shorten(*line));
    print_verdict(pair[0], pair[1]);
  }
  return kExitDone;
}

}  // namespace

Command verdict_command() {
  return {.name = "verdict",
          .summary = "teach.verdict.summary",
          .examples = "teach.verdict.examples",
          .usage = "teach.verdict.usage",
          .takes_operands = true,
          .run = run_verdict};
}

}  // namespace motus::tools
