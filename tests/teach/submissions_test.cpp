#include "motus/teach/classroom/submissions.hpp"

#include "classroom/archive.hpp"
#include "harness/test.hpp"
#include "motus/teach/classroom/class_files.hpp"
#include "motus/text.hpp"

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
                    "a: a.py deep/er.py tools.py ?import_joined | b: b.py");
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

BOOST_AUTO_TEST_CASE(a_loose_file_does_not_take_the_work_that_it_imports) {
  for (const std::string own : {"", "def f(): return 1\n"}) {
    for (const std::string top : {"", "export/", "1A/"}) {
      std::vector<ClassFile> files{{top + "importer.py", "from motus import *\n" + own},
                                   {top + "motus.py", kWork}};
      const std::string rows = "importer: importer.py ?import_apart | motus: motus.py";
      BOOST_CHECK_EQUAL(rows_of(files), rows);
      files.insert(files.end(), {{"1B/x.py", kWork}, {"1B/y.py", kWork + "y = 1"}});
      if (top == "1A/") BOOST_CHECK_EQUAL(rows_of(files), rows + " | x: x.py | y: y.py");
    }
  }
  // The other pupil's file has no function in common with it, none at all, or cannot be read.
  for (const auto& [content, end] : {std::pair<std::string, std::string>{"def g(): pass", ""},
                                     {"print(1)", ""},
                                     {std::string("PK\3\4\0", 5), " !not_text"}}) {
    BOOST_CHECK_EQUAL(
        rows_of({{"a.py", "import motus\ndef f(): pass"}, {"b.py", kWork}, {"motus.py", content}}),
        "a: a.py ?import_apart | b: b.py | motus: motus.py" + end);
  }
  BOOST_CHECK_EQUAL(rows_of({{"a.py", "import motus\ndef f(): pass"},
                             {"b.py", "import motus"},
                             {"motus.py", "def g(): pass"}}),
                    "a: a.py ?import_apart | b: b.py ?import_apart | motus: motus.py");
  BOOST_CHECK_EQUAL(rows_of({{"a.py", "from b.m import *"}, {"b/m.py", kWork}, {"c/m.py", kWork}}),
                    "a: a.py ?import_apart | b: m.py | c: m.py");
}

BOOST_AUTO_TEST_CASE(a_module_that_may_be_another_pupils_is_to_check) {
  const std::string half = "from outils import *\ndef f(): pass";
  BOOST_CHECK_EQUAL(rows_of({{"a.py", half}, {"b.py", half}, {"outils.py", "def g(): pass"}}),
                    "a: a.py outils.py ?import_joined | b: b.py outils.py ?import_joined");
  BOOST_CHECK_EQUAL(
      rows_of({{"a.py", "import outils"}, {"b.py", "import outils"}, {"outils.py", kWork}}),
      "a: a.py ?import_apart | b: b.py ?import_apart | outils: outils.py");
  BOOST_CHECK_EQUAL(rows_of({{"a.py", kWork}, {"main.py", "import motus"}, {"motus.py", kWork}}),
                    "a: a.py | main: main.py ?import_apart | motus: motus.py");
}

BOOST_AUTO_TEST_CASE(loose_files_with_one_pupils_name_are_that_pupils) {
  BOOST_CHECK_EQUAL(rows_of({{"a.py", "from a_outils import *\ndef f(): pass"},
                             {"a_outils.py", "def g(): pass"},
                             {"b.py", kWork},
                             {"test_b.py", "import b"}}),
                    "a: a.py a_outils.py | b: b.py test_b.py");
  BOOST_CHECK_EQUAL(rows_of({{"p1.py", "import p2"}, {"p2.py", kWork}}),
                    "p1: p1.py ?import_apart | p2: p2.py");
  BOOST_CHECK_EQUAL(rows_of({{"a.py", kWork}, {"main3.py", "import tp3"}, {"tp3.py", kWork}}),
                    "a: a.py | main3: main3.py ?import_apart | tp3: tp3.py");
}

BOOST_AUTO_TEST_CASE(a_pupils_own_folder_of_several_files_is_firm) {
  const std::vector<std::vector<ClassFile>> folders{
      {{"motus.py", "from outils import *\ndef f(): pass"}, {"outils.py", kWork}},
      {{"a.py", "from grille import *\ndef f(): pass"}, {"grille.py", "def g(): pass"}},
      {{"a.py", "from fonctions import *"}, {"fonctions.py", kWork}},
      {{"main.py", "import motus"}, {"motus.py", kWork}, {"test_motus.py", "import motus"}}};
  for (std::vector<ClassFile> files : folders) {
    const ClassFolder alone = class_of(files);
    BOOST_REQUIRE_EQUAL(alone.submissions.size(), 1U);
    for (ClassFile& file : files) file.path.insert(0, "A/");
    files.push_back({"B/motus.py", kWork});
    for (const Submission& submission : {alone.submissions[0], class_of(files).submissions.at(0)}) {
      BOOST_CHECK(submission.status == Status::graded);
      BOOST_CHECK_EQUAL(submission.others.size(), files.size() - 2);
    }
  }
  BOOST_CHECK_EQUAL(rows_of({{"A/a.py", "import motus"}, {"A/motus.py", kWork}, {"B/m.py", kWork}}),
                    "A: motus.py a.py | B: m.py");
}

BOOST_AUTO_TEST_CASE(no_file_goes_unnamed) {
  const std::vector<ClassFile> files{
      {"A/src/m.py", kWork},
      {"A/src/words.txt", "one"},
      {"A/words.txt", "two"},
      {"B/m.py", kWork},
      {"B/old.bak/m.py", kWork + "x = 1"},
      {"B/pyvenv.cfg", ""},
      {"B/Lib/os.py", ""},
      {"C_3_assignsubmission_file/tests.py", std::string(kHandOutFirstLine)},
      {"d.py.bak", kWork}};
  BOOST_CHECK_EQUAL(rows_of(files), "A: m.py words.txt A/words.txt | B: m.py | C: !nothing");
  BOOST_CHECK_EQUAL(join(class_of(files).left_out, " "),
                    "B/old.bak/m.py C_3_assignsubmission_file/tests.py d.py.bak");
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
