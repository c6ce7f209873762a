#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "harness/test.hpp"
#include "samples.hpp"

BOOST_AUTO_TEST_SUITE(grade_test)

using namespace motus;
using namespace motus::test;

const std::string kOneFunction = "def calcule_score(n, v):\n    return 100 * (7 - n) if v else 0\n";

BOOST_AUTO_TEST_CASE(a_platform_export_gives_a_french_spreadsheet_and_a_sheet_each) {
  const Workspace workspace;
  workspace.write("class/Élève 1_42_assignsubmission_file_/motus (1).PY", kOneFunction);
  workspace.write("class/=2+3;\x1B[2J\xE9.py", "");
  workspace.write("class/a/b.py", kOneFunction);
  workspace.write("class/a_b.py", std::string(2 << 20, '#'));
  workspace.write("class/__MACOSX/._b.py", "");
  workspace.write("class/late.zip", "");
  const Outcome outcome =
      run(workspace, "motus-teach tests >class/tests.py && ln -s ../private.py class/link.py && " +
                         grade_command_line("class --format csv --feedback sheets"));
  BOOST_CHECK_EQUAL(outcome.code, 0);
  BOOST_CHECK_EQUAL(split_lines(outcome.out).size(), 7);
  BOOST_CHECK(
      outcome.out.starts_with("\xEF\xBB\xBF"
                              "file;choisir_mot;mot_valide;"));
  CHECK_CONTAINS(outcome.out, ";main;points;out_of;clear_names;comments;improvements;");
  CHECK_CONTAINS(outcome.out, "\r\na/b.py;0;0;0;0;0;1;0;0;1;17;;;;");
  CHECK_CONTAINS(outcome.out, "\"'=2+3;\\x1B[2J\\xE9.py\";0;");
  CHECK_CONTAINS(workspace.read("sheets/a_b-2-retour.txt"), "1 Mio");
  CHECK_CONTAINS(outcome.out, ";late;not_graded;");
  CHECK_CONTAINS(outcome.out, ";link;not_graded;");
  BOOST_CHECK_EQUAL(run(workspace, "ls sheets | wc -l").out, "6\n");
  CHECK_CONTAINS(workspace.read("sheets/a_b-retour.txt"), "a : 1 / 17");
  CHECK_CONTAINS(workspace.read("sheets/a_b-retour.txt"), "noms clairs : __ / 1");
  CHECK_CONTAINS(workspace.read("sheets/a_b-2-retour.txt"), "a_b : non noté");
}

BOOST_AUTO_TEST_CASE(a_failure_shows_the_smallest_call_and_stays_text) {
  const Workspace workspace;
  workspace.write(
      "a.py",
      "def teste_mot(p, c):\n    return ''.join(a if a == b else '.' for a, b in zip(p, c))\n"
      "def calcule_score(n, v):\n    raise ValueError('\\x1b[2J')\n");
  const std::string text = run(workspace, grade_command_line("a.py")).out;
  CHECK_CONTAINS(text,
                 "teste_mot('AB', 'BA')\n    The value returned is wrong.\n    Expected: 'ab'\n"
                 "    Got:      '..'\n    Known mistake: Nothing is misplaced\n    Hint: ");
  CHECK_CONTAINS(text, "ValueError: \\x1B[2J");
  BOOST_CHECK(!contains(text, "\x1B"));
}

BOOST_AUTO_TEST_CASE(the_name_and_the_docstrings_bring_remarks) {
  const Workspace workspace;
  const std::string plain = sample_text("simple", "plain.py");
  workspace.write("class/123_NOM_Prenom_Defi_5_motus.py", plain);
  workspace.write("class/AUTRE_Eleve_Defi_5_motus.py", plain);
  const nlohmann::json reports = graded(workspace, "class --game simple");
  BOOST_CHECK_EQUAL(reports[0].at("remarks").dump(), "[]");
  BOOST_CHECK_EQUAL(reports[1].at("remarks").size(), 1);
  CHECK_CONTAINS(reports[1].at("remarks").dump(), "Your name");
}

BOOST_AUTO_TEST_CASE(the_skeleton_shows_an_edit_and_the_list_is_cleaned) {
  const Workspace workspace;
  const std::string plain = sample_text("motus", "plain.py");
  workspace.write("given.py", plain);
  workspace.write("list.txt", "cœur\r\nélèves\r\n");
  workspace.write("a.py",
                  plain +
                      "def get_score():\n    return list(open('HighScore.txt'))[:10]\n"
                      "assert open('liste_francais_modifiee.txt').read() == 'COEUR\\nELEVES\\n'\n");
  const nlohmann::json report = graded(workspace, "a.py --skeleton given.py --dict list.txt").at(0);
  BOOST_CHECK_EQUAL(report.at("points"), 17);
  BOOST_CHECK_EQUAL(report.at("remarks").dump(),
                    R"(["The given function get_score was changed."])");
}

BOOST_AUTO_TEST_CASE(two_functions_that_only_call_each_other_earn_nothing) {
  const Workspace workspace;
  workspace.write("a.py",
                  "def lettre_presente(m, l):\n    return lettre_deja_presente(m, l)\n"
                  "def lettre_deja_presente(m, l):\n    return lettre_presente(m, l)\n");
  BOOST_CHECK_EQUAL(graded(workspace, "a.py --game pendu")[0].at("points"), 0);
}

