#include "web/teach/calls/classroom.hpp"

#include <filesystem>
#include <memory>
#include <stdexcept>

#include "motus/files.hpp"
#include "motus/list_reader.hpp"
#include "motus/options.hpp"
#include "motus/position.hpp"
#include "motus/teach/assignment/assignment_file.hpp"
#include "motus/teach/assignment/cases.hpp"
#include "motus/teach/classroom/class_files.hpp"
#include "motus/teach/classroom/notebook.hpp"
#include "motus/teach/classroom/provided.hpp"
#include "motus/teach/classroom/record_json.hpp"
#include "motus/teach/classroom/submissions.hpp"
#include "motus/teach/grader/answer_key.hpp"
#include "motus/teach/grader/python_code.hpp"
#include "web/teach/calls/calls.hpp"
#include "web/teach/calls/released_decisions.hpp"

namespace motus::web {
namespace {

constexpr const char* kInputs = "/in";

std::unique_ptr<Classroom> open_one;

// Enters the folder of this kind, if the request names a file in it.
std::optional<std::string> input(const Json& request, const std::string& kind) {
  if (!request.contains(kind)) return std::nullopt;
  enter(kind);
  const std::string name = request.at(kind);
  return name == "-" ? "./-" : name;
}

std::string digest_of_files(const std::vector<teach::PupilFile>& files) {
  std::string digests;
  for (const auto& [name, content] : files) digests += digest_of(name) + digest_of(content);
  return digest_of(digests);
}

}  // namespace

Classroom::Classroom(const Json& request) {
  read_assignment(request);
  if (const auto path = input(request, "skeleton")) results.skeleton = teach::read_code(*path);
  give_provided_functions(results.skeleton.value_or(""), rules);
  give_provided_functions(results.skeleton.value_or(""), assignment);
  read_class(request);
  name_runs();
  place_decisions(request);
  for (const teach::Submission& submission : results.submissions) {
    results.found.push_back(teach::blank_report(assignment, submission));
    is_pending.push_back(submission.status != teach::Status::not_graded);
  }
}

void Classroom::read_assignment(const Json& request) {
  const std::optional<std::string> own = input(request, "assignment");
  const std::string game = request.value("game", "");
  rules = teach::choose_assignment(own, game, request.contains("words"));
  if (const auto path = input(request, "words")) {
    // The page asked its questions when the list was chosen.
    ListReading reading = read_list(
        *path,
        {.alphabet = Alphabet::named("fr"), .weights_column = "none", .is_doubtful_title = false});
    list_note = short_account(*path, reading.account, language_of(request));
    lexicon = lexicon_of(std::move(reading));
    if (!own && game == "motus") require_length(lexicon, default_length(Rules::motus));
  }
  // The cases never come from the list, so a mark does not depend on it.
  assignment = teach::with_cases(rules, {.thorough = true});
  given_ = assignment.files_with_list(lexicon);
}

void Classroom::read_class(const Json& request) {
  const std::optional<std::string> path = input(request, "class");
  if (!path) return;
  teach::ClassFolder folder = teach::load_class(*path, assignment);
  for (int late = 0; late < request.at("late").get<int>(); ++late) {
    enter("late-" + std::to_string(late));
    teach::add_late_work(folder, teach::find_submissions(teach::read_class("."), assignment));
  }
  results.open(std::move(folder), input(request, "worksheet"));
}

void Classroom::name_runs() {
  std::string key;  // All that its cases depend on.
  if (assignment.key) {
    key = teach::page_key_runner_program() + assignment.key->content +
          teach::AnswerKey(assignment).cases_request(std::nullopt).dump();
  }
  const std::string grader =
      digest_of(judging_json(teach::suite_json(assignment)).dump() + teach::page_runner_program() +
                digest_of_files(given_) + results.skeleton.value_or("") + key);
  for (const teach::Submission& submission : results.submissions) {
    const std::string files =
        digest_of(digest_of_files({submission.program}) + digest_of_files(submission.others));
    runs.push_back(digest_of(grader + files));
  }
}

void Classroom::place_decisions(const Json& request) {
  const std::optional<std::string> path = input(request, "class");
  owners = teach::owners_of(results.submissions);
  records = teach::Json(request.at("records")).get<std::vector<teach::ClassRecord>>();
  teach::open_record(records, teach::record_of(path.value_or(""), assignment, results.submissions));
  if (path && has_released_decisions(records))
    place_released_decisions(records, results.submissions, teach::read_class(*path));
}

void Classroom::mark(const Json& findings, const teach::ClassRecord& record) {
  std::vector<teach::Decision> decisions(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (is_pending[i] && findings.contains(runs[i])) {
      results.found[i] = report_of(assignment, results.submissions[i], findings.at(runs[i]));
      is_pending[i] = false;
    }
    const teach::ClassRecord::Entry* entry = record.entry_for(owners[i]);
    if (entry != nullptr && !is_pending[i]) decisions[i] = entry->decision;
  }
  results.decide(std::move(decisions));
}

teach::Json Classroom::start_of(const teach::Submission& submission) const {
  return teach::start_json(assignment, given_, submission,
                           teach::seconds_with(given_, kCallSeconds));
}

Classroom& classroom() {
  if (!open_one) throw std::logic_error("no assignment is open");
  return *open_one;
}

void open_classroom(const Json& request) {
  open_one = std::make_unique<Classroom>(request);
  forget_inputs();
}

std::size_t count_pupils(const Json& request) {
  const std::vector<teach::ClassFile> files = teach::read_class(input(request, "class").value());
  return teach::find_submissions(files, classroom().assignment).submissions.size();
}

void enter(const std::string& kind) {
  const std::filesystem::path folder = std::filesystem::path(kInputs) / kind;
  std::filesystem::create_directories(folder);
  std::filesystem::current_path(folder);
}

void forget_inputs() {
  std::filesystem::current_path("/");
  std::filesystem::remove_all(kInputs);
}

}  // namespace motus::web
