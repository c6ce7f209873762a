#include "motus/teach/documents/hand_out.hpp"

#include <algorithm>

#include "motus/catalogue.hpp"
#include "motus/csv.hpp"
#include "motus/teach/classroom/submissions.hpp"
#include "motus/teach/documents/report_text.hpp"
#include "motus/teach/grader/protocol.hpp"
#include "motus/teach/grader/python_code.hpp"
#include "motus/text.hpp"

namespace motus::teach {
namespace {

std::vector<Case> all_cases(const HandOut& tests) {
  std::vector<Case> cases;
  for (const Task& task : tests.assignment.tasks) {
    cases.insert(cases.end(), task.cases.begin(), task.cases.end());
  }
  return cases;
}

Strings exposed_by(const Case& item) {
  Strings ids;
  const Value wrong = item.details.value("wrong", Value::object());
  for (const auto& mistake : wrong.items()) ids.push_back(mistake.key());
  return ids;
}

// Prompts are free, so the screen is hidden and only the value or the count of questions is seen.
std::string scripted_example(const Case& item, const Task* chooser) {
  std::string patches = "patch('sys.stdout')";
  if (!item.turns.empty()) {
    patches +=
        ", patch('builtins.input', side_effect=" + python_literal(item.inputs()) + ") as clavier";
  }
  if (chooser != nullptr) {
    patches += ", patch.dict(" + item.function + ".__globals__, " + chooser->function +
               "=lambda *_: " + python_literal(item.secret) + ")";
  }
  const std::string count = std::to_string(item.turns.size());
  const std::string check =
      !item.returns ? "clavier.call_count\n" + count
      : item.turns.empty()
          ? "resultat\n" + python_literal(*item.returns)
          : "resultat, clavier.call_count\n(" + python_literal(*item.returns) + ", " + count + ")";
  return ">>> with " + patches + ":\n...     resultat = " + item.call() + "\n>>> " + check + "\n";
}

std::string doctest_example(const Assignment& assignment, const Task& task, const Case& item,
                            Language in) {
  const bool draws_secret = !item.secret.empty() && !task.takes("secret") && !task.asks_secret;
  const Task* chooser = draws_secret ? assignment.with_role("choose") : nullptr;
  const bool has_no_answer =
      !item.returns && item.prints.empty() && item.turns.empty() && item.draws == 0;
  if (!item.rounds.empty() || (draws_secret && chooser == nullptr) || has_no_answer ||
      item.details.contains("files") || item.details.contains("setup") ||
      item.details.contains("exits") || item.code.find('\n') != std::string::npos) {
    // Doctest cannot steer these.
    return ">>> # " + printable(describe_call(item, in)) + "\n>>> # " + describe_ending(item, in) +
           "\n";
  }
  if (item.draws > 0) {
    const std::string drawn =
        "{" + item.call() + " for _ in range(" + std::to_string(item.draws) + ")}";
    if (!item.details.contains("drawn_from")) return ">>> len(" + drawn + ") > 1\nTrue\n";
    return ">>> " + drawn + " == set(" + python_literal(item.details["drawn_from"]) + ")\nTrue\n";
  }
  const bool prints_prose = item.details.contains("text") && item.returns;
  if (!item.turns.empty() || prints_prose || (!task.sentences.empty() && item.prints.empty())) {
    return scripted_example(item, chooser);
  }
  std::string output;
  for (const std::string& line : item.prints)
    output += (line.empty() ? "<BLANKLINE>" : line) + "\n";
  if (item.returns) output += python_literal(*item.returns) + "\n";
  constexpr std::string_view kOptional = "n’";  // Either apostrophe, or none, is right.
  const std::size_t optional = output.find(kOptional);
  if (optional == std::string::npos) return ">>> " + item.call() + "\n" + output;
  return ">>> " + item.call() + "  # doctest: +ELLIPSIS\n" +
         output.replace(optional, kOptional.size(), "...");
}

// All that the judge may say, but the hints, which would give part of the solution away.
Json hand_out_messages(Language in) {
  Json messages;
  for (const catalogue::Part* part : catalogue::parts()) {
    if (part->name != "pupils") continue;
    for (const catalogue::Entry& entry : part->entries) {
      const auto [forms, counted, form_by_count] = catalogue::template_of(in, entry.key);
      messages[entry.key] = Json::array({forms, counted, form_by_count});
    }
  }
  return messages;
}

// For a pupil who has no list beside the file: the assignment's own, or else the games' words.
Json spare_files(const Assignment& assignment) {
  if (assignment.key) {
    Json shared = Json::object();
    for (const auto& [name, content] : assignment.files) {
      if (std::ranges::count(assignment.public_files, name) > 0) shared[name] = content;
    }
    return shared;
  }
  WordList played;
  for (const Task& task : assignment.tasks) {
    for (const Case& item : task.cases) {
      if (!item.secret.empty()) played.words.emplace_back(item.secret);
      for (const std::string& word : item.details.value("words", Strings()))
        played.words.emplace_back(word);
    }
  }
  Json files = Json::object();
  if (played.words.empty()) played.words.emplace_back("MAISON");
  for (const PupilFile& file : assignment.files_with_list(Lexicon(std::move(played)))) {
    // A module that the teacher gave is the pupils' already, and might hold a solution.
    if (file.name == assignment.word_file) files[file.name] = decode_text(file.content);
  }
  return files;
}

// What costs no point is left out, and so is what each known mistake would answer.
Json pupils_suite(const HandOut& tests) {
  Json suite = suite_json(tests.assignment);
  for (std::size_t i = 0; i < tests.assignment.tasks.size(); ++i) {
    const std::vector<Case>& cases = tests.assignment.tasks[i].cases;
    Json kept = Json::array();
    for (std::size_t at = 0; at < cases.size(); ++at) {
      if (!cases[at].advice.empty()) continue;
      Json& item = kept.emplace_back(std::move(suite["tasks"][i]["cases"][at]));
      item.erase("wrong");
    }
    suite["tasks"][i]["cases"] = std::move(kept);
  }
  if (tests.assignment.key) suite["key"] = Json::object();
  suite["files"] = spare_files(tests.assignment);
  suite["messages"] = hand_out_messages(tests.in);
  return suite;
}

}  // namespace

std::string as_doctest(const HandOut& tests) {
  std::string text =
      translate(tests.in, "tests.doctest_header", tests.assignment.name, tests.seed) + "\n";
  for (const Task& task : tests.assignment.tasks) {
    std::string examples;
    for (const Case& item : task.cases)
      examples += doctest_example(tests.assignment, task, item, tests.in);
    text += "\n" + task.function + "\n" + std::string(task.function.size(), '-') + "\n\n";
    if (examples.find("patch(") != std::string::npos)
      text += ">>> from unittest.mock import patch\n";
    text += examples;
  }
  return text;
}

std::string as_python(const HandOut& tests) {
  // Nothing in it ends Python's string, and lines stay short enough for any editor.
  const std::string suite =
      filled(filled(pupils_suite(tests).dump(-1, ' ', false, Json::error_handler_t::replace), "'''",
                    "\\u0027\\u0027\\u0027"),
             ",\"arguments\":", ",\n\"arguments\":");
  std::string text = std::string(kHandOutFirstLine) + ", " + printable(tests.assignment.name) +
                     ", --seed " + std::to_string(tests.seed) + "\n\"\"\"" +
                     translate(tests.in, "tests.python_header") + "\n\"\"\"\n" + hand_out_code() +
                     "\n\nSUITE.update(json.loads(r'''" +
                     filled(suite, "{\"arguments\":", "\n{\"arguments\":") + "'''))\n";
  for (const Task& task : tests.assignment.tasks) {
    if (task.is_given()) continue;
    text += "\n\ndef test_" + filled(task.function, ".", "_") +
            "() -> None:\n    assert_passes(\"" + task.function + "\")\n";
  }
  return text + "\n\nif __name__ == \"__main__\":\n    run_command(sys.argv[1:])\n";
}

std::string as_csv(const HandOut& tests) {
  std::string text = csv_record({"function", "call", "inputs", "secret", "expected", "prints",
                                 "ending", "exposes"}) +
                     "\n";
  for (const Case& item : all_cases(tests)) {
    const std::string expected = item.returns ? python_text(*item.returns) : "";
    text += csv_record({item.function, item.call(),
                        item.turns.empty() ? "" : python_literal(item.inputs()), item.secret,
                        expected, join(item.prints, "\n"), describe_ending(item, tests.in),
                        join(exposed_by(item), " ")}) +
            "\n";
  }
  return text;
}

std::string as_json(const HandOut& tests) {
  Json cases = Json::array();
  for (const Case& item : all_cases(tests)) {
    Json json{{"function", item.function}, {"arguments", item.arguments}};
    const auto add = [&](const char* key, const auto& value) {
      if (!value.empty()) json[key] = value;
    };
    add("code", item.code);
    add("inputs", item.inputs());
    add("secret", item.secret);
    add("rounds", item.rounds);
    if (item.returns) json["expected"] = *item.returns;
    add("prints", item.prints);
    add("ending", describe_ending(item, tests.in));
    add("exposes", exposed_by(item));
    cases.push_back(std::move(json));
  }
  return Json{{"game", tests.assignment.name}, {"seed", tests.seed}, {"cases", cases}}.dump(2) +
         "\n";
}

}  // namespace motus::teach
