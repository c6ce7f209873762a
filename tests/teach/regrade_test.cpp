// `grade` a second time, over what the first wrote and the teacher changed.
#include <filesystem>

#include "classroom/archive.hpp"
#include "harness/test.hpp"
#include "motus/files.hpp"
#include "motus/text.hpp"
#include "samples.hpp"

BOOST_AUTO_TEST_SUITE(regrade_test)

using namespace motus;
using namespace motus::test;

const std::string kScore = "def calcule_score(n, v):\n    return 100 * (7 - n) if v else 0\n";

// A and B get 1 point, C's function is in doubt, D hands in a PDF, and E nothing yet.
struct Graded : Workspace {
  Graded() {
    hand_in('A', "m.py", kScore);
    hand_in('B', "m.py", "# B\n" + kScore);
    hand_in('C', "m.py", "def calcule_score(n, v):\n    import absente\n");
    hand_in('D', "d.pdf", "%PDF");
    write("list.txt", "banane\nbateau\n");
    write_worksheet(",");
  }

  static std::string folder_of(char pupil) {
    return std::string("Élève ") + pupil + "_" + std::to_string(pupil - 'A' + 1) +
           "_assignsubmission_file";
  }

  void hand_in(char pupil, const std::string& name, const std::string& text) const {
    write("copies/" + folder_of(pupil) + "/" + name, text);
  }

  // `first` is the grade and the comment that Moodle has for A.
  void write_worksheet(const std::string& first) const {
    std::string text = "Identifier,Full name,Maximum grade,Grade,Feedback comments\n";
    for (char pupil = 'A'; pupil <= 'E'; ++pupil) {
      text += "P" + std::to_string(pupil - 'A' + 1) + ",Élève " + pupil + ",20," +
              (pupil == 'A' ? first : ",") + "\n";
    }
    write("sheet.csv", text);
  }

  // LibreOffice 7.4 saved both samples, from this class without its worksheet.
  //   version_1_edited   A: teste_mot 2.5, 1 and 0.5 of the teacher's points, and a comment.
  //                      B: "-0.5" in the total's formula. C: checked. D: 12 typed over the total.
  //                      Then the rows were sorted backwards, and a column and a title put in.
  //   no_version_edited  By the release. A: teste_mot 2.5, and 1 point. B: teste_mot 4.
  std::string use_workbook(const std::string& sample) const {
    write("marks.xlsx",
          read_file(source_path("tests/teach/workbooks/" + sample + ".xlsx"), kMebibyte));
    return read("marks.xlsx");
  }

  Outcome grade(const std::string& options) const {
    return run(*this, grade_command_line("copies --dict list.txt " + options));
  }

  // Moodle's grades, from A to E.
  std::string grades(const std::string& options = "") {
    last = grade("--workbook marks.xlsx --moodle sheet.csv " + options);
    BOOST_REQUIRE_MESSAGE(last.code == 0, last.err);
    std::vector<std::string> cells;
    for (std::size_t at = 0; (at = last.out.find("\",20,", at)) != std::string::npos;) {
      at += 5;
      cells.push_back(last.out.substr(at, last.out.find(',', at) - at));
    }
    return join(cells, "|");
  }

  std::map<std::string, std::string> zipped(const std::string& name) const {
    teach::Allowance allowance{kMebibyte, 100};
    std::map<std::string, std::string> files;
    for (const auto& file :
         teach::read_archive(name, read(name), [](auto) { return kMebibyte; }, allowance))
      files[file.path] = file.content;
    return files;
  }

  void edit_zip(const std::string& name, const std::string& part, const std::string& before,
                const std::string& after) const {
    std::map<std::string, std::string> files = zipped(name);
    std::string& text = files.at(part);
    text.replace(text.find(before), before.size(), after);
    std::vector<teach::PupilFile> edited;
    edited.reserve(files.size());
    for (const auto& [path, content] : files) edited.push_back({path, content});
    write(name, teach::write_zip(edited));
  }

  Outcome last{};
};

BOOST_FIXTURE_TEST_CASE(typed_points_follow_their_pupil_into_the_workbook_and_moodle, Graded) {
  const std::string saved = use_workbook("version_1_edited");
  hand_in('E', "m.py", "# E\n" + kScore);
  for (int again = 0; again < 2; ++again) {
    BOOST_CHECK_EQUAL(grades(), "5.00|0.50|0.00|12.00|1.00");
    CHECK_CONTAINS(last.out, "Bien.<br>    À revoir : &#60;b&#62;");
  }
  BOOST_CHECK(read("marks-before-1.xlsx") == saved);
  BOOST_CHECK(!std::filesystem::exists(path("marks-before-2.xlsx")));
  BOOST_CHECK_EQUAL(grade("--workbook marks.xlsx --moodle sheet.csv --no-leave-room").code, 2);
}

