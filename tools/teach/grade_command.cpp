#include <cstdlib>
#include <filesystem>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "classroom/participants.hpp"
#include "classroom/submissions.hpp"
#include "cli/interrupt.hpp"
#include "cli/list_options.hpp"
#include "cli/output.hpp"
#include "cli/shared_options.hpp"
#include "cli/status_line.hpp"
#include "cli/terminal.hpp"
#include "motus/teach/documents/hand_back.hpp"
#include "motus/teach/grader/grader.hpp"
#include "teach/class_table.hpp"
#include "teach/commands.hpp"
#include "teach/grade_outputs.hpp"
#include "teach/teach_options.hpp"

namespace motus::tools {
namespace {

teach::GradeOptions grade_options(const Arguments& arguments) {
  teach::GradeOptions options{.lexicon = load_assignment_lexicon(arguments),
                              .isolated = !arguments.has("no-sandbox")};
  if (game_of(arguments) == Game::motus && !arguments.has("assignment"))
    require_length(options.lexicon, default_length(Rules::motus));
  options.seconds = arguments.seconds("time-limit").value_or(options.seconds);
  if (const auto path = arguments.text("skeleton")) options.skeleton = teach::read_source(*path);
  const std::filesystem::path operand = std::filesystem::absolute(arguments.operands()[0]);
  options.hidden = {std::filesystem::is_directory(operand) ? operand : operand.parent_path()};
  if (const char* home = std::getenv("HOME")) options.hidden.emplace_back(home);
  if (const auto sheets = arguments.text("feedback")) options.hidden.push_back(*sheets);
  return options;
}

std::vector<teach::Report> grade_until_interrupted(const ClassResults& results,
                                                   const teach::GradeOptions& options) {
  const InterruptGuard interrupt;
  if (is_terminal(Stream::error)) note(tr("grade.started", results.submissions.size()));
  StatusLine status;
  return teach::grade(results.assignment, results.submissions, options,
                      {.stop = &InterruptGuard::flag(),
                       .on_advance = status.counter(std::ssize(results.submissions))});
}

void print_worksheet(teach::Worksheet& worksheet, const ClassResults& results,
                     const Arguments& arguments) {
  const teach::Assignment& assignment = results.assignment;
  const double out_of = arguments.has("no-leave-room") ? assignment.out_of() : assignment.whole();
  const std::vector<std::string> notes =
      fill_worksheet(worksheet, results, out_of, pupils_language(arguments));
  print(worksheet.str());
  for (const std::string& line : notes) note(line);
  for (const std::string& line : results.resemblance_lines()) note(line);
}

int run_grade(const Arguments& arguments) {
  if (arguments.operands().size() != 1) throw Error("grade.one_folder");
  arguments.require(game_of(arguments) == Game::motus, "--game motus", {"skeleton"});
  arguments.require(arguments.has("moodle"), "--moodle", {"leave-room", "no-leave-room"});
  arguments.refuse_with("leave-room", {"no-leave-room"});
  if (format_of(arguments) != Format::csv) arguments.refuse_with("moodle", {"format"});

  // The cases never come from --dict, so a mark does not depend on the list.
  const teach::Assignment assignment = assignment_of(arguments, {.thorough = true});
  teach::ClassFolder folder = teach::load_class(arguments.operands()[0], assignment);
  ClassResults results{assignment, std::move(folder.submissions), std::move(folder.left_out)};
  std::optional<teach::Worksheet> worksheet;
  if (const auto path = arguments.text("moodle"))
    worksheet = teach::load_worksheet(*path, arguments.operands()[0], results.submissions);
  const teach::GradeOptions options = grade_options(arguments);
  const int threads = threads_of(arguments);
  check_grade_outputs(arguments, results);
  keep_printed_marks_private();

  if (!options.isolated) note(tr("grade.unprotected"));
  run_on_threads(threads > 0 ? threads : thread_count(),
                 [&] { results.found = grade_until_interrupted(results, options); });
  results.decide({});
  results.resemblances =
      teach::find_resemblances(results.submissions, assignment, options.skeleton.value_or(""));

  std::vector<std::string> notes = write_grade_outputs(arguments, results);
  if (!arguments.has("feedback") && format_of(arguments) == Format::text && !worksheet)
    notes.insert(notes.begin(), tr("grade.sheets_tip"));
  if (worksheet) {
    print_worksheet(*worksheet, results, arguments);
  } else {
    print_class_table(results, format_of(arguments));
  }
  for (const std::string& line : left_out_lines(results.left_out)) note(line);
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
          .options = with_assignment_options({format_option(),
                                              {"feedback", "FOLDER", "grade.help.feedback"},
                                              {"workbook", "FILE", "class.help.workbook"},
                                              {"moodle", "FILE", "class.help.moodle"},
                                              {"leave-room", "", "class.help.leave_room"},
                                              {"no-leave-room", "", "class.help.no_leave_room"},
                                              force_option(),
                                              {"skeleton", "FILE", "grade.help.skeleton"},
                                              {"time-limit", "SECONDS", "grade.help.time_limit"},
                                              {"no-sandbox", "", "grade.help.no_sandbox"},
                                              threads_option()}),
          .takes_operands = true,
          .run = run_grade};
}

}  // namespace motus::tools
