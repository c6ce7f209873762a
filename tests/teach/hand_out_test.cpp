#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "harness/test.hpp"
#include "samples.hpp"

BOOST_AUTO_TEST_SUITE(hand_out_test)

using namespace motus::test;

// The search for cases is slow in a debug build, so each hand-out is written once.
const std::string& handed_out(const std::string& game, const std::string& form) {
  static std::map<std::string, std::string> texts;
  const std::string command = "motus-teach tests --seed 5 --game " + game + " --as " + form;
  std::string& text = texts[command];
  if (text.empty()) text = run(command).out;
  return text;
}

Outcome run_hand_out(const std::string& game, const std::string& sample, const std::string& command,
                     const std::string& form = "python") {
  const Workspace workspace;
  workspace.write("eleve.py", sample_text(game, sample));
  workspace.write(form == "python" ? "tests.py" : "tests.txt", handed_out(game, form));
  return run(workspace, command);
}

BOOST_AUTO_TEST_CASE(correct_programs_pass_even_if_they_start_on_import) {
  for (const auto& [game, sample] : {std::pair{"motus", "beginner_windows_1252.py"},
                                     {"simple", "hidden_input_and_carry.py"},
                                     {"pendu", "globals_and_replay.py"}}) {
    const Outcome outcome = run_hand_out(game, sample, "python3 tests.py eleve.py && ls");
    BOOST_CHECK_MESSAGE(outcome.code == 0, outcome.out << outcome.err);
    BOOST_CHECK(outcome.out.ends_with("\neleve.py\ntests.py\n"));
  }
}

BOOST_AUTO_TEST_CASE(a_fault_gives_exit_code_1_and_the_other_functions_are_still_tested) {
  for (const auto& [game, sample, text] :
       {std::tuple{"motus", "one_pass_over_target.py",
                   "ÉCHEC   teste_mot\n    Appel : teste_mot('"},
        {"motus", "syntax_error.py", "ok      calcule_score"},
        {"pendu", "function_exits.py", "ok      ajouter_lettre"},
        {"pendu", "function_prints_without_end.py", "4 sur 5"}}) {
    const Outcome outcome = run_hand_out(game, sample, "python3 tests.py eleve.py");
    BOOST_CHECK_EQUAL(outcome.code, 1);
    CHECK_CONTAINS(outcome.out, text);
  }
}

BOOST_AUTO_TEST_CASE(an_endless_loop_is_stopped_without_what_windows_lacks) {
  const Outcome outcome = run_hand_out(
      "motus", "top_loops_for_ever.py",
      "sed -i 's/^CALL_SECONDS = .*/CALL_SECONDS = 0.4/' tests.py && "
      "echo 'import os, signal, sys; del os.fork, signal.alarm, signal.setitimer; "
      "sys.platform = \"other\"' >sitecustomize.py && PYTHONPATH=$PWD python3 tests.py eleve.py");
  BOOST_CHECK_MESSAGE(outcome.code == 0, outcome.out << outcome.err);
}

BOOST_AUTO_TEST_CASE(a_notebook_cell_tests_the_functions_already_defined_and_changes_nothing) {
  const Outcome outcome = run_hand_out(
      "motus", "endless_loop.py",
      "sed -i 's/^CALL_SECONDS = .*/CALL_SECONDS = 0.4/' tests.py && python3 -c \"import os, "
      "random\n"
      "exec(open('eleve.py').read().replace('__main__', 'cell')); os.remove('eleve.py')\n"
      "state = lambda: (input, open, random.choice, os.getcwd(), choisir_mot, une_manche)\n"
      "before = state(); import tests; tests.tester(); print(before == state())\"");
  CHECK_CONTAINS(outcome.out + outcome.err, "ÉCHEC   calcule_score");
  BOOST_CHECK_MESSAGE(outcome.out.ends_with("7 sur 8\nTrue\n"), outcome.out);
}

BOOST_AUTO_TEST_CASE(pytest_collects_it) {
  const Outcome outcome = run_hand_out("simple", "always_five_tries.py",
                                       "PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 pytest -q tests.py");
  CHECK_CONTAINS(outcome.out + outcome.err, "1 failed, 4 passed");
}

BOOST_AUTO_TEST_CASE(doctest_passes_a_right_program_and_fails_a_wrong_one) {
  for (const auto& [game, sample, passes] : {std::tuple{"motus", "plain.py", true},
                                             {"simple", "straight_apostrophe.py", true},
                                             {"pendu", "plain.py", true},
                                             {"motus", "rightmost_copy_marked.py", false}}) {
    const Outcome outcome = run_hand_out(
        game, sample,
        "python3 -X utf8 -c \"import doctest, eleve; failed, tried = "
        "doctest.testfile('tests.txt', False, globs=vars(eleve)); print(tried > 20 and not "
        "failed)\"",
        "doctest");
    BOOST_CHECK_MESSAGE(outcome.out.ends_with(passes ? "True\n" : "False\n"),
                        outcome.out << outcome.err);
  }
}

BOOST_AUTO_TEST_CASE(it_holds_no_solution) {
  const std::string& text = handed_out("motus", "python");
  for (const char* function : {"teste_mot", "mot_valide", "calcule_score", "affiche_essais"}) {
    CHECK_CONTAINS(text, std::string("def test_") + function);
    BOOST_CHECK(!contains(text, std::string("def ") + function));
  }
}

BOOST_AUTO_TEST_CASE(the_seed_alone_decides_the_bytes) {
  const std::string& text = handed_out("motus", "json");
  BOOST_CHECK_EQUAL(run("LC_ALL=fr_FR.UTF-8 motus-teach tests --as json --seed 5").out, text);
  const nlohmann::json cases = nlohmann::json::parse(text).at("cases");
  BOOST_CHECK(nlohmann::json::parse(run("motus-teach tests --as json --seed 2").out).at("cases") !=
              cases);
  std::set<std::string> functions;
  std::set<std::string> exposed;
  for (const nlohmann::json& item : cases) {
    functions.insert(item.at("function").get<std::string>());
    exposed.merge(item.value("exposes", std::set<std::string>()));
  }
  BOOST_CHECK_EQUAL(functions.size(), 8);
  BOOST_CHECK_EQUAL(exposed.size(), 11);
  CHECK_CONTAINS(run("motus-teach tests --as csv").out,
                 "\ncalcule_score,\"calcule_score(2, True)\",,,500,");
}

BOOST_AUTO_TEST_SUITE_END()