BOOST_AUTO_TEST_CASE(a_grid_is_shown_as_a_grid) {
  const Workspace workspace;
  workspace.write("a.py", "def affiche_essais(r, p, n, l):\n    print('A . .\\nA . .')\n");
  CHECK_CONTAINS(run(workspace, grade_command_line("a.py")).out,
                 " . . . . .\n    Got:\n        A . .\n        A . .\n");
}

BOOST_AUTO_TEST_CASE(newer_syntax_is_to_check_and_names_both_versions) {
  const Workspace workspace;
  const std::string minor =
      run("python3 -c 'import sys; print(sys.version_info[1], end=\"\")'").out;
  const std::string start = "def calcule_score(n, v):\n    return int(";
  workspace.write("class/a.py", start + "f\"{\"7\"}\") * 100 * v - n * 100 * v\n");
  workspace.write("class/b.py", start + "f\"{\"7\"\")\n");
  const nlohmann::json reports = graded(workspace, "class");
  BOOST_CHECK_EQUAL(reports[1]["functions"]["calcule_score"]["fault"], "unparsed");
  const nlohmann::json& newer = reports[0]["functions"]["calcule_score"];
  BOOST_CHECK_EQUAL(newer["status"], std::stoi(minor) < 12 ? "check" : "graded");
  BOOST_CHECK_EQUAL(newer["message"],
                    std::stoi(minor) < 12
                        ? "Line 2 needs Python 3.12 or later, and this is Python 3." + minor + "."
                        : "");
}

BOOST_AUTO_TEST_CASE(no_answer_goes_to_the_pupils_process) {
  const Workspace workspace;
  workspace.write("a.py",
                  "import gc\ndef calcule_score(n, v):\n"
                  "    return [any(type(o) is dict and {key, 'arguments'} <= set(o)\n"
                  "                for o in gc.get_objects())\n"
                  "            for key in ('arguments', 'returns')]\n");
  BOOST_CHECK_EQUAL(graded(workspace, "a.py")[0]["functions"]["calcule_score"]["got"],
                    "[True, False]");
}

BOOST_AUTO_TEST_CASE(where_apparmor_stops_bubblewrap_the_remedy_keeps_the_sandbox) {
  if (!bubblewrap_runs()) return;
  const Workspace workspace;
  workspace.write("a.py", kOneFunction);
  workspace.write(
      "bin/bwrap",
      "#!/bin/sh\necho 'bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted' >&2\n");
  const Outcome outcome =
      run(workspace, "chmod +x bin/bwrap; PATH=$PWD/bin:$PATH motus-teach grade a.py");
  BOOST_CHECK_EQUAL(outcome.code, 2);
  CHECK_CONTAINS(outcome.err, "apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict");
  BOOST_CHECK(!contains(outcome.err, "--no-sandbox"));
}

BOOST_AUTO_TEST_CASE(python_is_needed_by_grade_alone) {
  const Workspace workspace;
  workspace.write("a.py", "");
  const std::string without = "PATH=/none " + shell_word(program_path("motus-teach"));
  const Outcome outcome = run(workspace, without + " grade a.py");
  BOOST_CHECK_EQUAL(outcome.code, 2);
  CHECK_CONTAINS(outcome.err, "needs Python 3");
  BOOST_CHECK_EQUAL(run(workspace, without + " tests").code, 0);
}

BOOST_AUTO_TEST_CASE(without_a_sandbox_it_goes_on_only_when_told) {
  const Workspace workspace;
  workspace.write("a.py", kOneFunction);
  workspace.write("bin/bwrap", "#!/bin/sh\necho 'bwrap: no namespaces' >&2\nexit 1\n");
  const std::string command =
      "chmod +x bin/bwrap; PATH=$PWD/bin:$PATH TMPDIR=$PWD/bin motus-teach grade a.py";
  const Outcome refused = run(workspace, command);
  BOOST_CHECK_EQUAL(refused.code, 2);
  CHECK_CONTAINS(refused.err, "(bwrap: no namespaces)");
  CHECK_CONTAINS(refused.err, "--no-sandbox");
  const Outcome told = run(workspace, command + " --no-sandbox");
  CHECK_CONTAINS(told.out, "a.py: 1 / 17");
  CHECK_CONTAINS(told.err, "No sandbox");
  BOOST_CHECK_EQUAL(run(workspace, "ls bin").out, "bwrap\n");
}

BOOST_AUTO_TEST_CASE(bad_usage_names_the_remedy) {
  const Workspace workspace;
  workspace.write("class/report.pdf", "");
  workspace.write("all.zip", "not one");
  for (const auto& [arguments, remedy] : {std::pair{"", "one folder"},
                                          {"none", "does not exist"},
                                          {"class", "no Python program"},
                                          {"all.zip", "unpack"},
                                          {"class --game pendu --skeleton x", "--game motus"}}) {
    const Outcome outcome = run(workspace, std::string("motus-teach grade ") + arguments);
    BOOST_CHECK_EQUAL(outcome.code, 2);
    CHECK_CONTAINS(outcome.err, remedy);
  }
}

BOOST_AUTO_TEST_SUITE_END()
