// The C++ that the manual shows; tests/package/manual_test.py checks that it is all here.

#include <algorithm>

#include "harness/process.hpp"
#include "harness/test.hpp"
#include "motus/list_reader.hpp"
#include "motus/report.hpp"

BOOST_AUTO_TEST_SUITE(manual_test)

BOOST_AUTO_TEST_CASE(a_class_is_proven) {
  const motus::Engine engine(motus::Lexicon(), {.strategy = motus::Strategy::optimal});
  const motus::Evaluation result =
      engine.evaluate({.first_letter = 'B'}, {.time_limit = std::chrono::seconds(10)});
  CHECK_CONTAINS(motus::to_json(result), std::string(result.classes[0].root.guess.view()));
}

BOOST_AUTO_TEST_CASE(a_strategy_of_ones_own_is_played) {
  const motus::Evaluation mine = motus::Engine().evaluate_custom([](const motus::Turn& turn) {
    const std::vector<int> parts = turn.part_counts();
    return turn.guesses()[std::ranges::max_element(parts) - parts.begin()];
  });
  BOOST_CHECK_EQUAL(mine.statistics.targets, motus::Lexicon().count_targets({6}));
}

BOOST_AUTO_TEST_CASE(a_swedish_word_is_advised) {
  const motus::test::Workspace folder;
  const std::string path = folder.write("ord.txt", "åskor\nhäser\nbröst\n");
  const motus::Lexicon lexicon =
      motus::lexicon_of(motus::read_list(path, {.alphabet = motus::Alphabet::named("sv")}));
  const motus::Alphabet& alphabet = lexicon.alphabet();
  motus::GameSoFar game(motus::Rules::wordle, 5, alphabet);
  game.add("åskor=01002");
  const motus::Advice advice =
      motus::Engine(lexicon, {.rules = motus::Rules::wordle}).advise_on(game);
  BOOST_CHECK_EQUAL(alphabet.spell(advice.suggestions.at(0).word), "HÄSER");
}

BOOST_AUTO_TEST_SUITE_END()
