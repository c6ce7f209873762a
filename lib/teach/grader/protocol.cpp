#include "motus/teach/grader/protocol.hpp"

#include <algorithm>

#include "motus/characters.hpp"
#include "motus/error.hpp"

namespace motus::teach {
namespace {

Json case_json(const Case& item) {
  Json json = item.details;
  const auto add = [&](const char* key, const auto& value) {
    if (!value.empty()) json[key] = value;
  };
  json["arguments"] = item.arguments;
  if (item.returns) json["returns"] = *item.returns;
  if (item.draws > 0) json["draws"] = item.draws;
  if (item.lost) json["lost"] = true;
  if (item.before) json["before"] = case_json(*item.before);
  if (item.variant) json["variant"] = *item.variant;
  add("code", item.code);
  add("prints", item.prints);
  add("secret", item.secret);
  add("rounds", item.rounds);
  add("mentions", item.mentions);
  add("advice", item.advice);
  for (const Turn& turn : item.turns) {
    json["turns"].push_back({{"typed", turn.typed},
                             {"refused", turn.refused},
                             {"shows", turn.shows},
                             {"topic", turn.topic}});
  }
  return json;
}

Json described(Json json, const Case& item) {
  json["call"] = item.call();
  json["circumstances"] = Json::array();
  for (Remark part : item.circumstances()) {
    part.values.insert(part.values.begin(), part.key);
    json["circumstances"].push_back(part.values);
  }
  return json;
}

Json key_task_json(const Task& task) {
  Json json = task.details;
  json.update({{"function", task.function},
               {"points", task.points},
               {"partial", task.partial},
               {"weights", task.rules},
               {"cases", Json::array()}});
  for (const Case& item : task.cases) json["cases"].push_back(described(item.details, item));
  return json;
}

Json task_json(const Assignment& assignment, const Task& task) {
  if (assignment.key) return key_task_json(task);
  const bool draws_secret = task.role == "round" && !task.takes("secret") && !task.asks_secret;
  Json json{
      {"function", task.function},
      {"role", task.role},
      {"parameters", task.parameters},
      {"points", task.points},
      {"partial", task.partial},
      {"symbols", task.display.symbols() + (task.role == "round" ? task.notation.symbols() : "")},
      {"is_grid", task.fill && task.display.is_spaced_out()},
      {"short_grid", task.short_grid},
      {"checks", task.checks},
      {"explains", task.explains},
      {"reveals", task.reveals},
      {"tells_misses", task.tells_misses && task.shows == "mask"},
      {"asks_secret", task.asks_secret},
      {"draws_secret", draws_secret},
      {"owns_words", draws_secret && !task.takes("words")},
      {"case", assignment.letter_case},
      {"length", assignment.length},
      {"word_file", assignment.word_file},
      {"score_file", task.role == "session" || task.role.find("_score") != std::string::npos
                         ? assignment.score_file
                         : ""},
      {"cases", Json::array()},
      {"table", Json::array()}};
  for (const Case& item : task.cases) json["cases"].push_back(described(case_json(item), item));
  for (const Case& item : task.table) json["table"].push_back(case_json(item));
  return json;
}

// JSON has no bytes, so each is the character of the same number.
std::string as_latin1(const std::string& bytes) {
  std::string text;
  for (const char byte : bytes) append_utf8(text, static_cast<unsigned char>(byte));
  return text;
}

Failure read_failure(const Json& mark) {
  const Json& fault = mark.at("fault");
  const std::string key = fault.at("key");
  Failure failure{.call = mark.at("call"),
                  .inputs = mark.at("inputs"),
                  .kind = key.substr(key.find('.') + 1),
                  .expected = fault.at("expected"),
                  .got = fault.at("got"),
                  .mistake = find_mistake(fault.at("mistake").get<std::string>()),
                  .cases_passed = mark.value("passed", 0),
                  .cases_run = mark.value("total", 0)};
  for (const Json& line : mark.at("lines")) {
    std::vector<Remark>& parts = failure.lines.emplace_back();
    for (const Json& part : line) parts.push_back(read_remark(part));
  }
  return failure;
}

}  // namespace

std::size_t bytes_in(const std::vector<PupilFile>& files) {
  std::size_t bytes = 0;
  for (const PupilFile& file : files) bytes += file.content.size();
  return bytes;
}

double seconds_with(const std::vector<PupilFile>& given, double seconds) {
  return seconds + 0.5 * static_cast<double>(bytes_in(given)) / kMebibyte;
}

Json suite_json(const Assignment& assignment) {
  Json json{{"length", assignment.length},       {"tries", assignment.tries},
            {"word_file", assignment.word_file}, {"constants", assignment.constants},
            {"file_end", assignment.file_end},   {"docstrings", assignment.docstrings}};
  if (assignment.key) json["key"] = assignment.key_details;
  for (const Task& task : assignment.tasks) json["tasks"].push_back(task_json(assignment, task));
  return json;
}

Json start_json(const Assignment& assignment, const std::vector<PupilFile>& given,
                const Submission& submission, double seconds) {
  Json files = Json::object();
  Strings lent;  // The key's modules that the pupil has no file in place of.
  for (const PupilFile& file : given) {
    files[file.name] = as_latin1(file.content);
    if (assignment.key && file.name.ends_with(".py")) lent.push_back(file.name);
  }
  for (const PupilFile& file : submission.others) {
    // The cases were made with the teacher's list, or with the key's data.
    const bool is_fixed = assignment.key ? files.contains(file.name) && !file.name.ends_with(".py")
                                         : file.name == assignment.word_file;
    if (!is_fixed) files[file.name] = as_latin1(file.content);
    std::erase(lent, file.name);
  }
  return {{"source", submission.program.content},
          {"files", std::move(files)},
          {"lent", lent},
          {"has_key", assignment.key.has_value()},
          {"word_file", assignment.word_file},
          {"seconds", seconds}};
}

RunnerLimits runner_limits(const Json& start) {
  std::size_t data_bytes = 0;
  for (const Json& file : start.at("files"))
    data_bytes += file.get_ref<const std::string&>().size();
  return {kPupilMemoryBytes + 20 * data_bytes, kScratchBytes + data_bytes};
}

Json skeleton_request() { return {{"skip", Json::array()}, {"facts", true}}; }

void add_skeleton(Json reply, Json& suite) {
  if (reply["facts"]["functions"].empty()) throw Error("grade.empty_skeleton");
  suite["skeleton"] = reply["facts"]["functions"];
}

std::string json_line(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Remark read_remark(const Json& json) {
  const Strings parts = json;
  return {json.at(0), {parts.begin() + 1, parts.end()}};
}

Json parse_reply(std::string_view text) {
  constexpr int kDeepest = 32;
  const auto require_shallow = [](int depth, Json::parse_event_t, Json&) {
    if (depth > kDeepest) throw Json::other_error::create(0, "too deep", nullptr);
    return true;
  };
  try {
    return Json::parse(text, require_shallow);
  } catch (const Json::exception&) {
    return {};
  }
}

Report blank_report(const Assignment& assignment, const Submission& submission) {
  Report report{.file = submission.name,
                .pupil = submission.pupil,
                .status = submission.status,
                .reasons = submission.reasons};
  if (!submission.program.name.empty()) report.files.push_back(submission.program.name);
  for (const PupilFile& file : submission.others) report.files.push_back(file.name);
  for (const Task& task : assignment.tasks) {
    if (report.status == Status::not_graded && !task.is_given()) {
      report.marks.push_back({&task, Status::not_graded});
    }
  }
  return report;
}

void read_findings(const Assignment& assignment, const Json& findings, Report& report) {
  for (std::size_t i = 0; i < assignment.tasks.size(); ++i) {
    const Json& found = findings.at("marks").at(i);
    if (assignment.tasks[i].is_given()) continue;
    Mark mark{.task = &assignment.tasks[i], .points = found.at("points").get<double>()};
    if (found.contains("fault")) mark.failure = read_failure(found);
    mark.behaviour = found.value("behaviour", "");
    if (const auto ruling = mark.task->rulings.find(mark.behaviour);
        ruling != mark.task->rulings.end() && !mark.behaviour.empty()) {
      mark.points = std::min(ruling->second, mark.task->points);
      mark.is_decided = true;
    } else if (found.contains("doubt")) {
      const Remark reason = read_remark(found.at("doubt"));
      report.status = mark.status = Status::check;
      mark.reason = reason;
      if (std::ranges::count(report.reasons, reason) == 0) report.reasons.push_back(reason);
    }
    report.marks.push_back(std::move(mark));
  }
  for (const Json& remark : findings.at("remarks")) report.remarks.push_back(read_remark(remark));
}

Report unjudged_report(const Assignment& assignment, const Submission& submission) {
  const Json mark{{"points", 0}, {"doubt", Strings{"reason.unjudged"}}};
  Report report = blank_report(assignment, submission);
  read_findings(
      assignment,
      {{"marks", std::vector<Json>(assignment.tasks.size(), mark)}, {"remarks", Json::array()}},
      report);
  return report;
}

}  // namespace motus::teach
