#include "json_run.hpp"
#include "motus/rounds.hpp"
#include "search/hangman/hangman.hpp"

BOOST_AUTO_TEST_SUITE(hangman_solver_test)

using namespace motus;
using namespace motus::test;

BOOST_AUTO_TEST_CASE(a_named_letter_cannot_be_at_a_blank) {
  const Lexicon lexicon(WordList{words_of("banane cabane malade garage salade papaye aabaae")});
  const LetterAdvice advice =
      advise_letters(lexicon, {}, HangmanPosition("_ a . à _ e", "r,s", {}));
  BOOST_CHECK_EQUAL(spaced(advice.candidates), "BANANE CABANE MALADE PAPAYE");
  // B and N are both in half the words, and both at two places: the alphabet decides.
  BOOST_CHECK_EQUAL(advice.suggestions[0].letter, 'B');
  BOOST_CHECK_EQUAL(advice.suggestions[1].letter, 'N');
  BOOST_CHECK_SMALL(advice.suggestions[0].chance - 0.5, 1e-6);
  BOOST_CHECK_SMALL(advice.suggestions[0].bits - 1.5, 1e-6);
}

BOOST_AUTO_TEST_CASE(the_evaluation_is_the_game_that_the_suggestions_play) {
  Random random(3);
  WordList list;
  for (int i = 0; i < 120; ++i) {
    list.words.push_back(random_word(random, 4, 7));
    list.weights.push_back(static_cast<double>(1 + random.below(9)));
  }
  const Lexicon lexicon(list);
  for (const Prior prior : {Prior::uniform, Prior::frequency}) {
    const std::vector<HangmanGame> games = play_hangman(lexicon, prior, 4);
    BOOST_CHECK_EQUAL(games.size(), lexicon.targets({4}).size());
    for (const HangmanGame& game : games) {
      HangmanRound round(game.target.view(), kAlphabetSize, {});
      std::string letters;
      while (contains(round.mask(), "_")) {
        const HangmanPosition position(round.mask(), round.missed(), {});
        letters += advise_letters(lexicon, {.prior = prior}, position).suggestions.at(0).letter;
        round.play(letters.substr(letters.size() - 1));
      }
      BOOST_CHECK_EQUAL(game.letters, letters);
      BOOST_CHECK_EQUAL(game.misses, round.misses());
    }
  }
}

BOOST_AUTO_TEST_CASE(the_eighth_miss_loses) {
  const Workspace workspace;
  workspace.write("list", "ba\nca\nda\nfa\nga\nha\nja\nka\nla\nma\nete\n");
  const std::string command = "motus-eval --game pendu --dict list";
  const auto report = json_from(workspace, command);
  BOOST_CHECK_EQUAL(report["targets"], 11);
  BOOST_CHECK_EQUAL(report["total_misses"], 45);
  BOOST_CHECK_EQUAL(report["failures"], 2);
  BOOST_CHECK_EQUAL(report["histogram"]["0"], 2);
  BOOST_CHECK_EQUAL(report["classes"][0]["opener"], "A");
  BOOST_CHECK_EQUAL(json_from(workspace, command + " --tries 9")["failures"], 1);
  CHECK_CONTAINS(run(workspace, command + " --format csv").out, "\nDA,2,A B C D\n");
  CHECK_CONTAINS(run(workspace, command).out, "2 (8 misses or more)");
  check_same_on_any_threads("motus-eval --game pendu --length 11-12 --format json");
}

BOOST_AUTO_TEST_CASE(the_solver_suggests_widens_and_says_no) {
  const auto advice = json_from("motus-solve --game pendu _A_A_E --missed RS");
  BOOST_CHECK_EQUAL(advice["misses_left"], 6);
  CHECK_CONTAINS(advice["candidates"].dump(), "BANANE");
  BOOST_CHECK_EQUAL(json_from("motus-solve --game pendu --length 7")["suggestions"][0]["letter"],
                    "E");
  BOOST_CHECK_EQUAL(json_from("motus-solve --game pendu --prior uniform MAN_IEZ")["widened"], true);
  BOOST_CHECK_EQUAL(json_from("motus-solve --game pendu banane")["solved"], true);
  const Outcome none = run("motus-solve --game pendu QQ__QQ --format json");
  BOOST_CHECK_EQUAL(none.code, 1);
  BOOST_CHECK_EQUAL(nlohmann::json::parse(none.out)["error"], "no_word");
}

BOOST_AUTO_TEST_CASE(options_of_another_game_are_refused) {
  BOOST_CHECK_EQUAL(run("motus-solve --game motus B").out, run("motus-solve B").out);
  BOOST_CHECK_EQUAL(run("motus-eval --game motus --first-letter Z").code, 0);
  check_refused("motus-solve --game simple B", "no dictionary");
  check_refused("motus-eval --game simple", "no dictionary");
  check_refused("motus-solve B --missed R", "without --game pendu");
  check_refused("motus-solve --game pendu", "give --length");
  check_refused("motus-solve --game pendu _A_ --missed A", "both in _A_");
  check_refused("motus-solve --game pendu _A_ --missed 3", "give letters");
  check_refused("motus-solve --game pendu _A?", "not a hangman word");
  check_refused("motus-solve --game pendu _A_ --length 4", "3 letters");
  check_refused("motus-solve --game pendu _A_ --hard", "--hard does not apply");
  check_refused("motus-eval --game pendu --html page", "--html does not apply");
}

BOOST_AUTO_TEST_SUITE_END()
