#include <algorithm>
#include <array>
#include <functional>

#include "cli/line_input.hpp"
#include "cli/messages.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "motus/round_text.hpp"
#include "motus/teach/documents/transcript.hpp"
#include "motus/text.hpp"
#include "teach/commands.hpp"
#include "teach/teach_options.hpp"

namespace motus::tools {
namespace {

using Pair = std::vector<std::string_view>;

void print_verdict(const Pair& pair, const Arguments& arguments) {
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

// The operands, or else each line of the input.
void for_each_pair(const Arguments& arguments, const std::function<void(const Pair&)>& take) {
  const auto take_pair = [&](const Pair& pair) {
    if (pair.size() != 2)
      throw Error("teach.verdict.not_a_pair", shorten(join({pair.begin(), pair.end()}, " ")));
    take(pair);
  };
  if (!arguments.operands.empty()) {
    take_pair({arguments.operands.begin(), arguments.operands.end()});
    return;
  }
  int number = 0;
  while (std::optional<std::string> line = read_line()) {
    ++number;
    // Two columns saved from a spreadsheet are a pair too.
    std::ranges::replace_if(*line, [](char c) { return c == ',' || c == ';' || c == '"'; }, ' ');
    const std::vector<std::string_view> pair = split_on_spaces(*line);
    try {
      if (!pair.empty()) take_pair(pair);
    } catch (const Error& error) {
      if (error.kind() != Error::Kind::bad_input) throw;
      throw Error("teach.verdict.on_line", number, describe(error));
    }
  }
}

void print_key_verdicts(const teach::AnswerKey& key, const Arguments& arguments) {
  arguments.refuse_with(arguments.has("key") ? "key" : "assignment", {"explain", "alphabet"});
  std::vector<std::array<std::string, 2>> pairs;
  for_each_pair(arguments, [&](const Pair& pair) {
    pairs.push_back({std::string(pair[0]), std::string(pair[1])});
  });
  const teach::Json reply = reply_of(key, key.verdicts_request(pairs), arguments);
  for (const std::string& text : teach::key_verdicts(reply, key.program().name)) print_line(text);
}

int run_verdict(const Arguments& arguments) {
  const Reference reference = reference_of(arguments);
  if (reference.key) {
    print_key_verdicts(*reference.key, arguments);
  } else if (reference.assignment) {
    const teach::Assignment& assignment = *reference.assignment;
    arguments.refuse_with("assignment", {"explain", "alphabet"});
    for_each_pair(arguments, [&](const Pair& pair) {
      print_line(verdict_under(assignment, Word(pair[0]), Word(pair[1])));
    });
  } else {
    for_each_pair(arguments, [&](const Pair& pair) { print_verdict(pair, arguments); });
  }
  return kExitDone;
}

}  // namespace

Command verdict_command() {
  return {.name = "verdict",
          .summary = "teach.verdict.summary",
          .examples = "teach.verdict.examples",
          .usage = "teach.verdict.usage",
          .options = {{"explain", "", "teach.verdict.help.explain"},
                      option_named("alphabet"),
                      key_option(),
                      assignment_option(),
                      key_sandbox_option()},
          .takes_operands = true,
          .run = run_verdict};
}

}  // namespace motus::tools
