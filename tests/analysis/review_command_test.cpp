#include "harness/pseudo_terminal.hpp"
#include "json_run.hpp"

BOOST_AUTO_TEST_SUITE(review_command_test)

using namespace motus::test;

constexpr std::string_view kSutom =
    "#SUTOM #425 3/6\n\n🟥🟦🟡🟦🟦🟦\n🟥🟥🟦🟡🟡🟦\n🟥🟥🟥🟥🟥🟥\n\nhttps://sutom.nocle.fr\n";

std::string review(const std::string& rest) { return "motus-solve --review " + rest; }

BOOST_AUTO_TEST_CASE(every_way_to_give_a_game_gives_the_same_review) {
  const auto expected = json_from(review("--target BANANE BRAVOS BATEAU BANANE"));
  BOOST_CHECK_EQUAL(expected["result"], "won");
  BOOST_CHECK_EQUAL(expected["rows"][1]["verdict"], "BA.ea.");
  BOOST_CHECK_EQUAL(expected["rows"][1]["words_before"], expected["rows"][0]["words_after"]);
  BOOST_CHECK_EQUAL(json_from(review("BRAVOS=B.a... bateau=220110 BANANE=🟥🟥🟥🟥🟥🟥")), expected);
  const auto of_sutom = json_from(review("--for sutom --target BANANE BRAVOS BATEAU BANANE"));
  BOOST_CHECK_NE(of_sutom, expected);
  BOOST_CHECK_EQUAL(json_from(review("bravos bateau banane " + shell_word(kSutom))), of_sutom);
  BOOST_CHECK_EQUAL(json_from(review("bravos bateau banane"), kSutom), of_sutom);
  BOOST_CHECK_EQUAL(json_from(review("--target banane bravos bateau banane -"), kSutom), of_sutom);
}

BOOST_AUTO_TEST_CASE(the_text_and_the_csv_tell_each_row) {
  const std::string game = review("--target BANANE BRAVOS BALISE BXXXXX");
  const std::string text = run(game + " --details").out;
  CHECK_CONTAINS(text, "1  BRAVOS  B.a...\n");
  CHECK_CONTAINS(text, "Clues ignored: S is absent");
  CHECK_CONTAINS(text, "BXXXXX is not in the list");
  CHECK_CONTAINS(text, "Not found yet, after 3 tries.");
  CHECK_CONTAINS(run(game + " --tries 3 --lang fr").out, "Perdu : le mot était BANANE.");
  CHECK_CONTAINS(run(game + " --format csv").out, "\nBALISE,BA...E,");
}

// A family that differs in one letter, and a word that tells three of them apart.
std::string plain_review(const std::string& options) {
  const Workspace workspace;
  workspace.write("targets", "batch\nhatch\nlatch\nmatch\n");
  workspace.write("guesses", "blimp\nvivid\n");
  std::string text =
      run(workspace, review("--rules wordle --targets targets --guesses guesses " + options)).out;
  for (std::size_t at = 0; (at = text.find("\n   ")) != text.npos;) text.replace(at, 4, " ");
  return text;
}

BOOST_AUTO_TEST_CASE(each_row_has_a_sentence_that_says_what_was_better_and_why) {
  const std::string gamble = plain_review("--tries 2 --target hatch batch match");
  CHECK_CONTAINS(gamble,
                 "Risky move: BATCH left 3 words out of 4, but it ran a 50.0% risk of losing, "
                 "which BLIMP avoids.");
  CHECK_CONTAINS(gamble,
                 "Good gamble: MATCH left 2 words out of 3, and the solver finds nothing better.");
  const std::string slow = plain_review("--target hatch vivid batch");
  CHECK_CONTAINS(slow,
                 "Wasted try: VIVID ruled out none of the 4 words, but BLIMP tells them apart "
                 "better on average.");
  const std::string sure = plain_review("--target hatch blimp match hatch");
  CHECK_CONTAINS(sure,
                 "Excellent move: BLIMP left 1 word out of 4, and the solver finds nothing better. "
                 "skill ########## 99, luck #####..... 50, words left ####...... 1");
  CHECK_CONTAINS(sure, "Wasted try: you played MATCH, but HATCH was the only word left.");
  CHECK_CONTAINS(sure, "Found it: HATCH was the only word left.");
  CHECK_CONTAINS(plain_review("--tries 2 --target hatch batch blimp"),
                 "it ignored a clue (letter 2 is A), so it could not win.");
}

BOOST_AUTO_TEST_CASE(the_figures_and_the_claims_come_on_request_with_their_meaning) {
  const std::string plain = plain_review("--target hatch batch hatch");
  const std::string detailed = plain_review("--target hatch batch hatch --details");
  for (const char* part :
       {"bits expected", "guesses expected", "Bits: each one halves", "proven: of the"}) {
    BOOST_CHECK_MESSAGE(!contains(plain, part), part);
    CHECK_CONTAINS(detailed, part);
  }
  CHECK_CONTAINS(plain, "Skill is how close");
  const std::string game = review("--target BANANE BRAVOS");
  BOOST_CHECK_EQUAL(json_from(game + " --details"), json_from(game));
  check_refused("motus-solve --details B", "without --review");
}

