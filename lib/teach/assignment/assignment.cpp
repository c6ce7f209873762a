#include "motus/teach/assignment/assignment.hpp"

#include <algorithm>

#include "motus/text.hpp"

namespace motus::teach {

Strings Case::inputs() const {
  Strings typed;
  for (const Turn& turn : turns) typed.push_back(turn.typed);
  return typed;
}

std::string Case::call() const {
  if (!code.empty()) return code;
  const std::string list = python_literal(arguments);
  return function + "(" + list.substr(1, list.size() - 2) + ")";
}

std::vector<Remark> Case::circumstances() const {
  std::vector<Remark> parts;
  const auto is_secret = [&](const Value& argument) { return argument == secret; };
  if (!secret.empty() && std::none_of(arguments.begin(), arguments.end(), is_secret)) {
    parts.push_back({"feedback.drawn", {secret}});
  }
  Strings scores;
  for (const int score : rounds) scores.push_back(std::to_string(score));
  if (!scores.empty()) {
    parts.push_back({"feedback.rounds", {std::to_string(scores.size()), join(scores, ", ")}});
  }
  if (!turns.empty()) parts.push_back({"feedback.typed", {"'" + join(inputs(), "', '") + "'"}});
  if (before) parts.push_back({"feedback.second_round", {before->secret}});
  return parts;
}

bool Task::takes(std::string_view parameter) const {
  return std::ranges::count(parameters, parameter) > 0;
}

bool Task::checks_for(std::string_view check) const {
  return std::ranges::count(checks, check) > 0;
}

double Assignment::whole() const {
  double total = out_of();
  for (const TeacherItem& item : teacher_items) total += item.points;
  return total;
}

double Assignment::out_of() const {
  double total = 0;
  for (const Task& task : tasks) total += task.points;
  return total;
}

const Task* Assignment::with_role(std::string_view role) const {
  const auto found = std::ranges::find(tasks, role, &Task::role);
  return found == tasks.end() ? nullptr : &*found;
}

const Task* Assignment::named(std::string_view function) const {
  const auto found = std::ranges::find(tasks, function, &Task::function);
  return found == tasks.end() ? nullptr : &*found;
}

std::vector<PupilFile> Assignment::files_with_list(const Lexicon& fallback) const {
  std::vector<PupilFile> all = files;
  if (word_file.empty() || std::ranges::count(all, word_file, &PupilFile::name) > 0) return all;
  std::string text;
  for (int letters = kMinLength; letters <= kMaxLength; ++letters) {
    for (const Word& word : words.value_or(fallback).targets({letters})) {
      text.append(word.view()).append("\n");
    }
  }
  all.push_back({word_file, letter_case == "lower" ? in_lower_case(text) : text});
  return all;
}

}  // namespace motus::teach
