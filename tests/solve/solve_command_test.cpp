#include "analysis/json_run.hpp"
#include "harness/process.hpp"
#include "harness/pseudo_terminal.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(solve_command_test)

using namespace motus::test;

BOOST_AUTO_TEST_CASE(every_notation_gives_the_same_answer) {
  const Outcome letters = run("motus-solve BRAVOS=B.a... BATEAU=BA.ea. --format json");
  BOOST_CHECK_EQUAL(letters.code, 0);
  CHECK_CONTAINS(letters.out, "\"BANANE\"");
  CHECK_CONTAINS(letters.out, "\"widened\": false");
  BOOST_CHECK_EQUAL(run("motus-solve b bravos=🟥🟦🟡🟦🟦🟦 bateau=220110 --format json").out,
                    letters.out);
}

BOOST_AUTO_TEST_CASE(a_mask_gives_the_length) {
  BOOST_CHECK_EQUAL(run("motus-solve C.......").out, run("motus-solve c --length 8").out);
  CHECK_CONTAINS(run("motus-solve --rules wordle .... --dict -", "abri\nbois\ncol\n").out,
                 "2 words left");
}

BOOST_AUTO_TEST_CASE(the_search_widens_to_accepted_words_and_says_so) {
  const Outcome outcome = run("motus-solve --prior uniform BRAVOU=BRAVO.");
  BOOST_CHECK_EQUAL(outcome.code, 0);
  CHECK_CONTAINS(outcome.out, "widened");
  CHECK_CONTAINS(outcome.out, "BRAVOS");
}

BOOST_AUTO_TEST_CASE(a_contradiction_names_its_row_and_is_json_too) {
  const Outcome outcome =
      run("motus-solve BRAVOS=B.a... BRAVER=222222 BANANE=200000 --format json");
  BOOST_CHECK_EQUAL(outcome.code, 1);
  CHECK_CONTAINS(outcome.err, "row 2 (BRAVER=BRAVER)");
  CHECK_CONTAINS(outcome.out, "\"remaining\": 0");
  CHECK_CONTAINS(outcome.out, "\"contradicting_row\": 2");
}

BOOST_AUTO_TEST_CASE(optimal_says_when_nothing_always_wins) {
  const std::string list = "BAC\nBAL\nBAR\n";
  BOOST_CHECK_EQUAL(run("motus-solve B.. --dict - --strategy optimal --tries 2", list).code, 1);
  CHECK_CONTAINS(run("motus-solve B.. --dict - --strategy optimal --fewest-tries", list).out,
                 "3 tries are the fewest");
}

BOOST_AUTO_TEST_CASE(bad_usage_gets_one_line_and_code_2) {
  for (const auto& [arguments, cause] : {std::pair{"", "first letter"},
                                         {"BRAVOS", "no verdict"},
                                         {"B..7..", "not a mask"},
                                         {"B --rules wordle", "no first letter"},
                                         {"C BRAVOS=201000", "start with C"},
                                         {"BRAVOS=201000 --length 7", "6 letters"},
                                         {"B..", "4, 5, 6"},
                                         {"B --top -1", "--top"},
                                         {"B --time-limit 3", "--strategy optimal"},
                                         {"--interactive --dict -", "standard input"},
                                         {"BRAVOS=222221 --lang fr", "aucun mot ne donne"}}) {
    const Outcome outcome = run(std::string("motus-solve ") + arguments);
    BOOST_CHECK_EQUAL(outcome.code, 2);
    BOOST_CHECK_EQUAL(outcome.err.find('\n'), outcome.err.size() - 1);
    CHECK_CONTAINS(outcome.err, cause);
  }
}

BOOST_AUTO_TEST_CASE(interactive_mode_asks_again_takes_back_and_ends_on_a_win) {
  const Outcome outcome = run("motus-solve --interactive",
                              "b\nbravos\n2010\n222221\n201000\nbraver=222222\nundo\nchaise\n"
                              "bateau 220110\n\n222222\n");
  BOOST_CHECK_EQUAL(outcome.code, 0);
  CHECK_CONTAINS(outcome.err, "has 4 tiles");
  CHECK_CONTAINS(outcome.err, "no other place");
  CHECK_CONTAINS(outcome.err, "CHAISE does not start with B");
  CHECK_CONTAINS(outcome.out, "No word fits after row 2");
  CHECK_CONTAINS(outcome.out, "in 3 tries.");
}

BOOST_AUTO_TEST_CASE(the_end_of_input_ends_interactive_mode_at_any_prompt) {
  for (const char* input : {"", "b\n", "b\n\n"}) {
    BOOST_CHECK_EQUAL(run("motus-solve --interactive", input).code, 0);
  }
}

BOOST_AUTO_TEST_CASE(a_terminal_has_line_editing_and_gets_its_modes_back) {
  const Workspace workspace;
  PseudoTerminal terminal(workspace, "motus-solve --interactive --top 1 --words 0 B");
  REQUIRE_SHOWS(terminal, "Guess 1");
  terminal.type(
      "rûlée\x01"
      "b\r");
  REQUIRE_SHOWS(terminal, "Verdict of BRULEE");
  terminal.type("🟥🟦🟦🟦🟦🟥\r");
  REQUIRE_SHOWS(terminal, "Guess 2");
  terminal.type("\x03");
  BOOST_CHECK_EQUAL(terminal.exit_code(), 130);
  BOOST_CHECK(terminal.is_in_line_mode());
}

BOOST_AUTO_TEST_CASE(a_search_with_no_time_suggests_what_entropy_plays) {
  const std::string list = " --dict " + shell_word(source_path("tests/solve/stored/words.txt"));
  const std::string game = list + " --rules wordle --length 5";
  const auto cut = json_from("motus-solve --strategy optimal --time-limit 0.000001" + game);
  const auto greedy = json_from("motus-eval" + game);
  BOOST_CHECK_EQUAL(cut.at("proven"), false);
  BOOST_CHECK_EQUAL(cut.at("total_guesses"), greedy.at("total_guesses"));
  BOOST_CHECK_EQUAL(cut.at("suggestions").at(0).at("word"),
                    greedy.at("classes").at(0).at("opener"));
}

BOOST_AUTO_TEST_SUITE_END()
