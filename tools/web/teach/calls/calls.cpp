#include "web/teach/calls/calls.hpp"

#include "motus/teach/grader/python_code.hpp"

namespace motus::web {
namespace {

Json runner_program(const Json& /*request*/) { return teach::page_runner_program(); }

}  // namespace

Json job_json(const std::string& file, teach::Json start) {
  const teach::RunnerLimits most = teach::runner_limits(start);
  const double seconds = start.at("seconds");
  start["packages"] = teach::Json::array();
  return {{"file", file},
          {"start", teach::json_line(start)},
          {"limits", {{"memoryBytes", most.memory_bytes}, {"fileBytes", most.file_bytes}}},
          {"callSeconds", teach::kCallMargin * seconds},
          {"loadSeconds", teach::kLoadMargin * seconds},
          {"replyBytes", teach::kExchangeBytes}};
}

Json judging_json(const teach::Json& suite) {
  return {{"program", teach::page_judge_program()},
          {"suite", teach::json_line(suite)},
          {"seconds", teach::kJudgeSeconds}};
}

teach::Report report_of(const teach::Assignment& assignment, const teach::Submission& submission,
                        const Json& findings) {
  try {
    teach::Report report = teach::blank_report(assignment, submission);
    teach::read_findings(assignment, teach::parse_reply(findings.get<std::string>()), report);
    return report;
  } catch (const std::exception&) {
    return teach::unjudged_report(assignment, submission);
  }
}

std::vector<Call> calls() {
  std::vector<Call> all{{"runner_program", runner_program}};
  for (const std::vector<Call>& more : {class_calls(), key_calls(), reference_calls()}) {
    all.insert(all.end(), more.begin(), more.end());
  }
  return all;
}

}  // namespace motus::web