BOOST_AUTO_TEST_CASE(a_share_text_sets_the_rules_the_tries_and_hard_mode) {
  const Workspace workspace;
  workspace.write("list", "bumpy\ndumpy\njumpy\nlumpy\njibed\n");
  const auto lost = json_from(workspace, review("--dict list bumpy dumpy"),
                              "Wordle 599 X/2*\n\n⬛🟩🟩🟩🟩\n⬛🟩🟩🟩🟩");
  BOOST_CHECK(lost["rules"] == "wordle" && lost["hard"] == true && lost["target"].is_null());
  BOOST_CHECK_EQUAL(lost["result"], "lost");
  BOOST_CHECK_EQUAL(lost["candidates"].dump(), R"(["JUMPY","LUMPY"])");
}

BOOST_AUTO_TEST_CASE(a_plural_widens_the_review_unless_there_is_a_prior) {
  const std::string game = review("--target BALLES BRAVOS BALLES");
  BOOST_CHECK_EQUAL(json_from(game + " --prior uniform")["widened"], true);
  BOOST_CHECK_EQUAL(json_from(game)["widened"], false);
  BOOST_CHECK_EQUAL(json_from(game + " --prior uniform")["rows"], json_from(game)["rows"]);
  check_same_on_any_threads(review("--target ZEBRES ZONAGE --prior frequency --format json"));
}

BOOST_AUTO_TEST_CASE(rows_that_no_word_fits_are_an_answer_of_no) {
  for (const char* rows :
       {"BRAVOS=B.a... BRAVOS=B.....", "BRAVOS=B.a... BIELLE=B..... BANANE=222222"}) {
    const Outcome outcome = run(review(rows) + " --format json");
    BOOST_CHECK_EQUAL(outcome.code, 1);
    BOOST_CHECK_EQUAL(nlohmann::json::parse(outcome.out)["contradicting_row"], 2);
  }
}

BOOST_AUTO_TEST_CASE(what_is_no_game_is_refused) {
  check_refused(review(""), "nothing to review");
  check_refused(review("BRAVOS BANANE"), "BRAVOS has no verdict");
  check_refused(review("BRAVOS BANANE"), "3 rows for 2 words", kSutom);
  check_refused(review("BRAVO BALAI BELLE"), "6 squares and BRAVO has 5", kSutom);
  check_refused(review("BRAVOS -"), "no grid", "6 lettres ✅ - 🔴🔴🔴");
  check_refused(review("BRAVOS 'Suite de mots\n6 lettres ✅'"), "no grid");
  check_refused(review("BRAVOS=201000 -"), "already gives the verdicts", kSutom);
  check_refused(review("--dict - BRAVOS -"), "both come from standard input");
  check_refused(review("--target BANANE BANANE BATEAU"), "won the game");
  check_refused(review("--target BANANE CARIES"), "does not start with B");
  check_refused(review("--target BANANE --tries 1 BRAVOS BATEAU"), "add --tries 2");
  check_refused(review("--target BANANE --hard BRAVOS BIELLE"), "ignores a revealed A");
  check_refused(review("--target BANANE --top 3 BRAVOS"), "do not go together");
  check_refused("motus-solve --target BANANE B", "without --review");
}

BOOST_FIXTURE_TEST_CASE(the_game_offers_a_review_once_the_round_is_over, Workspace) {
  const auto row = json_from(review("--prior uniform --target BANANE BRAVOS"))["rows"][0];
  PseudoTerminal terminal(*this, "motus-play --target banane");
  REQUIRE_SHOWS(terminal, "The word starts with B");
  BOOST_CHECK(!contains(terminal.screen(), "review"));
  terminal.type("bravos\rbanane\r");
  REQUIRE_SHOWS(terminal, "= review");
  terminal.type("=");
  REQUIRE_SHOWS(terminal, "1. BRAVOS (B.a...): Good move");
  CHECK_CONTAINS(terminal.screen(), ". " + row["skill"].dump() + ", luck");
  terminal.type("\r");
  REQUIRE_SHOWS(terminal, "Round score: 500");
}

BOOST_AUTO_TEST_CASE(plain_mode_reviews_only_when_asked_and_after_the_round) {
  const std::string game = "motus-play --target banane";
  const std::string solved = review("--prior uniform --target BANANE BRAVOS BANANE");
  const std::string plain = run(solved).out;
  CHECK_CONTAINS(run(game, "bravos\nbanane\n?review\nn\nn\n").out,
                 plain.substr(0, plain.find("Add --details")));
  CHECK_CONTAINS(run(game, "bravos\nbanane\n?details\nn\nn\n").out, run(solved + " --details").out);
  CHECK_CONTAINS(run(game + " --screen-reader", "banane\n?review\n").out, ", words left 0\n");
  BOOST_CHECK(!contains(run(game, "bravos\nbanane\nn\nn\n").out, "review"));
  BOOST_CHECK(!contains(run(game, "bravos\n?review\n").out, "skill"));
  CHECK_CONTAINS(run(game, "bravos\n?giveup\n?analyse\n").out, "Lost: the word was BANANE.");
  CHECK_CONTAINS(run(game, "?giveup\n?review\n").out, "Play a word first");
}

BOOST_AUTO_TEST_SUITE_END()
