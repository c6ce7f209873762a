#include "harness/test.hpp"
#include "motus/list_reader.hpp"

BOOST_AUTO_TEST_SUITE(built_in_test)

using namespace motus;
using namespace motus::test;

std::vector<Word> every_target(const Lexicon& lexicon) {
  std::vector<Word> all;
  for (const ClassKey key : lexicon.classes(Rules::motus)) {
    const std::vector<Word> words = lexicon.targets(key);
    all.insert(all.end(), words.begin(), words.end());
  }
  return all;
}

BOOST_AUTO_TEST_CASE(everyday_words_and_inflected_forms_are_accepted) {
  const Lexicon lexicon;
  for (const Word& word : words_of("BRAVOS ALLONS BALLES VOILA MATHS")) {
    BOOST_CHECK_MESSAGE(lexicon.accepts(word), word);
  }
  BOOST_CHECK(lexicon.is_target(Word("BANANE")));
  BOOST_CHECK(!lexicon.accepts(Word("BZZZZZ")));
}

BOOST_AUTO_TEST_CASE(an_excluded_word_is_a_guess_and_never_a_target) {
  const Lexicon lexicon;
  const ListReading excluded = read_list(source_path("data/excluded_targets.txt"));
  BOOST_CHECK_EQUAL(excluded.account.skipped_count(), 0);
  for (const Word& word : excluded.list.words) {
    BOOST_CHECK_MESSAGE(lexicon.accepts(word) && !lexicon.is_target(word), word);
  }
}

BOOST_AUTO_TEST_CASE(the_packed_lists_hold_the_words_of_their_files) {
  const auto words_in = [](const char* file) { return read_list(source_path(file)).list.words; };
  BOOST_CHECK(every_target(Lexicon()) == words_in("data/targets.txt"));
  std::vector<Word> guesses = words_in("data/guesses.txt");
  std::ranges::copy(words_in("data/added_guesses.txt"), std::back_inserter(guesses));
  std::sort(guesses.begin(), guesses.end());
  BOOST_CHECK(every_target(Lexicon().with_all_targets()) == guesses);
}

BOOST_AUTO_TEST_SUITE_END()
