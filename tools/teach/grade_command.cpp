#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/status_line.hpp"
#include "cli/terminal.hpp"
#include "motus/teach/assignment/assignment_file.hpp"
#include "motus/teach/classroom/notebook.hpp"
#include "motus/teach/classroom/provided.hpp"
#include "motus/teach/documents/class_outputs.hpp"
#include "motus/teach/documents/hand_back.hpp"
#include "motus/teach/grader/grader.hpp"
#include "teach/class_table.hpp"
#include "teach/commands.hpp"
#include "teach/teach_options.hpp"

namespace motus::tools {
namespace {

teach::GradeOptions grade_options(const Arguments& arguments) {
  teach::GradeOptions options{.lexicon = load_assignment_lexicon(arguments),
                              .isolated = !arguments.has("no-sandbox")};
  if (game_of(arguments) == Game::motus && !arguments.has("assignment"))
    require_length(options.lexicon, default_length(Rules::motus));
  options.seconds = arguments.seconds("time-limit").value_or(options.seconds);
  if (const auto path = arguments.text("skeleton")) options.skeleton = teach::read_code(*path);
  const std::filesystem::path operand = std::filesystem::absolute(arguments.operands[0]);
  options.hidden = {std::filesystem::is_directory(operand) ? operand : operand.parent_path()};
  if (const char* home = std::getenv("HOME")) options.hidden.emplace_back(home);
  if (const auto sheets = arguments.text("feedback")) options.hidden.push_back(*sheets);
  return options;
}

teach::ClassOutputs outputs_of(const Arguments& arguments) {
  teach::ClassOutputs outputs{.workbook = arguments.text("workbook"),
                              .sheets = arguments.text("feedback"),
                              .class_path = arguments.operands[0],
                              .rule = {.force = arguments.has("force")},
                              .leaves_room = !arguments.has("no-leave-room"),
                              .in = {language(), pupils_language(arguments)}};
  for (const char* option : {"moodle", "assignment", "dict", "skeleton"}) {
    if (const auto input = arguments.text(option)) outputs.rule.inputs.push_back(*input);
  }
  return outputs;
}

// If standard output is a file that the shell has just made, only its owner may read it.
void keep_printed_marks_private() {
  struct stat status{};
  if (::fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0)
    ::fchmod(STDOUT_FILENO, status.st_mode & S_IRWXU);
}

void print_worksheet(const teach::ClassResults& results, const teach::ClassOutputs& outputs) {
  const auto [text, notes] = filled_worksheet(results, outputs.leaves_room, outputs.in);
  print(text);
  for (const std::string& line : notes) note(line);
  for (const std::string& line : resemblance_lines(results, language())) note(line);
}

int run_grade(const Arguments& arguments) {
  if (arguments.operands.size() != 1) throw Error("grade.one_folder");
  arguments.require(game_of(arguments) == Game::motus, {"game", "motus"}, {"skeleton"});
  arguments.require(arguments.has("moodle"), {"moodle"}, {"leave-room", "no-leave-room"});
  arguments.refuse_with("leave-room", {"no-leave-room"});
  if (format_of(arguments) != Format::csv) arguments.refuse_with("moodle", {"format"});

  // The cases never come from --dict, so a mark does not depend on the list.
  teach::Assignment assignment = assignment_of(arguments, {.thorough = true});
  const teach::GradeOptions options = grade_options(arguments);
  give_provided_functions(options.skeleton.value_or(""), assignment);
  const Controls limits{.threads = arguments.integer("threads").value_or(0)};
  const teach::ClassOutputs outputs = outputs_of(arguments);
  teach::ClassResults results{assignment, options.skeleton};
  results.open(load_class(outputs.class_path, assignment), arguments.text("moodle"));
  check_outputs(outputs, results);
  keep_printed_marks_private();

  if (!options.isolated) note(tr("grade.unprotected"));
  if (is_terminal(Stream::error)) note(tr("grade.started", results.submissions.size()));
  results.found = grade(assignment, results.submissions, options, TerminalControls(limits).get());
  results.decide({});

  std::vector<std::string> notes = write_outputs(outputs, results);
  if (!arguments.has("feedback") && format_of(arguments) == Format::text && !results.worksheet)
    notes.insert(notes.begin(), tr("grade.sheets_tip"));
  if (results.worksheet) {
    print_worksheet(results, outputs);
  } else {
    print_class_table(results, format_of(arguments));
  }
  for (const std::string& line : teach::left_out_lines(results.left_out, language())) note(line);
  if (results.is_other_assignment()) note(tr("grade.other_game", assignment.name));
  for (const std::string& line : notes) note(line);
  return kExitDone;
}

}  // namespace

Command grade_command() {
  return {.name = "grade",
          .summary = "grade.summary",
          .examples = "grade.examples",
          .usage = "grade.usage",
          .options = with_assignment_options(
              {format_option(),
               {"feedback", "FOLDER", "grade.help.feedback"},
               {"workbook", "FILE", "class.help.workbook"},
               {"moodle", "FILE", "class.help.moodle"},
               {"leave-room", "", "class.help.leave_room"},
               {"no-leave-room", "", "class.help.no_leave_room"},
               option_named("force"),
               {"skeleton", "FILE", "grade.help.skeleton"},
               {"time-limit", "SECONDS", "grade.help.time_limit", {}, {}, Option::Type::seconds},
               {"no-sandbox", "", "grade.help.no_sandbox"},
               option_named("threads")}),
          .takes_operands = true,
          .run = run_grade};
}

}  // namespace motus::tools
