#include <nlohmann/json.hpp>

#include "classroom/archive.hpp"
#include "harness/test.hpp"
#include "samples.hpp"

BOOST_AUTO_TEST_SUITE(hand_back_test)

using namespace motus;
using namespace motus::test;

// A and B hand in one right program, C two versions, D a photograph, and E nothing.
struct MoodleClass : Workspace {
  MoodleClass() {
    const std::string right = sample_text("motus", "plain.py");
    const std::string score = "def calcule_score(n, v):\n    return 100 * (7 - n) if v else 0\n";
    write("class.zip", teach::write_zip({{"Élève A_1_assignsubmission_file/m.py", right},
                                         {"=B<_2_assignsubmission_file/m.py", right},
                                         {"Élève C_3_assignsubmission_file/final.py", score},
                                         {"Élève C_3_assignsubmission_file/old.py", score + "1"},
                                         {"Élève D_4_assignsubmission_file/screen.png", ""}}));
    write("list.txt", "banane\nbateau\n");
    write("sheet.csv",
          "Identifiant,Nom complet,Note,Note maximale,La note peut être modifiée\n"
          "Participant1,Élève A,,20,Oui\nParticipant2,=B<,12,20,Oui\nParticipant3,Élève C,,20,Oui\n"
          "Participant4,Élève D,,20,Oui\nParticipant5,Élève E,,20,Oui\n");
  }

  Outcome grade(const std::string& options) const {
    return run(*this, grade_command_line("class.zip --dict list.txt " + options));
  }

  // By Python's reader, which is not the one that wrote it.
  std::string unzipped(const std::string& zip, const std::string& name) const {
    BOOST_REQUIRE_EQUAL(run(*this, "python3 -m zipfile -e " + zip + " out").code, 0);
    return read("out/" + name);
  }
};

BOOST_AUTO_TEST_CASE(modules_notebooks_and_archives_get_the_marks_of_plain_files) {
  const Workspace workspace;
  workspace.write("list.txt", "banane\nbateau\n");
  const std::string folder = shell_word(source_path("tests/teach/submissions/moodle"));
  std::string marks;
  for (const nlohmann::json& report : graded(workspace, folder + " --dict list.txt")) {
    marks += report.at("points").dump() + (report.at("status") == "graded" ? " " : "? ");
  }
  BOOST_CHECK_EQUAL(marks, "17 17 17 17 13 17 17? 17 17 ");
}

BOOST_FIXTURE_TEST_CASE(the_table_tells_who_is_not_graded_and_leaves_them_out, MoodleClass) {
  const std::string text = grade("").out;
  CHECK_CONTAINS(text, "3 pupils, mean 11.7 out of 17\n1 to check, ");
  CHECK_CONTAINS(text, "1 not graded, and left out of the mean.");
  CHECK_CONTAINS(text, "Alike, for you to compare: =B<, Élève A (each shares 100%");
  CHECK_CONTAINS(grade("--format csv").out,
                 "_file;;;;;;;;;;17;;;;;;Élève D;not_graded;\"There is no Python program");

  const nlohmann::json reports = graded(*this, "class.zip --dict list.txt");
  BOOST_REQUIRE_EQUAL(reports.size(), 4);
  BOOST_CHECK_EQUAL(reports[0].at("similar_to").at(0).at("pupil"), "Élève A");
  BOOST_CHECK_EQUAL(reports[2].at("pupil"), "Élève C");
  BOOST_CHECK_EQUAL(reports[2].at("status"), "check");
  BOOST_CHECK_EQUAL(reports[2].at("files").dump(), R"(["final.py","old.py"])");
  BOOST_CHECK_EQUAL(reports[3].at("status"), "not_graded");
  BOOST_CHECK(reports[3].at("points").is_null());
  BOOST_CHECK_EQUAL(reports[3].at("functions").at("teste_mot").at("status"), "not_graded");
  CHECK_CONTAINS(reports[3].at("reasons").dump(), "screen.png");
}

BOOST_FIXTURE_TEST_CASE(moodle_gets_the_firm_marks_and_a_sheet_for_everyone, MoodleClass) {
  const Outcome outcome = grade("--moodle sheet.csv --feedback sheets.zip");
  BOOST_REQUIRE_MESSAGE(outcome.code == 0, outcome.err);
  CHECK_CONTAINS(outcome.out,
                 "Participant1,\"Élève A\",\"17,00\",20,Oui\nParticipant2,=B<,12,20,Oui\n"
                 "Participant3,\"Élève C\",,20,Oui\nParticipant4,\"Élève D\",,20,Oui\n"
                 "Participant5,\"Élève E\",,20,Oui\n");
  CHECK_CONTAINS(outcome.err, "=B< keeps the grade 12; empty that cell to have 17,00.");
  CHECK_CONTAINS(outcome.err, "Élève C (to check): Several versions");
  CHECK_CONTAINS(outcome.err, "still to give, and count as 0, for: Élève A.");
  const std::string sheet =
      unzipped("sheets.zip", "Élève A_1_assignsubmission_file_/fiche-retour.txt");
  CHECK_CONTAINS(sheet, "17 / 17");
  BOOST_CHECK(!contains(sheet, "=B<"));
  CHECK_CONTAINS(read("out/Élève E_5_assignsubmission_file_/fiche-retour.txt"), "non noté");

  CHECK_CONTAINS(grade("--moodle sheet.csv --leave-room").out, "\"Élève A\",\"17,00\",");
  CHECK_CONTAINS(grade("--moodle sheet.csv --no-leave-room").out, "\"Élève A\",\"20,00\",");
}

BOOST_FIXTURE_TEST_CASE(the_workbook_adds_the_teachers_points, MoodleClass) {
  BOOST_REQUIRE_EQUAL(grade("--workbook marks.xlsx").code, 0);
  const std::string xml = unzipped("marks.xlsx", "xl/worksheets/sheet1.xml");
  for (const char* part :
       {">Élève<", ">Note /20 sans vos points<", ">noms clairs /1<", ">Total /20 avec vos points<",
        "'preserve'>=B&lt;</t>", "ROUND(K2*20/17,2),\"\")</f><v>20.0000<",
        "K2+SUM(M2:O2),\"\")</f><v>17.0000<", "K5+SUM(M5:O5),\"\")</f><v></v>",
        "AVERAGE(K2:K5),2))</f><v>11.6700<"}) {
    CHECK_CONTAINS(xml, part);
  }
  const Outcome parsed = run(*this,
                             "find out -type f -exec python3 -c 'import sys, xml.dom.minidom as x; "
                             "print(len([x.parse(f) for f in sys.argv[1:]]))' {} +");
  BOOST_CHECK_EQUAL(parsed.out, "7\n");
}

BOOST_FIXTURE_TEST_CASE(a_wrong_request_is_refused_before_any_grading, MoodleClass) {
  write("other.csv", "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Other,,20\n");
  const std::string before = read("class.zip");
  for (const auto& [options, remedy] : {std::pair{"--moodle other.csv", "the same assignment"},
                                        {"--moodle list.txt", "Identifier"},
                                        {"--moodle sheet.csv --format json", "--format"},
                                        {"--leave-room", "--moodle"},
                                        {"--workbook sheet.csv", ".xlsx"},
                                        {"--feedback ./class.zip", "another name"}}) {
    const Outcome outcome = grade(options);
    BOOST_CHECK_EQUAL(outcome.code, 2);
    CHECK_CONTAINS(outcome.err, remedy);
  }
  BOOST_CHECK(read("class.zip") == before);
}

BOOST_AUTO_TEST_SUITE_END()
