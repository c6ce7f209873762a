#include "web/teach/calls/classroom.hpp"

#include <filesystem>
#include <memory>
#include <set>
#include <stdexcept>

#include "analysis/digest.hpp"
#include "motus/list_reader.hpp"
#include "motus/options.hpp"
#include "motus/position.hpp"
#include "teach/assignment_file.hpp"
#include "teach/cases.hpp"
#include "teach/python_code.hpp"
#include "teach/submissions.hpp"
#include "web/teach/calls/calls.hpp"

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

teach::Decision read_decision(const Json& json) {
  return {json.at("functions"), json.at("items"), json.at("comment"), json.at("settled")};
}

}  // namespace

Classroom::Classroom(const Json& request) {
  read_assignment(request);
  if (const auto path = input(request, "skeleton")) skeleton = teach::read_source(*path);
  read_class(request);
  give_keys();
  for (const teach::Submission& submission : results.submissions) {
    found.emplace_back();
    if (submission.status == teach::Status::not_graded)
      found.back() = teach::blank_report(assignment, submission);
  }
}

void Classroom::read_assignment(const Json& request) {
  const std::optional<std::string> own = input(request, "assignment");
  const std::string name = own ? *own : request.at("game").get<std::string>();
  text = own ? teach::read_source(name) : std::string(teach::built_in_assignment(name));
  rules = teach::parse_assignment(text, name);
  if (const auto path = input(request, "words")) {
    if (rules.words) throw Error("assignment.has_words", name);
    ListReading reading = read_list(*path);
    list_note = short_account(*path, reading.account, tools::language());
    lexicon = Lexicon(std::move(reading.list));
    if (!own && name == "motus") require_length(lexicon, default_length(Rules::motus));
  }
  // The cases never come from the list, so a mark does not depend on it.
  assignment = teach::with_cases(rules, {.thorough = true});
  given_ = assignment.files_with_list(lexicon);
}

void Classroom::read_class(const Json& request) {
  const std::optional<std::string> path = input(request, "class");
  if (!path) return;
  teach::ClassFolder folder = teach::load_class(*path, assignment);
  results.submissions = std::move(folder.submissions);
  left_out = std::move(folder.left_out);
  if (const auto sheet = input(request, "worksheet"))
    worksheet = teach::load_worksheet(*sheet, *path, results.submissions);
  results.resemblances =
      teach::find_resemblances(results.submissions, assignment, skeleton.value_or(""));
}

void Classroom::give_keys() {
  const std::string grader =
      digest_of(judging_json(teach::suite_json(assignment)).dump() + teach::page_runner_program() +
                digest_of_files(given_) + skeleton.value_or(""));
  std::set<std::string> taken;
  for (const teach::Submission& submission : results.submissions) {
    const std::string files =
        digest_of(digest_of_files({submission.program}) + digest_of_files(submission.others));
    std::string work = digest_of(submission.name + files);
    // The members of a group have the same files.
    while (!taken.insert(work).second) work = digest_of(work + submission.pupil);
    keys.push_back({digest_of(grader + files), work});
  }
}

void Classroom::mark(const Json& findings, const Json& decisions) {
  results.reports.clear();
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const teach::Submission& submission = results.submissions[i];
    if (!found[i] && findings.contains(keys[i].run))
      found[i] = report_of(assignment, submission, findings.at(keys[i].run));
    teach::Report report = found[i].value_or(teach::blank_report(assignment, submission));
    if (found[i] && decisions.contains(keys[i].work)) {
      report = teach::with_decision(std::move(report), assignment,
                                    read_decision(decisions.at(keys[i].work)));
    }
    results.reports.push_back(std::move(report));
  }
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
