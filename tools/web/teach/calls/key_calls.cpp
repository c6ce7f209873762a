// What is asked of a key. The page runs the job, and passes the reply to the call that wants it.
#include <array>
#include <optional>
#include <stdexcept>

#include "motus/teach/assignment/assignment_file.hpp"
#include "motus/teach/classroom/notebook.hpp"
#include "motus/teach/documents/key_text.hpp"
#include "motus/teach/grader/answer_key.hpp"
#include "motus/teach/grader/python_code.hpp"
#include "web/teach/calls/calls.hpp"
#include "web/teach/calls/classroom.hpp"

namespace motus::web {
namespace {

std::optional<teach::AnswerKey> new_key;

Json key_job_json(const teach::AnswerKey& key, const teach::Json& request) {
  Json job = job_json("", key.start(kCallSeconds));
  job["loadSeconds"] = teach::kKeyReadingSeconds;
  return {{"job", job},
          {"program", teach::page_key_runner_program()},
          {"request", teach::json_line(request)}};
}

Json key_start(const Json& request) {
  enter("assignment");
  const std::string path = request.at("name");
  const teach::AnswerKey& key = new_key.emplace(path, teach::read_code(path));
  return key_job_json(key, key.draft_request());
}

Json key_draft(const Json& request) {
  if (!new_key) throw std::logic_error("no key is open");
  const teach::Json draft =
      new_key->checked(teach::parse_reply(request.at("reply").get<std::string>()));
  return {{"text", teach::key_assignment_text(*new_key, draft, "", pupils_language(request))},
          {"notes", teach::key_notes(draft, language_of(request))}};
}

// For the call that the request names; null if that needs no key.
Json key_job(const Json& request) {
  if (!classroom().rules.key) return {};
  const teach::AnswerKey key(classroom().assignment);
  const std::string call = request.at("call");
  if (call == "judging") return key_job_json(key, key.cases_request(std::nullopt));
  if (call == "tests")
    return key_job_json(key, key.cases_request(request.at("seed").get<std::uint64_t>()));
  if (call == "skeleton") return key_job_json(key, key.skeleton_request());
  if (call == "transcript")
    return key_job_json(key, key.transcript_request(request.at("target"), request.at("inputs")));
  if (call != "verdict") return {};
  const std::array<std::string, 2> pair{request.at("guess").get<std::string>(),
                                        request.at("target").get<std::string>()};
  return key_job_json(key, key.verdicts_request({pair}));
}

Json set_points(const Json& request) {
  std::string text = classroom().rules.source;
  for (const Json& function : request.at("functions"))
    text = teach::with_points(text, function.at("name"), function.at("points"));
  return text;
}

Json set_ruling(const Json& request) {
  const Json& points = request.at("points");
  return teach::with_ruling(classroom().rules.source, request.at("function"),
                            request.at("behaviour"),
                            points.is_null() ? std::nullopt : std::optional(points.get<double>()));
}

}  // namespace

teach::Json key_reply(const Json& request) {
  return teach::AnswerKey(classroom().assignment)
      .checked(teach::parse_reply(request.at("reply").get<std::string>()));
}

std::vector<Call> key_calls() {
  return {{"key_start", key_start},
          {"key_draft", key_draft},
          {"key_job", key_job},
          {"set_points", set_points},
          {"set_ruling", set_ruling}};
}

}  // namespace motus::web
