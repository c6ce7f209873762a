// Names and numbers are as Moodle's mod/assign/classes/downloader.php and gradingtable.php make
// them.
#include "motus/teach/classroom/worksheet.hpp"

#include "harness/test.hpp"
#include "motus/text.hpp"

BOOST_AUTO_TEST_SUITE(participants_test)

using namespace motus;
using namespace motus::teach;

const std::string kHeadings = "Identifier,\"Full name\",Group,Grade,\"Maximum Grade\"\n";

// For each row: the participant, the work, and after `>` the number that its sheet goes back under.
std::string matches(const std::string& worksheet, const std::vector<Label>& handed_in) {
  std::vector<Submission> submissions;
  for (const Label& label : handed_in) {
    submissions.push_back({.name = label.name, .pupil = label.name, .exported = label});
    if (!label.number.empty()) submissions.back().return_to = label;
  }
  std::vector<std::string> found;
  for (const Submission& one : match_participants(Worksheet("w", worksheet), submissions)) {
    found.push_back(one.listed.value_or(Label()).number + "=" + (one.exported ? one.name : "none") +
                    ">" + one.return_to.value_or(Label()).number);
  }
  return join(found, ", ");
}

BOOST_AUTO_TEST_CASE(a_number_must_come_with_its_name) {
  BOOST_CHECK_EQUAL(matches(kHeadings + "P1,Élève,,,20\nP2,Élève,,,20\nP3,Autre,,,20\n",
                            {{"eleve", "2"}, {"ELEVE", "1"}, {"Tiers", "3"}}),
                    "1=ELEVE>1, 2=eleve>2, 3=none>3, =Tiers>3");
}

BOOST_AUTO_TEST_CASE(each_of_thousands_who_share_a_first_name_gets_their_own_file) {
  std::string worksheet = kHeadings;
  std::vector<Label> files;
  std::vector<std::string> rows;
  for (int pupil = 0; pupil < 3000; ++pupil) {
    const std::string number = std::to_string(pupil);
    worksheet += "P" + number + ",Léa N" + number + ",,,20\n";
    files.push_back({"n" + number + "_lea", ""});
    rows.push_back(number + "=" + files.back().name + ">" + number);
  }
  BOOST_CHECK(matches(worksheet, files) == join(rows, ", "));
}

BOOST_AUTO_TEST_CASE(anonymous_marking_needs_only_the_number) {
  for (const char* worksheet :
       {"Identifiant,Statut,Note,Note maximale\nParticipant101,,,20\nParticipant102,,,20\n",
        "Identifier,Status,Grade,Maximum grade\nParticipant 101,,,20\nParticipant 102,,,20\n",
        "Identifiant,Nom complet,Note,Note "
        "maximale\nParticipant101,A,,20\nParticipant102,B,,20\n"}) {
    BOOST_CHECK_EQUAL(matches(worksheet, {{"Participant", "102"}}),
                      "101=none>101, 102=Participant>102");
  }
}

BOOST_AUTO_TEST_CASE(a_folder_lacks_the_signs_that_moodle_deletes) {
  BOOST_CHECK_EQUAL(matches(kHeadings + "P1,L'Un D'Eux,,,20\nP2,A/B C:D,,,20\n",
                            {{"LUn DEux", "1"}, {"AB CD", "2"}}),
                    "1=LUn DEux>1, 2=AB CD>2");
  BOOST_CHECK_EQUAL(matches(kHeadings + "P1,A,L'équipe 1/2,,20\nP2,B,Pile & Face,,20\n",
                            {{"Léquipe 12", "7"}, {"Pile amp; Face", "8"}}),
                    "1=Léquipe 12>7, 2=Pile amp; Face>8");
  BOOST_CHECK_EQUAL(matches(kHeadings + "P1,A,1/2,,20\nP2,B,12,,20\n", {{"12", "7"}}),
                    "1=none>, 2=none>, =12>7");
}

// An absent member's own number would be read as that of a group.
BOOST_AUTO_TEST_CASE(a_groups_work_goes_to_each_member_and_back_under_its_own_number) {
  BOOST_CHECK_EQUAL(
      matches(kHeadings + "P1,Élève A,Duo B,,20\nP2,Élève C,Duo B,,20\nP3,Élève B,Solo,,20\n",
              {{"Duo B", "3"}}),
      "1=Duo B>3, 2=Duo B>3, 3=none>");
}

BOOST_AUTO_TEST_CASE(a_file_name_is_matched_only_where_it_is_certain) {
  BOOST_CHECK_EQUAL(
      matches(
          kHeadings + "P1,Élève Un,,,20\nP2,Élève Deux,,,20\nP3,Élève Deux,,,20\nP4,L'Autre,,,20\n",
          {{"UN_Eleve_Defi_5_motus"}, {"eleve-deux"}, {"lautre v2"}}),
      "1=UN_Eleve_Defi_5_motus>1, 2=none>2, 3=none>3, 4=lautre v2>4, =eleve-deux>");
}

BOOST_AUTO_TEST_CASE(half_of_a_double_name_is_not_that_name) {
  for (const std::string file :
       {"NOM_Premier-Second", "Premier Second Nom", "Second_Premier_NOM"}) {
    BOOST_CHECK_EQUAL(matches(kHeadings + "P1,Premier Nom,,,20\n", {{file}}),
                      "1=none>1, =" + file + ">");
    BOOST_CHECK_EQUAL(
        matches(kHeadings + "P1,Premier Nom,,,20\nP2,Premier-Second Nom,,,20\n", {{file}}),
        "1=none>1, 2=" + file + ">2");
  }
}

BOOST_AUTO_TEST_CASE(a_word_that_most_files_have_is_the_name_of_the_work) {
  BOOST_CHECK_EQUAL(matches(kHeadings + "P1,A X,,,20\nP2,B X,,,20\nP3,C X,,,20\n",
                            {{"A_X_lingo"}, {"B_X_lingo"}, {"C_X_lingo"}}),
                    "1=A_X_lingo>1, 2=B_X_lingo>2, 3=C_X_lingo>3");
}

BOOST_AUTO_TEST_SUITE_END()
