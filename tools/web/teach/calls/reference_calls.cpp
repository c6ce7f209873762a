// What needs no class: verdicts, transcripts, the word list and the tests to hand out.
#include "motus/files.hpp"
#include "motus/list_reader.hpp"
#include "motus/round_text.hpp"
#include "motus/teach/assignment/cases.hpp"
#include "motus/teach/documents/hand_out.hpp"
#include "motus/teach/documents/key_text.hpp"
#include "motus/teach/documents/transcript.hpp"
#include "motus/verdict.hpp"
#include "web/teach/calls/calls.hpp"
#include "web/teach/calls/classroom.hpp"

namespace motus::web {
namespace {

Json reference_verdict(const Json& request) {
  const teach::Assignment& rules = classroom().rules;
  if (rules.key) {
    return {{"text", teach::key_verdicts(key_reply(request), rules.key->name).at(0)},
            {"notes", Json::array()}};
  }
  const Word guess = Alphabet().word(request.at("guess").get<std::string>());
  const Word target = Alphabet().word(request.at("target").get<std::string>());
  const std::string text = teach::verdict_under(rules, guess, target);
  const Row row{guess, verdict(guess, target)};
  return {
      {"text", text},
      {"notes", rules.counts_copies ? explanation_lines(row, pupils_language(request), Alphabet())
                                    : teach::Strings()}};
}

Json reference_transcript(const Json& request) {
  if (classroom().rules.key) {
    const teach::Json reply = key_reply(request);
    return {{"text", reply.at("text").get<std::string>()},
            {"notes", teach::key_notes(reply, language_of(request))}};
  }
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
  teach::Assignment assignment =
      teach::with_cases(classroom().rules, {classroom().lexicon, seed, true});
  if (assignment.key) teach::add_key_cases(key_reply(request), true, assignment);
  write_file(request.at("path"), teach::as_python({assignment, seed, pupils_language(request)}));
  return Json::array();
}

Json write_skeleton(const Json& request) {
  write_file(request.at("path"), key_reply(request).at("text").get<std::string>());
  return Json::array();
}

}  // namespace

std::vector<Call> reference_calls() {
  return {{"verdict", reference_verdict},
          {"transcript", reference_transcript},
          {"read_words", read_words},
          {"tests", write_tests},
          {"skeleton", write_skeleton}};
}

}  // namespace motus::web
