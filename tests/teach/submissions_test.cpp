#include "teach/submissions.hpp"

#include "harness/test.hpp"
#include "motus/text.hpp"
#include "teach/class_files.hpp"

BOOST_AUTO_TEST_SUITE(submissions_test)

using namespace motus;
using namespace motus::teach;
using namespace motus::test;

const std::string kWork = "def f(): pass\ndef g(): pass\n";

ClassFolder class_of(std::vector<ClassFile> files) {
  return find_submissions(unpack(std::move(files)),
                          {.tasks = {{.function = "f", .points = 1},
                                     {.function = "g", .points = 1},
                                     {.function = "une_manche", .points = 1},
                                     {.function = "choisir_mot", .points = 1},
                                     {.function = "given", .points = 0}}});
}

// "pupil: files !reason" for each.
std::string rows_of(std::vector<ClassFile> files) {
  std::vector<std::string> rows;
  for (const Submission& submission : class_of(std::move(files)).submissions) {
    std::string& row = rows.emplace_back(submission.pupil + ":");
    if (!submission.program.name.empty()) row += " " + submission.program.name;
    for (const PupilFile& file : submission.others) row += " " + file.name;
    if (submission.status != Status::graded)
      row += submission.status == Status::check ? " ?" : " !";
    for (const Remark& reason : submission.reasons)
      row += reason.key.substr(reason.key.find('.') + 1);
  }
  return join(rows, " | ");
}

BOOST_AUTO_TEST_CASE(a_moodle_export_has_a_row_for_each_pupil) {
  const std::vector<ClassFile> files = read_class(source_path("tests/teach/submissions/moodle"));
  const std::string rows =
      "ÉLÈVE A: motus.py | ÉLÈVE B: motus.py outils.py | ÉLÈVE C: motus.ipynb | "
      "ÉLÈVE D: motus.py | ÉLÈVE E: motus_binome.py dossier.pdf | ÉLÈVE F: motus.py | "
      "ÉLÈVE G: motus final (2).py motus v1.py ?versions | ÉLÈVE H: motus | ÉLÈVE I: motus.txt";
  std::vector<PupilFile> zipped;
  for (const ClassFile& file : files) {
    if (!file.path.ends_with('/')) zipped.push_back({"Devoir/" + file.path, file.content});
  }
  BOOST_CHECK_EQUAL(rows_of(files), rows);
  BOOST_CHECK_EQUAL(rows_of({{"class.zip", write_zip(zipped)}}), rows);
  BOOST_CHECK_EQUAL(class_of(files).submissions.at(8).exported->number, "109");
}

BOOST_AUTO_TEST_CASE(each_of_moodles_layouts_is_read) {
  BOOST_CHECK_EQUAL(rows_of({{"A_1_assignsubmission_file/a.py", kWork},
                             {"A_1_assignsubmission_onlinetext/text.html", "<p>"},
                             {"B_2_assignsubmission_file_a.py", "import b_c\n" + kWork},
                             {"B_2_assignsubmission_file_b_c.py", ""},
                             {"B_3_assignsubmission_file_/a.pdf", ""},
                             {"C_4_assignsubmission_file_/", ""}}),
                    "A: a.py text.html | B: a.py b_c.py | B: a.pdf !no_program | C: !nothing");
}

BOOST_AUTO_TEST_CASE(loose_files_are_a_submission_each_unless_one_imports_another) {
  BOOST_CHECK_EQUAL(rows_of({{"a.py", kWork}, {"a (1).py", kWork}, {"b.py", "x = 1"}}),
                    "a (1): a (1).py | a: a.py | b: b.py");
  BOOST_CHECK_EQUAL(rows_of({{"a.py", "from tools import *\ndef f(): pass"},
                             {"tools.py", "import os, deep.er as d\ndef g(): pass"},
                             {"deep/er.py", ""},
                             {"b.py", "# import tools\n'import a'\n" + kWork}}),
                    "a: a.py deep/er.py tools.py | b: b.py");
  BOOST_CHECK_EQUAL(rows_of({{"a.py", "import lib\n" + kWork},
                             {"b.py", "try: import lib\n" + kWork},
                             {"lib.py", "def given(): pass"}}),
                    "a: a.py lib.py | b: b.py lib.py");
  BOOST_CHECK_EQUAL(rows_of({{"a.py", "import random\n" + kWork}, {"random.py", kWork}}),
                    "a: a.py | random: random.py");
  BOOST_CHECK_EQUAL(rows_of({{"a.py", "import b\n" + kWork}, {"b.py", "import a"}}),
                    "a: a.py b.py");
}

