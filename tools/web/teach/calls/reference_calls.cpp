// What needs no class: verdicts, transcripts, the word list and the tests to hand out.
#include "motus/files.hpp"
#include "motus/list_reader.hpp"
#include "motus/round_text.hpp"
#include "motus/teach/assignment/cases.hpp"
#include "motus/teach/documents/hand_out.hpp"
#include "motus/teach/documents/transcript.hpp"
#include "motus/verdict.hpp"
#include "web/teach/calls/calls.hpp"
#include "web/teach/calls/classroom.hpp"

namespace motus::web {
namespace {

Json reference_verdict(const Json& request) {
  const Word guess = Alphabet().word(request.at("guess").get<std::string>());
  const Row row{guess, verdict(guess, Alphabet().word(request.at("target").get<std::string>()))};
  return {{"text", to_letters(row.guess, row.verdict, Alphabet())},
          {"notes", explanation_lines(row, pupils_language(request), Alphabet())}};
}

Json reference_transcript(const Json& request) {
  const teach::Strings inputs = request.at("inputs");
  ScriptedConsole console(pupils_language(request), inputs);
  const bool finished = teach::play_assignment(classroom().rules, classroom().lexicon,
                                               request.at("target"), inputs, console);
  return {{"text", console.transcript()},
          {"notes", teach::transcript_notes(console, inputs, finished, language_of(request))}};
}

// A word a line, or the reader's question.
Json read_words(const Json& request) {
  ListOptions options{.column = request.value("column", ""),
                      .encoding = request.value("encoding", ""),
                      .weights_column = "none"};
  if (request.contains("alphabet"))
    options.alphabet = Alphabet::named(request.value("alphabet", ""));
  if (request.contains("firstLine")) options.is_doubtful_title = request.at("firstLine") == "title";
  const ListReading reading =
      parse_list(read_file(request.at("path"), limits::kListBytes), request.at("name"), options);
  const std::vector<Word>& words = reading.drawn.empty() ? reading.list.words : reading.drawn;
  return join(reading.alphabet.spell(words), "\n") + "\n";
}

Json write_tests(const Json& request) {
  const std::uint64_t seed = request.at("seed");
  const teach::Assignment assignment =
      teach::with_cases(classroom().rules, {classroom().lexicon, seed, true});
  write_file(request.at("path"), teach::as_python({assignment, seed, pupils_language(request)}));
  return Json::array();
}

}  // namespace

std::vector<Call> reference_calls() {
  return {{"verdict", reference_verdict},
          {"transcript", reference_transcript},
          {"read_words", read_words},
          {"tests", write_tests}};
}

}  // namespace motus::web
