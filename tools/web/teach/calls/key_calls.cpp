// The steps of a `KeyReader`. The page runs Python between them.
#include <memory>
#include <stdexcept>

#include "motus/teach/documents/key_text.hpp"
#include "motus/teach/grader/answer_key.hpp"
#include "motus/teach/grader/python_code.hpp"
#include "web/teach/calls/calls.hpp"
#include "web/teach/calls/classroom.hpp"

namespace motus::web {
namespace {

struct OpenKey {
  teach::KeyReader reader;
  teach::Assignment assignment;
};

std::unique_ptr<OpenKey> open_key;

OpenKey& current_key() {
  if (!open_key) throw std::logic_error("no key is open");
  return *open_key;
}

Json next_trial() {
  auto& [reader, assignment] = current_key();
  assignment = reader.next_assignment();
  const std::vector<teach::PupilFile> given = assignment.files_with_list(Lexicon());
  const teach::Json start =
      teach::start_json(assignment, given, reader.key(), teach::seconds_with(given, kCallSeconds));
  return {{"judging", judging_json(teach::suite_json(assignment))},
          {"job", job_json(reader.key().program.name, start)}};
}

Json key_start(const Json& request) {
  enter("assignment");
  open_key = std::make_unique<OpenKey>(OpenKey{teach::KeyReader(request.at("name"))});
  Json job = job_json("", open_key->reader.start(Lexicon(), kCallSeconds));
  job["loadSeconds"] = teach::kKeyReadingSeconds;
  return {{"job", job}, {"program", teach::page_key_reader_program()}};
}

Json key_draft(const Json& request) {
  current_key().reader.take_draft(teach::parse_reply(request.at("reply").get<std::string>()));
  return next_trial();
}

Json key_findings(const Json& request) {
  auto& [reader, assignment] = current_key();
  if (!reader.take_report(report_of(assignment, reader.key(), request.at("findings"))))
    return next_trial();
  return {{"text", teach::key_assignment_text(reader.reading(), pupils_language(request))},
          {"notes", teach::key_notes(reader.reading(), language_of(request))}};
}

}  // namespace

std::vector<Call> key_calls() {
  return {{"key_start", key_start}, {"key_draft", key_draft}, {"key_findings", key_findings}};
}

}  // namespace motus::web
