#include <algorithm>
#include <map>
#include <set>

#include "harness/test.hpp"
#include "words/word_list.hpp"

BOOST_AUTO_TEST_SUITE(word_test)

using namespace motus;
using namespace motus::test;

BOOST_AUTO_TEST_CASE(folding_drops_case_and_accents_and_spells_out_ligatures) {
  BOOST_CHECK_EQUAL(fold("àâäçéèêëîïôöùûüÿ"), "AAACEEEEIIOOUUUY");
  BOOST_CHECK_EQUAL(fold("CŒUR cœur Æther ﬁn"), "COEUR COEUR AETHER FIN");
  BOOST_CHECK_EQUAL(fold("e\u0301te\u0301"), "ETE");
  BOOST_CHECK_EQUAL(fold("l'an-2 кот ™"), "L'AN-2 кот ™");
}

BOOST_AUTO_TEST_CASE(a_word_has_2_to_20_letters_once_folded) {
  BOOST_CHECK_EQUAL(Word("œ").view(), "OE");
  BOOST_CHECK_EQUAL(Word(std::string(20, 'a')).size(), 20);
  for (const std::string& text : {std::string("é"), std::string(19, 'a') + "œ", std::string()}) {
    BOOST_CHECK_EQUAL(error_code([&] { return Word(text); }), "word.bad_length");
  }
  for (const char* text : {"a b", "nº", "mp3", "chat\xE9", "jørgen"}) {
    BOOST_CHECK_EQUAL(error_code([&] { return Word(text); }), "word.not_letters");
  }
}

BOOST_AUTO_TEST_CASE(words_sort_by_length_first) {
  BOOST_CHECK(Word("ZZ") < Word("AAA"));
  BOOST_CHECK(Word("AAB") < Word("ABA"));
}

BOOST_AUTO_TEST_CASE(sorting_and_merging_agrees_with_a_comparison_sort) {
  Random random(1);
  for (const std::size_t size : {0, 1, 24, 25, 3000}) {
    for (const int alphabet : {1, 2, 26}) {
      WordList list;
      std::map<Word, double> sums;
      while (list.words.size() < size) {
        list.words.push_back(random_word(random, 2 + static_cast<int>(random.below(19)), alphabet));
        list.weights.push_back(static_cast<double>(random.below(100)));
        sums[list.words.back()] += list.weights.back();
      }
      std::vector<Word> expected = list.words;
      std::sort(expected.begin(), expected.end());
      expected.erase(std::unique(expected.begin(), expected.end()), expected.end());
      WordList by_length = list;  // As the reader gives it.
      std::ranges::stable_sort(by_length.words, {}, &Word::size);
      by_length.weights.clear();
      sort_and_merge(by_length);
      BOOST_CHECK(by_length.words == expected);
      sort_and_merge(list);
      BOOST_CHECK(list.words == expected);
      WordList twice{expected};
      twice.words.insert(twice.words.end(), expected.begin(), expected.end());
      sort_and_merge(twice);
      BOOST_CHECK(twice.words == expected);
      BOOST_CHECK(
          std::ranges::equal(list.weights, sums, {}, {}, [](auto& sum) { return sum.second; }));
    }
  }
}

BOOST_AUTO_TEST_CASE(words_that_differ_only_at_their_end_are_sorted) {
  Random random(2);
  WordList list;
  while (list.words.size() < 500)
    list.words.emplace_back(std::string(14, 'A') + random_word(random, 6, 3).str());
  const std::set<Word> expected(list.words.begin(), list.words.end());
  sort_and_merge(list);
  BOOST_CHECK(std::ranges::equal(list.words, expected));
}

BOOST_AUTO_TEST_SUITE_END()
