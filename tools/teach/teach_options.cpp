#include "teach/teach_options.hpp"

#include <cstdlib>

#include "cli/interrupt.hpp"
#include "cli/shared_options.hpp"
#include "motus/teach/assignment/assignment_file.hpp"
#include "motus/teach/classroom/notebook.hpp"
#include "motus/teach/grader/grader.hpp"

namespace motus::tools {

Language pupils_language(const Arguments& arguments) {
  return arguments.has("lang") ? language() : Language::french;
}

Option assignment_option() { return {"assignment", "FILE", "teach.help.assignment"}; }

Option key_option() { return {"key", "FILE", "assignment.help.key"}; }
Option key_sandbox_option() { return {"no-sandbox", "", "assignment.help.no_sandbox"}; }

Reference reference_of(const Arguments& arguments) {
  Reference reference;
  if (const auto path = arguments.text("key")) {
    arguments.refuse_with("key", {"assignment"});
    reference.key.emplace(*path, teach::read_code(*path));
  } else if (const auto file = arguments.text("assignment")) {
    const teach::Assignment& assignment =
        reference.assignment.emplace(teach::choose_assignment(file, "", arguments.has("dict")));
    if (assignment.key) reference.key.emplace(assignment);
  }
  arguments.require(reference.key.has_value(), {"key"}, {"no-sandbox"});
  return reference;
}

teach::Json reply_of(const teach::AnswerKey& key, const teach::Json& request,
                     const Arguments& arguments) {
  teach::GradeOptions options{.isolated = !arguments.has("no-sandbox")};
  if (const char* home = std::getenv("HOME")) options.hidden.emplace_back(home);
  const InterruptGuard interrupt;
  return teach::ask_key(key, request, options, {.stop = &InterruptGuard::flag()});
}

std::vector<Option> with_assignment_options(std::vector<Option> options) {
  options.insert(options.begin(), {option_named("game"), assignment_option()});
  options.push_back({"dict", "FILE", "teach.help.dict"});
  return with_reading(std::move(options));
}

teach::Assignment assignment_of(const Arguments& arguments, const teach::CaseOptions& options) {
  arguments.refuse_with("assignment", {"game"});
  teach::Assignment assignment = teach::with_cases(
      teach::choose_assignment(arguments.text("assignment"),
                               arguments.text("game").value_or("motus"), arguments.has("dict")),
      options);
  if (assignment.key) {
    const teach::AnswerKey key(assignment);
    add_key_cases(reply_of(key, key.cases_request(options.seed), arguments), options.thorough,
                  assignment);
  }
  return assignment;
}

Lexicon load_assignment_lexicon(const Arguments& arguments) {
  const auto require_a_to_z = [](const Alphabet& alphabet) {
    if (!alphabet.is_a_to_z()) throw Error("list.a_to_z_only", alphabet.name());
  };
  require_a_to_z(alphabet_of(arguments, "A"));
  Lexicon lexicon = lexicon_of(arguments);
  require_a_to_z(lexicon.alphabet());
  return lexicon;
}

}  // namespace motus::tools
