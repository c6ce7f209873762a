#include "motus/teach/grader/answer_key.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "grader/verdict_role.hpp"
#include "motus/error.hpp"
#include "motus/files.hpp"
#include "motus/teach/assignment/assignment_file.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

// The files of the key's folder, and of the folders in it that `source` names.
Strings names_beside(const std::filesystem::path& folder, const std::string& source) {
  Strings names;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    if (entry.is_regular_file(ignored)) names.push_back(name);
    if (!entry.is_directory(ignored) || source.find(name) == source.npos) continue;
    for (const auto& inner : std::filesystem::directory_iterator(entry, ignored)) {
      if (inner.is_regular_file(ignored))
        names.push_back(name + "/" + inner.path().filename().string());
    }
  }
  std::ranges::sort(names);
  return names;
}

// More than it needs: the runner sees which of them it imports or opens.
std::vector<PupilFile> files_named_by(const PupilFile& key, const std::filesystem::path& folder) {
  std::vector<PupilFile> files;
  Strings left = names_beside(folder, key.content);
  std::erase(left, key.name);
  std::string text = key.content;
  for (std::size_t at = 0; at < left.size();) {
    const std::filesystem::path name = left[at++];
    const bool is_module = name.extension() == ".py";
    if (text.find((is_module ? name.stem() : name.filename()).string()) == text.npos) continue;
    files.push_back({name, read_file(folder / name, kGivenFileBytes)});
    if (is_module) text += files.back().content;
    std::erase(left, name.string());
    at = 0;
  }
  return files;
}

// For a key that has too few words of its own: runs of neighbours, which share their first letter.
Strings spare_words() {
  constexpr std::size_t kRuns = 6;
  constexpr std::size_t kRunLength = 12;
  Strings spare;
  for (int length = 3; length <= 10; ++length) {
    const std::vector<Word> words = Lexicon().targets({length});
    for (std::size_t i = 0; i < kRuns * kRunLength; ++i) {
      const std::size_t at = i / kRunLength * words.size() / kRuns + i % kRunLength * 2;
      if (at < words.size()) spare.push_back(words[at].str());
    }
  }
  return spare;
}

Case recorded_case(const std::string& function, Json details) {
  const Json shown = details.at("shown");
  details.erase("shown");
  Case item{.function = function,
            .arguments = details.at("arguments"),
            .code = shown.at("call"),
            .prints = shown.value("prints", Strings()),
            .draws = details.value("draws", 0),
            .secret = details.value("secret", ""),
            .lost = details.value("lost", false)};
  if (shown.contains("result")) item.returns.emplace(shown["result"]);
  for (const Json& turn : details.value("turns", Json::array()))
    item.turns.push_back({turn.at("typed")});
  item.details = std::move(details);
  return item;
}

}  // namespace

AnswerKey::AnswerKey(const std::string& path, std::string code)
    : key_{.program = {std::filesystem::path(path).filename(), std::move(code)}} {
  key_.others = files_named_by(key_.program, std::filesystem::absolute(path).parent_path());
}

AnswerKey::AnswerKey(const Assignment& assignment)
    : key_{.program = assignment.key.value(), .others = assignment.files} {
  for (const Task& task : assignment.tasks) {
    functions_[task.function] = {
        {"rules", task.rules}, {"inputs", task.inputs}, {"is_given", task.is_given()}};
  }
}

Json AnswerKey::start(double seconds) const {
  Assignment assignment;
  assignment.key = key_.program;
  return start_json(assignment, {}, key_, seconds_with(key_.others, seconds));
}

Json AnswerKey::request(const char* kind, const Json& more) const {
  Json json{{"do", kind}, {"spare", spare_words()}, {"functions", functions_}};
  json.update(more);
  return json;
}

Json AnswerKey::draft_request() const { return request("draft", Json::object()); }
Json AnswerKey::skeleton_request() const { return request("skeleton", Json::object()); }

Json AnswerKey::cases_request(std::optional<std::uint64_t> seed) const {
  return request("cases", {{"seed", seed ? std::to_string(*seed) : ""}});
}

Json AnswerKey::transcript_request(const std::string& target, const Strings& inputs) const {
  return request("transcript", {{"target", target}, {"typed", inputs}});
}

Json AnswerKey::verdicts_request(
    const std::vector<std::array<std::string, 2>>& guesses_and_targets) const {
  return request("verdicts", {{"pairs", guesses_and_targets}});
}

Json AnswerKey::checked(Json reply) const {
  if (reply.contains("error")) {
    Strings values = reply["error"];
    std::string code = std::exchange(values.at(0), key_.program.name);
    throw Error(Error::Kind::bad_input, std::move(code), std::move(values));
  }
  if (!reply.contains("outcome") || reply["outcome"] != "returned")
    throw Error("key.does_not_run", key_.program.name);
  return reply;
}

void add_key_cases(const Json& reply, bool thorough, Assignment& assignment) {
  constexpr std::size_t kReadableCases = 8;
  assignment.key_details = reply.at("key");
  assignment.public_files = reply.at("public_files");
  for (Task& task : assignment.tasks) {
    task.details = reply.at("tasks").at(task.function);
    name_mistakes(task.details);
    for (Json& item : task.details.at("cases")) {
      if (thorough || task.cases.size() < kReadableCases)
        task.cases.push_back(recorded_case(task.function, std::move(item)));
    }
    task.details.erase("cases");
  }
  if (!thorough) std::erase_if(assignment.tasks, [](const Task& task) { return task.is_given(); });
}

Strings key_verdicts(const Json& reply, const std::string& key_name) {
  const Json& tasks = reply.at("tasks");
  if (tasks.empty()) throw Error("key.no_verdict", key_name);
  for (const Json& task : tasks) {
    if (const auto role = verdict_role(task)) return task.at("answers").at(role->guess_at);
  }
  return tasks.front().at("answers").at(tasks.front().at("guess_at").get<std::size_t>());
}

std::vector<Remark> key_rule_notes(const Json& task, Language in) {
  const std::optional<VerdictRole> role = verdict_role(task);
  if (!role) return {};
  for (const Json& item : task.at("cases")) {
    const Value usual = role->answer(item, verdict_rules().front());
    const Value own = role->answer(item, role->rule);
    if (own == usual) continue;
    return {{"key.other_rule",
             {item.at("shown").at("call"), python_literal(own), python_literal(usual),
              translate(in, role->rule.name)}}};
  }
  return {};
}

}  // namespace motus::teach
