#include "motus/teach/assignment/cases.hpp"

#include <algorithm>
#include <set>

#include "assignment/case_words.hpp"
#include "assignment/roles.hpp"
#include "motus/characters.hpp"

namespace motus::teach {
namespace {

constexpr std::uint64_t kGradingSeed = 0x6d6f747573;

// Only a check of validity has an answer to a move that the game refuses.
bool is_playable(const Assignment& assignment, const Situation& now) {
  return now.guess.size() == (assignment.is_hangman() ? 1 : now.secret.size()) &&
         std::ranges::all_of(now.guess, [](char letter) { return is_capital(letter); });
}

// A program may use any one of its searches for a letter to write the others.
std::vector<Task> ways_of_calling(const Task& task) {
  Task bare = task;
  bare.cases.clear();
  if (task.role != "contains") return {bare};
  std::vector<Task> ways;
  for (const char* among : {"secret", "mask", "letters", "found", "missed"}) {
    bare.parameters[task.parameters[0] == "letter" ? 1 : 0] = among;
    ways.push_back(bare);
  }
  return ways;
}

std::vector<Case> stand_in_table(const Assignment& assignment, const Task& task,
                                 const CaseWords& case_words) {
  const Role& role = find_role(task.role, assignment.is_hangman());
  if (role.answer == nullptr) return {};
  if (task.role == "score") return task.cases;
  std::vector<Case> table;
  std::set<std::string> calls;
  for (const Task& way : ways_of_calling(task)) {
    for (const Situation& now : case_words.met) {
      if (task.role != "valid" && !is_playable(assignment, now)) continue;
      for (const Spelling spelling : spellings_of(assignment)) {
        Case row = role.answer({assignment, way, spelling}, now);
        row.details.erase("wrong");
        const auto list = std::ranges::find(way.parameters, "words");  // It is not looked up.
        if (list != way.parameters.end()) row.arguments[list - way.parameters.begin()] = 0;
        if (calls.insert(row.arguments.dump()).second) table.push_back(std::move(row));
      }
    }
  }
  return table;
}

}  // namespace

std::vector<Spelling> spellings_of(const Assignment& assignment) {
  if (assignment.letter_case == "any")
    return {Spelling::lower, Spelling::upper, Spelling::capitalised};
  return {assignment.letter_case == "upper" ? Spelling::upper : Spelling::lower};
}

Assignment with_cases(Assignment assignment, const CaseOptions& options) {
  if (assignment.key) return assignment;
  CaseWords case_words(assignment, options.lexicon, options.seed.value_or(kGradingSeed),
                       options.thorough);
  std::vector<Spelling> spellings = spellings_of(assignment);
  if (!options.thorough) spellings.resize(1);
  for (Task& task : assignment.tasks) {
    const Role& role = find_role(task.role, assignment.is_hangman());
    for (std::size_t variant = 0; variant < spellings.size(); ++variant) {
      // Only a program that reads a word can have a reason to capitalise it.
      if (spellings[variant] == Spelling::capitalised && role.answer != nullptr) continue;
      for (Case& item : role.cases({assignment, task, spellings[variant]}, case_words)) {
        if (spellings.size() > 1) item.variant = static_cast<int>(variant);
        if (options.thorough || (item.advice.empty() && !item.before)) {
          task.cases.push_back(std::move(item));
        }
      }
    }
    // The judge goes on to the cases that only advise once the others are done.
    std::ranges::stable_partition(task.cases, [](const Case& item) { return item.advice.empty(); });
    for (Case item : task.examples) {
      item.details["is_example"] = true;
      task.cases.push_back(std::move(item));
    }
    for (Case& item : task.cases) item.function = task.function;
  }
  if (!options.thorough) {
    std::erase_if(assignment.tasks, [](const Task& task) { return task.is_given(); });
    return assignment;
  }
  for (Task& task : assignment.tasks) task.table = stand_in_table(assignment, task, case_words);
  return assignment;
}

}  // namespace motus::teach
