#include <algorithm>
#include <cstdint>

#include "harness/process.hpp"
#include "harness/pseudo_terminal.hpp"
#include "harness/test.hpp"
#include "motus/hints.hpp"
#include "motus/levels.hpp"
#include "words/lexicon_parts.hpp"

BOOST_AUTO_TEST_SUITE(draws_test)

using namespace motus;
using namespace motus::test;

std::vector<Word> drawn_by(RealGame game, int length, std::uint64_t seed) {
  return words_to_draw(lexicon_for(game), {length, length}, seed).front();
}

BOOST_AUTO_TEST_CASE(a_real_game_draws_by_its_weights) {
  for (const RealGame game : {RealGame::sutom, RealGame::tusmo, RealGame::lemot}) {
    const Lexicon lexicon = lexicon_for(game);
    const auto share_of_targets = [&](const std::vector<Word>& words, bool weighted) {
      const std::vector<double> weights = lexicon.weights(words);
      double targets = 0;
      double all = 0;
      for (std::size_t i = 0; i < words.size(); ++i) {
        const double weight = weighted ? weights[i] : 1;
        all += weight;
        targets += lexicon.is_target(words[i]) ? weight : 0;
      }
      return targets / all;
    };
    // The unfit words that are left out are no targets.
    BOOST_CHECK_CLOSE(share_of_targets(drawn_by(game, 6, 1), false),
                      share_of_targets(lexicon.guesses({6, '\0'}), true), 10);
  }
}

BOOST_AUTO_TEST_CASE(no_crude_or_unfit_word_is_drawn) {
  const Lexicon tusmo = lexicon_for(RealGame::tusmo);
  const std::vector<Word> unfit = words_of("debile debiles batard batards batarde");
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    for (const int length : {6, 7}) {
      const std::vector<Word> words = drawn_by(RealGame::tusmo, length, seed);
      BOOST_CHECK(std::ranges::none_of(words, [&](const Word& word) {
        return is_crude(tusmo, word) || std::ranges::count(unfit, word) > 0;
      }));
    }
  }
}

BOOST_AUTO_TEST_CASE(each_real_game_has_its_lengths_and_its_rules) {
  std::string input;
  for (int round = 0; round < 40; ++round) input += "?giveup\ny\n";
  const auto lengths_in = [&](const std::string& options, const std::string& ending) {
    const std::string out = run("motus-play --seed 1 " + options, input).out;
    std::string lengths;
    for (int length = 4; length <= 12; ++length) {
      if (contains(out, "Word of " + std::to_string(length) + " letters" + ending))
        lengths += std::to_string(length);
    }
    return lengths;
  };
  BOOST_CHECK_EQUAL(lengths_in("--for sutom", " starting"), "6789");
  BOOST_CHECK_EQUAL(lengths_in("--for tusmo", " starting"), "56789");
  BOOST_CHECK_EQUAL(lengths_in("--for lemot", ":"), "5");
  BOOST_CHECK_EQUAL(lengths_in("--for sutom --length 7", " starting"), "7");
}

BOOST_AUTO_TEST_CASE(the_count_of_words_left_does_not_tell_whether_the_word_is_a_listed_target) {
  const auto count = [](const char* target) {
    return words_left(MotusRound(lexicon_for(RealGame::tusmo), {}, Word(target)));
  };
  BOOST_CHECK_EQUAL(count("banane"), count("balles"));
}

BOOST_AUTO_TEST_CASE(any_letters_may_be_played_where_the_list_has_no_word_of_that_length) {
  MotusRound round({}, {}, Word("ami"));
  BOOST_CHECK(!round.play("axe"));
  BOOST_CHECK(round.play("axes"));
  BOOST_CHECK(MotusRound({}, {}, Word("amis")).play("axxx"));
}

BOOST_FIXTURE_TEST_CASE(a_whole_word_with_another_first_letter_is_refused_for_that, Workspace) {
  PseudoTerminal terminal(*this, "motus-play --target tortue");
  REQUIRE_SHOWS(terminal, "The word starts with T");
  terminal.type("maison\r");
  REQUIRE_SHOWS(terminal, "Wrong first letter (T expected)");
}

BOOST_AUTO_TEST_SUITE_END()