BOOST_FIXTURE_TEST_CASE(a_heading_may_be_retyped_in_capitals, Graded) {
  use_workbook("version_1_edited");
  edit_zip("marks.xlsx", "xl/sharedStrings.xml", ">teste_mot", ">TESTE_MOT");
  BOOST_CHECK_EQUAL(grades(), "5.00|0.50|0.00|12.00|");
}

BOOST_FIXTURE_TEST_CASE(points_follow_to_changed_work_and_wait_to_be_checked, Graded) {
  use_workbook("version_1_edited");
  hand_in('A', "m.py", "# Again\n" + kScore);
  for (int again = 0; again < 2; ++again) {
    BOOST_CHECK_EQUAL(grades(), "|0.50|0.00|12.00|");
    CHECK_CONTAINS(last.err, "Élève A (to check): The teacher's points may be for another version");
  }
  edit_zip("marks.xlsx", "xl/worksheets/sheet1.xml", "<c r='R2' s='6'/>",
           "<c r='R2' t='inlineStr'><is><t>x</t></is></c>");
  BOOST_CHECK_EQUAL(grades(), "5.00|0.50|0.00|12.00|");
}

BOOST_FIXTURE_TEST_CASE(points_wait_for_a_pupil_who_is_missing_from_an_export, Graded) {
  use_workbook("version_1_edited");
  std::filesystem::remove_all(path("copies/" + folder_of('A')));
  CHECK_CONTAINS(grade("--workbook marks.xlsx").err, "Élève A has no row this time");
  hand_in('A', "m.py", kScore);
  BOOST_CHECK_EQUAL(grades(), "5.00|0.50|0.00|12.00|");
}

BOOST_FIXTURE_TEST_CASE(the_releases_workbook_is_read_too, Graded) {
  use_workbook("no_version_edited");
  // B's 4 may be the grader's own, for an earlier version.
  BOOST_CHECK_EQUAL(grades(), "4.50||||");
  CHECK_CONTAINS(last.err, "Élève B (to check)");
  CHECK_CONTAINS(zipped("marks.xlsx").at("xl/worksheets/sheet1.xml"), "<c r='F3' s='2'><v>4.0000<");
}

BOOST_FIXTURE_TEST_CASE(another_classs_points_are_neither_used_nor_lost, Graded) {
  const std::string saved = use_workbook("version_1_edited");
  BOOST_CHECK_EQUAL(grade("--workbook marks.xlsx --game pendu").code, 2);
  for (const char pupil : {'A', 'B', 'C'}) hand_in(pupil, "m.py", "# Namesake\n" + kScore);
  const Outcome refused = grade("--workbook marks.xlsx --feedback sheets.zip");
  BOOST_CHECK_EQUAL(refused.code, 2);
  CHECK_CONTAINS(refused.err, "marks.xlsx holds your points for another class");
  BOOST_CHECK(read("marks.xlsx") == saved && !std::filesystem::exists(path("sheets.zip")));
  BOOST_CHECK_EQUAL(grades("--force"), "1.00|1.00|1.00||");
}

BOOST_FIXTURE_TEST_CASE(points_that_cannot_be_read_stop_the_grading, Graded) {
  grades();
  edit_zip("marks.xlsx", "xl/worksheets/sheet1.xml", "<c r='M2' s='6'/>", "<c r='M2'><v>2</v></c>");
  CHECK_CONTAINS(grade("--workbook marks.xlsx").err,
                 "cell M2 (Élève A): this is not a number from 0 to 1");
  edit_zip("marks.xlsx", "xl/worksheets/sheet1.xml", "<c r='M2'><v>2</v></c>",
           "<c r='M2' t='inlineStr'><is><t> 0,5</t></is></c>");
  BOOST_CHECK_EQUAL(grades(), "1.50|1.00|||");
}

BOOST_FIXTURE_TEST_CASE(a_comment_reaches_moodle_whatever_its_cells_hold, Graded) {
  use_workbook("version_1_edited");
  write_worksheet("15,Vu.");
  BOOST_CHECK_EQUAL(grades(), "15|0.50|0.00|12.00|");
  CHECK_CONTAINS(last.out, ",15,\"Vu.<pre>Bien.<br>À revoir");
  write_worksheet("1.00,");  // The grade of an upload before any points were typed.
  BOOST_CHECK_EQUAL(grades(), "5.00|0.50|0.00|12.00|");
  write("sheet.csv", "Identifier,Full name,Maximum grade,Grade\nP1,Élève A,20,\n");
  grades();
  CHECK_CONTAINS(last.err, "no column for comments, so yours are not in it for: Élève A.");
}