BOOST_AUTO_TEST_CASE(a_script_that_starts_or_tests_the_work_is_not_the_work) {
  BOOST_CHECK_EQUAL(rows_of({{"a_test.py", "from game import f"}, {"game.py", kWork}}),
                    "game: game.py a_test.py");
  BOOST_CHECK_EQUAL(rows_of({{"main.py", "from one import *\nfrom two import *"},
                             {"one.py", "def f(): pass"},
                             {"two.py", "g = lambda: 0"}}),
                    "main: main.py one.py two.py");
}

BOOST_AUTO_TEST_CASE(loose_data_goes_to_the_programs_that_name_it) {
  const std::vector<ClassFile> files{{"a.py", "open('words.txt'); open('data/more.txt')\n" + kWork},
                                     {"b.py", "open('animals' + '.txt') # marks.csv\n" + kWork},
                                     {"animals.txt", "cat"},
                                     {"data/more.txt", "dog"},
                                     {"marks.csv", ""},
                                     {"c/c.py", kWork},
                                     {"c/words.txt", "own"},
                                     {"words.txt", "one"}};
  BOOST_CHECK_EQUAL(rows_of(files),
                    "a: a.py data/more.txt words.txt | b: b.py animals.txt | c: c.py words.txt");
  BOOST_CHECK_EQUAL(class_of(files).submissions[0].others[1].content, "one");
  BOOST_CHECK_EQUAL(join(class_of(files).left_out, " "), "marks.csv");
}

BOOST_AUTO_TEST_CASE(a_program_alone_in_its_folder_has_all_the_data) {
  BOOST_CHECK_EQUAL(
      rows_of({{"a.py", "import pack.tools\nopen(f'words{n}.txt')\n" + kWork},
               {"a.pdf", ""},
               {"b.pdf", ""},
               {"pack/__init__.py", ""},
               {"pack/tools.py", ""},
               {"words6.txt", "banane"}}),
      "a: a.py pack/__init__.py pack/tools.py a.pdf words6.txt | b: b.pdf !no_program");
}

BOOST_AUTO_TEST_CASE(a_folder_is_a_pupils_or_a_groups) {
  const std::string other = kWork + "x = 1";
  BOOST_CHECK_EQUAL(
      rows_of({{"all/A/src/m.py", kWork},
               {"all/A/words.txt", ""},
               {"all/A/scrap.py", "print(1)"},
               {"all/B.zip", write_zip({{"p/m.py", kWork}})},
               {"all/C/draft.py", "def f(): pass"},
               {"all/C/m.py", kWork},
               {"all/D/", ""}}),
      "A: m.py scrap.py words.txt | B: m.py | C: m.py draft.py ?versions | D: !nothing");
  BOOST_CHECK_EQUAL(
      rows_of({{"1A/a.py", kWork}, {"1A/b.py", other}, {"1B/c.py", kWork}, {"1B/d/m.py", other}}),
      "a: a.py | b: b.py | c: c.py | d: m.py");
  BOOST_CHECK_EQUAL(rows_of({{"1A/a.py", kWork}, {"1A/b.py", kWork}, {"late/c.py", kWork}}),
                    "a: a.py | b: b.py | late: c.py");
  BOOST_CHECK_EQUAL(
      rows_of({{"a.py", kWork}, {"b.zip", write_zip({{"m final.py", kWork}, {"m v2.py", other}})}}),
      "a: a.py | b: m final.py m v2.py ?versions");
}

BOOST_AUTO_TEST_CASE(the_same_work_saved_twice_is_one_version) {
  BOOST_CHECK_EQUAL(rows_of({{"A_1_assignsubmission_file/m.txt", "# copy\r\n" + kWork},
                             {"A_1_assignsubmission_file/m.py", kWork}}),
                    "A: m.py m.txt");
}

BOOST_AUTO_TEST_CASE(a_module_saved_as_text_can_be_imported) {
  BOOST_CHECK_EQUAL(
      rows_of({{"m.txt", "from tools import *\n" + kWork}, {"tools.txt", "def h(): 1"}}),
      "m: m.txt tools.py");
}

BOOST_AUTO_TEST_CASE(what_cannot_be_graded_has_a_row_and_its_true_cause) {
  BOOST_CHECK_EQUAL(rows_of({{"a.py", std::string((1 << 20) + 1, '#')},
                             {"b.py", std::string("PK\3\4\0", 5)},
                             {"c.ipynb", "{\"cells\": [{"},
                             {"d.zip", "text"},
                             {"e.docx", ""},
                             {"f.py", "", Remark{"file.unreadable"}},
                             {"g/m.py", kWork},
                             {"g/new.zip", "text"}}),
                    "a: a.py !too_large | b: b.py !not_text | c: c.ipynb !notebook_damaged | "
                    "d: d.zip !archive_damaged | e: e.docx !no_program | f: f.py !unreadable | "
                    "g: m.py new.zip ?archive_damaged");
}

BOOST_AUTO_TEST_SUITE_END()
