#include "motus/teach/grader/answer_key.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "motus/error.hpp"
#include "motus/files.hpp"
#include "motus/teach/assignment/assignment_file.hpp"
#include "motus/teach/assignment/cases.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

constexpr const char* kSpareList = "built-in words";

// The key, with each file beside it that it opens or imports.
Submission key_with_its_files(const std::filesystem::path& path) {
  Submission key{.name = path.filename(), .program = {path.filename(), read_source(path)}};
  const std::string& source = key.program.content;
  const auto holds = [&](const std::string& text) { return source.find(text) != source.npos; };
  std::error_code ignored;
  const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename();
    const std::string stem = entry.path().stem();
    const bool is_named = entry.path().extension() == ".py"
                              ? holds("import " + stem) || holds("from " + stem + " ")
                              : holds(name + "\"") || holds(name + "'");
    if (is_named && name != key.name && entry.path().has_extension() &&
        entry.is_regular_file(ignored)) {
      key.others.push_back({name, read_file(entry.path(), kGivenFileBytes)});
    }
  }
  std::ranges::sort(key.others, {}, &PupilFile::name);
  return key;
}

// So that the file may be saved anywhere, unless the key is in the current folder.
void give_paths(Value& settings, const std::filesystem::path& key) {
  std::error_code ignored;
  const std::filesystem::path folder = std::filesystem::canonical(key, ignored).parent_path();
  if (std::filesystem::equivalent(folder, ".", ignored)) return;
  const auto complete = [&](Value& name) { name = (folder / name.get<std::string>()).string(); };
  if (settings.contains("words") && settings["words"].is_string()) complete(settings["words"]);
  if (settings.contains("files")) std::ranges::for_each(settings["files"], complete);
}

std::string bare_text(const KeyReading& reading) {
  return assignment_text(reading, [](const Remark&) { return std::string(); });
}

// Such as a check against a list that was not found.
void drop_unwritable_readings(const Value& settings, const std::string& path, Json& function) {
  Json& readings = function.at("readings");
  while (!readings.empty()) {
    try {
      parse_assignment(bare_text({settings, {{function.at("name"), {}, readings[0]}}}), path);
      return;
    } catch (const Error&) {
      readings.erase(0);
    }
  }
}

}  // namespace

KeyReader::KeyReader(std::string path) : path_(std::move(path)), key_(key_with_its_files(path_)) {}

Json KeyReader::start(const Lexicon& lexicon, double seconds) const {
  const Assignment spare{.word_file = kSpareList};
  return start_json(spare, spare.files_with_list(lexicon), key_, seconds);
}

void KeyReader::take_draft(Json draft) {
  if (draft.contains("error")) {
    const Strings parts = draft["error"];
    throw Error(Error::Kind::bad_input, parts.at(0), {key_.name, parts.at(1), parts.at(2)});
  }
  if (draft.at("outcome") != "returned") throw Error("key.does_not_run", key_.name);
  functions_ = draft.at("functions");
  reading_.settings = draft.at("settings");
  give_paths(reading_.settings, path_);
}

Assignment KeyReader::next_assignment() {
  reading_.functions.clear();
  reading_.faults.clear();
  for (Json& function : functions_) {
    drop_unwritable_readings(reading_.settings, path_, function);
    const Json& left = function.at("readings");
    reading_.functions.push_back(
        {function.at("name"), function.at("parameters"), left.empty() ? Value() : left[0]});
  }
  const auto is_unknown = [](const KeyReading::Function& one) { return one.keys.is_null(); };
  if (std::ranges::all_of(reading_.functions, is_unknown)) throw Error("key.nothing_known", path_);
  return with_cases(parse_assignment(bare_text(reading_), path_), {.thorough = true});
}

bool KeyReader::take_report(const Report& report) {
  bool is_settled = true;
  for (const Mark& mark : report.marks) {
    if (mark.passed()) continue;
    const bool gives_verdicts = mark.task->role == "verdict" || mark.task->role == "count";
    if (mark.failure && (gives_verdicts || mark.task->role == "examples")) {
      const Failure& failure = *mark.failure;
      reading_.faults.push_back(
          {failure.failed->call(), failure.expected, failure.got, failure.mistake});
      continue;
    }
    is_settled = false;
    for (Json& function : functions_) {
      if (function["name"] == mark.task->function) function["readings"].erase(0);
    }
  }
  return is_settled;
}

}  // namespace motus::teach