BOOST_FIXTURE_TEST_CASE(an_edited_sheet_is_kept, Graded) {
  const std::string stem = "sheets/" + folder_of('A') + "_m";
  const std::string other = "sheets/" + folder_of('B') + "_m-retour.txt";
  grade("--feedback sheets");
  const std::string edited = "Bravo.\r\n" + read(stem + "-retour.txt");
  write(stem + "-retour.txt", edited);
  CHECK_CONTAINS(grade("--feedback sheets").err, "_m-retour.txt keeps your changes");
  BOOST_CHECK(!std::filesystem::exists(path(stem + "-v2-retour.txt")));

  for (const char pupil : {'A', 'B'}) hand_in(pupil, "m.py", "x = 1\n");
  grade("--feedback sheets");
  BOOST_CHECK_EQUAL(read(stem + "-retour.txt"), edited);
  CHECK_CONTAINS(read(stem + "-v2-retour.txt"), "Élève A : 0 / 17");
  CHECK_CONTAINS(read(other), "Élève B : 0 / 17");
  grade("--feedback sheets --force");
  BOOST_CHECK_EQUAL(read(stem + "-retour.txt"), read(stem + "-v2-retour.txt"));
}

BOOST_FIXTURE_TEST_CASE(an_edited_sheet_is_kept_in_a_zip_too, Graded) {
  const std::string sheet = folder_of('A') + "_/fiche-retour.txt";
  grade("--feedback sheets.zip");
  edit_zip("sheets.zip", sheet, "__ / 1", "1 / 1");
  hand_in('E', "m.py", kScore);
  grade("--feedback sheets.zip");
  BOOST_CHECK_EQUAL(zipped("sheets.zip").size(), 5);
  CHECK_CONTAINS(zipped("sheets.zip").at(sheet), "noms clairs : 1 / 1");
}

BOOST_FIXTURE_TEST_CASE(an_output_replaces_only_its_own_kind_and_never_an_input, Graded) {
  const std::string work = teach::write_zip({{"m.py", kScore}});
  for (const char* name : {"copies.zip", "copies/x.zip", "other.xlsx"}) write(name, work);
  for (const auto& [options, name] : {std::pair{"--feedback copies.zip", "copies.zip"},
                                      {"--feedback copies/x.zip --force", "copies/x.zip"},
                                      {"--workbook other.xlsx", "other.xlsx"}}) {
    const Outcome outcome = grade(options);
    BOOST_CHECK_EQUAL(outcome.code, 2);
    CHECK_CONTAINS(outcome.err, name);
    BOOST_CHECK(read(name) == work && outcome.out.empty());
  }
  BOOST_CHECK_EQUAL(grade("--feedback copies.zip --workbook other.xlsx --force").code, 0);
  for (int again = 0; again < 2; ++again)
    BOOST_CHECK_EQUAL(grade("--feedback copies/s.zip --workbook copies/m.xlsx").code, 0);
}

BOOST_FIXTURE_TEST_CASE(marks_and_sheets_are_for_their_owner_alone, Graded) {
  use_workbook("version_1_edited");
  grade("--feedback sheets --workbook marks.xlsx --format csv > marks.csv");
  grade("--feedback sheets.zip");
  BOOST_CHECK_EQUAL(run(*this, "stat -c %a sheets sheets/*A_1* sheets.zip marks*").out,
                    "700\n600\n600\n600\n600\n600\n");
}

// As importziplib.php reads it: the second piece of a folder's name is a group's number.
BOOST_FIXTURE_TEST_CASE(a_groups_sheet_goes_back_once_under_the_groups_number, Graded) {
  std::filesystem::remove_all(path("copies"));
  write("copies/Duo_2_assignsubmission_file/m.py", kScore);
  write("sheet.csv",
        "Identifier,Full name,Group,Maximum grade,Grade,Feedback comments\n"
        "P1,Élève A,Duo,20,,\nP3,Élève B,Duo,20,,\nP2,Élève C,Solo,20,,\n");
  const std::string options = "--moodle sheet.csv --workbook marks.xlsx --feedback sheets.zip";
  grade(options);
  const std::string sheet = "Duo_2_assignsubmission_file_/fiche-retour.txt";
  BOOST_CHECK_EQUAL(zipped("sheets.zip").size(), 2);
  BOOST_CHECK(zipped("sheets.zip").contains(sheet) &&
              zipped("sheets.zip").contains("Élève C-retour.txt"));

  edit_zip("marks.xlsx", "xl/worksheets/sheet1.xml", "<c r='S2' s='1'/>",
           "<c r='S2' t='inlineStr'><is><t>Pour A.</t></is></c>");
  CHECK_CONTAINS(grade(options).out, "Pour A.");
  CHECK_CONTAINS(zipped("sheets.zip").at(sheet), "diffèrent entre les membres");
  BOOST_CHECK(!contains(zipped("sheets.zip").at(sheet), "Pour A."));
}

BOOST_AUTO_TEST_SUITE_END()
