// The published answers to analysts' questions, on Wordle's lists.

#include "json_run.hpp"

BOOST_AUTO_TEST_SUITE(shared_questions_test)

using namespace motus::test;

std::string lists(const std::string& targets = "nyt_targets_2309.txt") {
  return " --rules wordle --targets " + shell_word(shared_path("data/wordle/" + targets)) +
         " --guesses " + shell_word(shared_path("data/wordle/guesses.txt"));
}

BOOST_AUTO_TEST_CASE(the_best_word_after_trace) {
  const auto json = json_from(
      "motus-eval --opener TRACE --opening-length 2 --rank-openers 2 --strategy optimal" + lists());
  CHECK_CONTAINS(json["comparison"].dump(), "TRACE,NOILS");
  BOOST_CHECK_EQUAL(json["comparison"][1]["place"], 1);
  BOOST_CHECK_EQUAL(json["total_guesses"], 8390);
}

BOOST_AUTO_TEST_CASE(a_player_who_takes_any_word_that_fits) {
  const auto json = json_from("motus-eval --strategy random --opener RETCH,SNAIL" + lists());
  BOOST_CHECK_SMALL(json["mean"].get<double>() - 3.79433, 1e-5);
  BOOST_CHECK_SMALL(json["win_rate"].get<double>() - 0.99381, 1e-5);
}

BOOST_AUTO_TEST_CASE(ties_go_to_the_least_worst_case) {
  const std::string prove = "motus-eval --strategy optimal --opener ";
  const auto pair = json_from(prove + "PARSE,CLINT" + lists());
  BOOST_CHECK(pair["total_guesses"] == 8302 && pair["worst"] == 5);
  const auto salet = json_from(prove + "SALET" + lists("targets.txt"));
  BOOST_CHECK(salet["total_guesses"] == 7920 && salet["worst"] == 5);
  BOOST_CHECK_LE(salet["histogram"]["5"], 41);
}

BOOST_AUTO_TEST_CASE(the_most_wins_from_trace_and_tenor) {
  const std::string prove = "motus-eval --strategy optimal --most-wins" + lists("targets.txt");
  BOOST_CHECK_EQUAL(json_from(prove + " --tries 3 --opener TRACE")["failures"], 2315 - 1388);
  const auto four = json_from(prove + " --tries 4 --opener TENOR");
  BOOST_CHECK(four["failures"] == 17 && four["proven"]);
}

BOOST_AUTO_TEST_CASE(the_groups_of_terns) {
  const auto groups = json_from("motus-solve --groups TERNS" + lists("targets.txt"))["groups"];
  BOOST_CHECK_EQUAL(groups.size(), 110U);
  BOOST_CHECK(groups[0]["size"] == 256 && groups[0]["verdicts"][0] == ".....");
}

BOOST_AUTO_TEST_CASE(five_tries_cannot_win_every_word) {
  const Outcome outcome =
      run("motus-eval --strategy optimal --tries 5 --memory 100" + lists("guesses.txt"));
  BOOST_CHECK_EQUAL(outcome.code, 1);
  CHECK_CONTAINS(outcome.err, "no strategy always wins");
}

BOOST_AUTO_TEST_CASE(salet_is_neither_missed_nor_marked_down) {
  const auto ranked =
      json_from("motus-eval --strategy lookahead --rank-openers 2" + lists("targets.txt"));
  BOOST_CHECK_EQUAL(ranked["comparison"][0]["opener"], "SALET");
  BOOST_CHECK_EQUAL(json_from("motus-solve --review --target HOUSE SALET" +
                              lists("targets.txt"))["rows"][0]["skill"],
                    99);
}

BOOST_AUTO_TEST_SUITE_END()
