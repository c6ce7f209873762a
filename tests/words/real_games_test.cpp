#include "motus/real_games.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "harness/process.hpp"
#include "harness/test.hpp"
#include "motus/engine.hpp"

BOOST_AUTO_TEST_SUITE(real_games_test)

using namespace motus;
using namespace motus::test;

double weight_in(RealGame game, const char* word) {
  return lexicon_for(game).weights({Word(word)}).front();
}

BOOST_AUTO_TEST_CASE(weights_are_whole_numbers) {
  for (const RealGameInfo& info : real_games()) {
    const Lexicon lexicon = lexicon_for(info.game);
    std::vector<Word> words = lexicon.guesses({5});
    words.emplace_back("ZZZZZ");
    BOOST_CHECK(std::ranges::all_of(lexicon.weights(words), [](double weight) {
      return weight >= 1 && weight <= 100'000 && weight == std::floor(weight);
    }));
  }
}

BOOST_AUTO_TEST_CASE(each_game_has_its_own_taste) {
  const auto plural_share = [](RealGame game) {
    return weight_in(game, "MAISONS") / weight_in(game, "MAISON");
  };
  BOOST_CHECK_LT(plural_share(RealGame::sutom), 0.2);
  BOOST_CHECK_GT(plural_share(RealGame::tusmo), 0.5);
  for (const RealGame game : {RealGame::sutom, RealGame::tusmo, RealGame::lemot}) {
    BOOST_CHECK_LT(10 * weight_in(game, "DIRAIT"), weight_in(game, "MAISON"));
  }
  BOOST_CHECK_LT(10 * weight_in(RealGame::wordle, "BOOKS"), weight_in(RealGame::wordle, "BROOK"));
  BOOST_CHECK_LT(10 * weight_in(RealGame::wordle, "BAKED"), weight_in(RealGame::wordle, "BLEED"));
}

BOOST_AUTO_TEST_CASE(wordle_is_in_english_and_counts_words_that_it_never_probes_with) {
  const Engine engine(lexicon_for(RealGame::wordle),
                      {.rules = Rules::wordle, .prior = Prior::frequency});
  const Lexicon& english = engine.lexicon();
  BOOST_CHECK(english.is_target(Word("HOUSE")) && !english.accepts(Word("ECOLE")));
  BOOST_CHECK(english.is_target(Word("SALET")));
  BOOST_CHECK(!std::ranges::binary_search(offered_guesses(english, {5}), Word("SALET")));
  BOOST_CHECK(lexicon_for(RealGame::lemot).accepts(Word("ECOLE")));
}

BOOST_AUTO_TEST_CASE(a_list_of_the_user_takes_the_weights_of_the_game_unless_it_has_its_own) {
  const std::vector<Word> words = words_of("DIRAIT MAISON");
  const auto weights = [&](const WordList& list) {
    return lexicon_for(RealGame::sutom, Lexicon(list)).weights(words);
  };
  BOOST_CHECK(weights({words}) == lexicon_for(RealGame::sutom).weights(words));
  BOOST_CHECK(weights({words, {3, 2}}) == std::vector<double>({3, 2}));
}

BOOST_AUTO_TEST_CASE(the_last_try_goes_to_the_likeliest_word) {
  const Engine engine(lexicon_for(RealGame::sutom), {.tries = 1, .prior = Prior::frequency});
  const Advice advice = engine.advise({6, 'B'});
  BOOST_CHECK(advice.suggestions.front().possible);
  BOOST_CHECK_GT(engine.lexicon().weights({advice.suggestions.front().word}).front(),
                 0.99 * std::ranges::max(engine.lexicon().weights(advice.candidates)));
}

BOOST_AUTO_TEST_CASE(one_option_sets_the_rules_and_the_language_in_every_tool) {
  CHECK_CONTAINS(run("motus-solve --for wordle HOUSE=02222").out, "MOUSE");
  CHECK_CONTAINS(run("motus-teach words --for wordle --length 5").out, "\nHOUSE\n");
  const Outcome played = run("motus-play --for wordle --target mouse", "ecole\nhouse\nmouse\n");
  CHECK_CONTAINS(played.out, ". O U S E");
  CHECK_CONTAINS(played.out, "not in the list");
  const Outcome refused = run("motus-solve --for sutom --rules wordle");
  BOOST_CHECK_EQUAL(refused.code, 2);
  CHECK_CONTAINS(refused.err, "drop --rules");
}

BOOST_AUTO_TEST_CASE(a_tree_remembers_its_game) {
  const Outcome outcome =
      run("motus-eval --for wordle --length 4 --prior uniform --tree t >/dev/null && "
          "motus-eval --verify t --format json");
  BOOST_CHECK_EQUAL(outcome.err, "");
  BOOST_CHECK(nlohmann::json::parse(outcome.out)["valid"]);
}

BOOST_AUTO_TEST_SUITE_END()
