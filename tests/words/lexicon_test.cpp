#include <algorithm>
#include <cmath>

#include "harness/test.hpp"
#include "words/candidates.hpp"

BOOST_AUTO_TEST_SUITE(lexicon_test)

using namespace motus;
using namespace motus::test;

WordList list_of(std::string_view words, std::vector<double> weights = {}) {
  return {words_of(words), std::move(weights)};
}

BOOST_AUTO_TEST_CASE(a_class_is_a_length_and_under_motus_rules_a_first_letter) {
  const Lexicon lexicon(list_of("loup chien chat cerf chat"));
  BOOST_CHECK_EQUAL(spaced(lexicon.targets({4, 'C'})), "CERF CHAT");
  BOOST_CHECK_EQUAL(spaced(lexicon.targets({4})), "CERF CHAT LOUP");
  BOOST_CHECK(lexicon.targets({4, 'Z'}).empty());
  BOOST_CHECK(lexicon.targets({99}).empty());
  BOOST_CHECK(
      (lexicon.classes(Rules::motus) == std::vector<ClassKey>{{4, 'C'}, {4, 'L'}, {5, 'C'}}));
  BOOST_CHECK((lexicon.classes(Rules::wordle) == std::vector<ClassKey>{{4}, {5}}));
}

BOOST_AUTO_TEST_CASE(a_target_is_always_an_accepted_guess) {
  const Lexicon lexicon(list_of("chat"), list_of("loup cerf"));
  BOOST_CHECK_EQUAL(spaced(lexicon.guesses({4})), "CERF CHAT LOUP");
  BOOST_CHECK(lexicon.accepts(Word("chat")));
  BOOST_CHECK(!lexicon.accepts(Word()));
  BOOST_CHECK(!lexicon.is_target(Word("loup")));
  BOOST_CHECK_EQUAL(spaced(lexicon.with_all_targets().targets({4})), "CERF CHAT LOUP");
}

BOOST_AUTO_TEST_CASE(two_lists_are_merged_however_they_overlap) {
  // Words that differ at the start, after 8 letters and after 16.
  const std::vector<Word> pool = words_of(
      "aaaaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaaab aaaaaaaaaaaaaaaaba aaaaaaaabaaaaaaaaa "
      "aaaaaaabaaaaaaaaaa baaaaaaaaaaaaaaaaa");
  for (unsigned in_targets = 1; in_targets < 1U << pool.size(); ++in_targets) {
    for (unsigned in_guesses = 1; in_guesses < 1U << pool.size(); ++in_guesses) {
      const auto among = [&](unsigned bits) {
        std::vector<Word> words;
        for (std::size_t i = 0; i < pool.size(); ++i) {
          if ((bits >> i & 1) != 0) words.push_back(pool[i]);
        }
        return words;
      };
      const Lexicon lexicon(WordList{among(in_targets)}, WordList{among(in_guesses)});
      BOOST_REQUIRE(lexicon.guesses({18}) == among(in_targets | in_guesses));
      const auto is_not_last = [&](const Word& word) { return word != pool.back(); };
      const std::vector<Word> expected = among(in_guesses & ~in_targets & 0b11111);
      const OtherWords others = other_words(lexicon, {18}, is_not_last, among(in_targets));
      BOOST_REQUIRE_EQUAL(others.count, expected.size());
      BOOST_REQUIRE(others.likeliest == expected);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_target_of_the_user_is_offered_though_the_built_in_list_holds_it_back) {
  const std::vector<Word> all = Lexicon().guesses({6, 'C'});
  const std::vector<Word> offered = offered_guesses({}, {6, 'C'});
  const Word held_back = *std::ranges::mismatch(all, offered).in1;
  const Lexicon lexicon(WordList{{held_back}}, std::nullopt);
  const std::vector<Word> with_target = offered_guesses(lexicon, {6, 'C'});
  BOOST_CHECK_EQUAL(with_target.size(), offered.size() + 1);
  BOOST_CHECK(std::ranges::binary_search(with_target, held_back));
}

BOOST_AUTO_TEST_CASE(a_word_without_a_weight_is_rare_but_possible) {
  const Lexicon lexicon(list_of("chat loup cerf", {8, 2, 0}));
  BOOST_CHECK((lexicon.weights(words_of("chat loup cerf")) == std::vector<double>{8, 2, 0.002}));
  BOOST_CHECK(!Lexicon(list_of("chat")).has_weights());
}

BOOST_AUTO_TEST_CASE(the_weights_of_the_user_come_before_the_built_in_ones) {
  const Lexicon lexicon(list_of("chat loup", {2, 8}), std::nullopt);
  BOOST_CHECK((lexicon.weights(words_of("chat loup")) == std::vector<double>{2, 8}));
}

BOOST_AUTO_TEST_CASE(unusable_weights_are_refused) {
  for (const std::vector<double>& weights : {std::vector<double>{1}, {1, -1}, {1, std::nan("")}}) {
    BOOST_CHECK_EQUAL(error_code([&] { return Lexicon(list_of("chat loup", weights)); }),
                      "word.bad_weights");
  }
}

BOOST_AUTO_TEST_SUITE_END()
