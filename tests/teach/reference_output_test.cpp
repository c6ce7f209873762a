#include "harness/process.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(reference_output_test)

using namespace motus::test;

BOOST_AUTO_TEST_CASE(a_verdict_for_a_pair_or_for_each_line) {
  BOOST_CHECK_EQUAL(run("motus-teach verdict ALLONS BALLES").out, "alL..S\n");
  BOOST_CHECK_EQUAL(run("motus-teach verdict", "\xEF\xBB\xBFsemèle\tserres\r\n\r\n\"ab\";ba").out,
                    "SE.e..\nab\n");
}

BOOST_AUTO_TEST_CASE(a_bad_pair_names_its_line) {
  const Outcome outcome = run("motus-teach verdict", "ab ba\nabc ab\n");
  BOOST_CHECK_EQUAL(outcome.code, 2);
  CHECK_CONTAINS(outcome.err, "line 2: ABC and AB differ in length");
  BOOST_CHECK_EQUAL(run("motus-teach verdict ALLONS").code, 2);
}

BOOST_AUTO_TEST_CASE(each_tile_is_explained_in_french_unless_asked) {
  CHECK_CONTAINS(run("motus-teach verdict --explain SEMELE SERRES").out, "6. E n'est pas marqué");
  CHECK_CONTAINS(run("motus-teach verdict --explain SEMELE SERRES --lang en").out,
                 "6. E is not marked");
}

BOOST_AUTO_TEST_CASE(a_transcript_has_the_refusals_and_the_score) {
  const std::string prompt = "Mot en 6 lettres commençant par B : ";
  const Outcome outcome =
      run("motus-teach transcript --target BANANE --tries 2 bravos bananes banane");
  BOOST_CHECK_EQUAL(outcome.out, "Le mot commence par B\n" + prompt +
                                     "bravos\nB . a . . .\nB . . . . .\n" + prompt +
                                     "bananes\nMauvaise longueur (6 lettres attendues)\n" + prompt +
                                     "banane\nB . a . . .\nB A N A N E\nBravo !\n"
                                     "Score de la manche : 100\nScore total : 100\n");
  BOOST_CHECK_EQUAL(outcome.err, "");
}

BOOST_AUTO_TEST_CASE(the_other_games_have_transcripts) {
  const Outcome simple =
      run("motus-teach transcript --game simple --carry --target Valse Veste Voici");
  BOOST_CHECK(simple.out.ends_with("Voici\nV _ _ _ e # Aucune lettre n’est bien placée.\n"));
  CHECK_CONTAINS(simple.err, "ran out");
  const Outcome pendu = run("motus-teach transcript --game pendu --target feu", "e\nf\nu\nz\n");
  BOOST_CHECK(pendu.out.ends_with("feu\nBravo, vous avez gagné !\n"));
  CHECK_CONTAINS(pendu.err, "1 input unused");
}

BOOST_AUTO_TEST_CASE(an_option_without_effect_is_refused) {
  for (const std::string arguments :
       {"transcript banane", "transcript --target BANANE --carry a",
        "transcript --game pendu --target feu --hard a", "tests --game pendu --dict x"}) {
    BOOST_CHECK_MESSAGE(run("motus-teach " + arguments).code == 2, arguments);
  }
}

BOOST_AUTO_TEST_SUITE_END()
