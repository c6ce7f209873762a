#include "cli/line_input.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "motus/dialogue.hpp"
#include "motus/teach/documents/key_text.hpp"
#include "motus/teach/documents/transcript.hpp"
#include "motus/text.hpp"
#include "teach/commands.hpp"
#include "teach/teach_options.hpp"

namespace motus::tools {
namespace {

std::vector<std::string> scripted_inputs(const Arguments& arguments) {
  constexpr std::size_t kMostInputs = 10'000;
  std::vector<std::string> inputs = arguments.operands;
  if (!inputs.empty()) return inputs;
  while (std::optional<std::string> line = read_line()) {
    if (inputs.size() == kMostInputs) throw Error("teach.transcript.too_long", kMostInputs);
    inputs.push_back(std::move(*line));
  }
  return inputs;
}

// Returns whether the round came to its end.
bool play_script(const Arguments& arguments, const Lexicon& lexicon, const std::string& target,
                 const std::vector<std::string>& inputs, Console& console) {
  const std::optional<int> tries = arguments.integer("tries");
  const auto alphabet = [&] { return alphabet_of(arguments, target + " " + join(inputs, " ")); };
  if (game_of(arguments) == Game::simple) {
    SimpleRound round(target, arguments.has("carry"), tries, alphabet());
    converse(round, console);
    return round.over();
  }
  if (game_of(arguments) == Game::pendu) {
    HangmanRound round(target, tries.value_or(kHangmanMisses), alphabet());
    converse(round, console);
    return round.over();
  }
  MotusRound round(lexicon,
                   {rules_of(arguments), tries.value_or(kDefaultTries), hard_mode_of(arguments)},
                   lexicon.alphabet().word(target));
  converse(round, console);
  if (round.over()) say_score(round, round.score(), console);
  return round.over();
}

int print_key_transcript(const teach::AnswerKey& key, const Arguments& arguments) {
  arguments.refuse_with(arguments.has("key") ? "key" : "assignment",
                        {"game", "rules", "tries", "carry", "for", "hard", "ultra-hard", "dict",
                         "targets", "guesses", "all-targets", "column"});
  const teach::Json reply = reply_of(
      key,
      key.transcript_request(arguments.text("target").value_or(""), scripted_inputs(arguments)),
      arguments);
  print(reply.at("text").get<std::string>());
  for (const std::string& line : teach::key_notes(reply, language())) note(line);
  return kExitDone;
}

int run_transcript(const Arguments& arguments) {
  const Reference reference = reference_of(arguments);
  if (reference.key) return print_key_transcript(*reference.key, arguments);
  const Game game = game_of(arguments);
  arguments.require(game == Game::motus, {"game", "motus"},
                    {"for", "rules", "dict", "targets", "guesses", "all-targets", "column"});
  if (hard_mode_of(arguments) != HardMode::off)
    arguments.refuse_with("assignment", {"hard", "ultra-hard"});
  arguments.refuse_with("assignment", {"game", "rules", "tries", "carry"});
  arguments.require(game == Game::simple, {"game", "simple"}, {"carry"});
  const std::optional<std::string> target = arguments.text("target");
  if (!target) throw Error("teach.transcript.no_target");

  const Lexicon lexicon = game != Game::motus           ? Lexicon()
                          : arguments.has("assignment") ? load_assignment_lexicon(arguments)
                                                        : lexicon_of(arguments);
  const std::vector<std::string> inputs = scripted_inputs(arguments);
  ScriptedConsole console(pupils_language(arguments), inputs);
  const bool finished =
      reference.assignment
          ? play_assignment(*reference.assignment, lexicon, *target, inputs, console)
          : play_script(arguments, lexicon, *target, inputs, console);
  print(console.transcript());
  for (const std::string& line : teach::transcript_notes(console, inputs, finished, language()))
    note(line);
  return kExitDone;
}

}  // namespace

Command transcript_command() {
  return {.name = "transcript",
          .summary = "teach.transcript.summary",
          .examples = "teach.transcript.examples",
          .usage = "teach.transcript.usage",
          .options = with_lists(with_hard_modes(
              with_options({{"target", "WORD", "teach.transcript.help.target"},
                            assignment_option(),
                            key_option(),
                            key_sandbox_option(),
                            for_wordle_option(),
                            {"carry", "", "teach.transcript.help.carry", {}, OptionGroup::rules}},
                           {"game", "rules", "tries"}))),
          .takes_operands = true,
          .run = run_transcript};
}

}  // namespace motus::tools
