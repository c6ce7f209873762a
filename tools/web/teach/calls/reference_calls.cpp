// What needs no class: verdicts, transcripts and the tests to hand out.
#include "game/tile_wording.hpp"
#include "motus/files.hpp"
#include "motus/teach/assignment/cases.hpp"
#include "motus/teach/documents/hand_out.hpp"
#include "motus/teach/documents/transcript.hpp"
#include "motus/verdict.hpp"
#include "web/teach/calls/calls.hpp"
#include "web/teach/calls/classroom.hpp"

namespace motus::web {
namespace {

Json reference_verdict(const Json& request) {
  const Word guess(request.at("guess").get<std::string>());
  const Row row{guess, verdict(guess, Word(request.at("target").get<std::string>()))};
  return {{"text", to_letters(row.guess, row.verdict, Alphabet())},
          {"notes", explanation_lines(row, pupils_language(request), Alphabet())}};
}

Json reference_transcript(const Json& request) {
  const teach::Strings inputs = request.at("inputs");
  tools::ScriptedConsole console(pupils_language(request), inputs);
  const bool finished = tools::play_assignment(classroom().rules, classroom().lexicon,
                                               request.at("target"), inputs, console);
  return {{"text", console.transcript()},
          {"notes", tools::transcript_notes(console, inputs, finished)}};
}

Json write_tests(const Json& request) {
  const std::uint64_t seed = request.at("seed");
  const teach::Assignment assignment =
      teach::with_cases(classroom().rules, {classroom().lexicon, seed, true});
  write_file(request.at("path"), tools::as_python({assignment, seed, pupils_language(request)}));
  return Json::array();
}

}  // namespace

std::vector<Call> reference_calls() {
  return {{"verdict", worded<reference_verdict>},
          {"transcript", worded<reference_transcript>},
          {"tests", worded<write_tests>}};
}

}  // namespace motus::web
