#include "motus/teach/classroom/worksheet.hpp"

#include "classroom/moodle.hpp"
#include "harness/test.hpp"
#include "motus/text.hpp"

BOOST_AUTO_TEST_SUITE(worksheet_test)

using namespace motus;
using namespace motus::teach;
using namespace motus::test;

const std::string kMark = "\xEF\xBB\xBF";
const std::string kFrench =
    "Identifiant,\"Nom complet\",Note,\"Note maximale\",\"Feedback par commentaires\"\n";
const std::string kEnglish = "Identifier,\"Full name\",Group,Grade,\"Maximum Grade\"\n";

BOOST_AUTO_TEST_CASE(a_comment_is_added_once_after_what_the_cell_has) {
  Worksheet sheet("w", kMark + kFrench +
                           "Participant1,\"Élève A\",,\"20,00\",\n"
                           "Participant2,=B,,\"20,00\",\" - vu,\n\"\"bien\"\" \"\n");
  for (const auto& participant : sheet.participants()) {
    sheet.enter_grade(participant, 13. / 17);
    for (int again = 0; again < 2; ++again)
      BOOST_CHECK(sheet.add_comment(participant, "a<\\\"\nb"));
  }
  const std::string comment = "<pre>a&#60;&#92;&#34;<br>b</pre>";
  BOOST_CHECK_EQUAL(
      sheet.str(), kMark + kFrench + "Participant1,\"Élève A\",\"15,29\",\"20,00\",\"" + comment +
                       "\"\nParticipant2,=B,\"15,29\",\"20,00\",\" - vu,\n\"\"bien\"\" " + comment +
                       "\"\n");
}

// Moodle writes them with `userdate`. PHP 8.2's `strtotime` read each result, and no French date.
BOOST_AUTO_TEST_CASE(the_date_of_a_grade_goes_back_in_english) {
  for (const auto& [date, meant] : std::vector<std::pair<std::string, std::string>>{
           {"samedi 1 août 2026, 09:05", "1 August 2026 09:05"},
           {"Jeudi 31 décembre 2026 à 23h59", "31 December 2026 23:59"},
           {"lundi, 1er février 2027, 8 h 30", "1 February 2027 8:30"},
           {"Saturday, 1 August 2026, 9:05 PM", "Saturday, 1 August 2026, 9:05 PM"},
           {" - ", " - "}}) {
    const Worksheet sheet("w",
                          "Identifiant,Note,Note maximale,Dernière modification (travail remis),"
                          "Dernière modification (note)\nParticipant1,,20,\"" +
                              date + "\",\"" + date + "\"\n");
    CHECK_CONTAINS(sheet.str(), ",\"" + date + "\",\"" + meant + "\"\n");
  }
}

BOOST_AUTO_TEST_CASE(a_grade_is_never_rounded_above_the_maximum) {
  const Worksheet sheet("w", kEnglish + "Participant 1,A,,,100.00\nParticipant 2,B,,,6.667\n");
  BOOST_CHECK_EQUAL(sheet.grade_text(sheet.participants()[0], 0.85), "85.00");
  BOOST_CHECK_EQUAL(sheet.grade_text(sheet.participants()[1], 1), "6.66");
}

BOOST_AUTO_TEST_CASE(a_spreadsheets_copy_is_written_as_moodle_wants_it) {
  const Worksheet sheet(
      "w",
      "Notes;;\r\nIdentifiant;Nom complet;Note;Note maximale;"
      "Feedback par commentaires;\r\nParticipant1;\xC9l\xE8ve A;;20,00\r\n;;;;\r\n");
  BOOST_CHECK_EQUAL(sheet.str(), kMark + kFrench + "Participant1,\"Élève A\",,\"20,00\",\n");
}

BOOST_AUTO_TEST_CASE(a_bad_worksheet_is_refused_with_its_cause) {
  for (const auto& [text, code] : std::vector<std::pair<std::string, std::string>>{
           {"", "not_one"},
           {"file;points\n", "not_one"},
           {"Identifier,Grade,Scale\nParticipant 1,,Good\n", "no_grade"},
           {kEnglish, "empty"},
           {kEnglish + "Participant 1,\"A,,,20\n", "unclosed"},
           {kEnglish + "Participant 1,A,,,20,00\n", "too_many_cells"},
           {kEnglish + "Total,A,,,20\n", "bad_identifier"},
           {kEnglish + "Participant 1,A,,,20\nParticipant 1,B,,,20\n", "bad_identifier"},
           {kEnglish + "Participant 1,A,,,0\n", "bad_maximum"}}) {
    const std::string& bytes = text;
    BOOST_CHECK_EQUAL(error_code([&] { return Worksheet("w", bytes); }), "worksheet." + code);
  }
}

BOOST_AUTO_TEST_CASE(the_number_is_the_second_piece_of_a_feedback_folder) {
  BOOST_CHECK_EQUAL(moodle_folder({"../A_7_b", "101"}), "A 7 b_101_assignsubmission_file_/");
}

BOOST_AUTO_TEST_SUITE_END()
