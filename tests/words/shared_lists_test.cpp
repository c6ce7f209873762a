#include "harness/test.hpp"
#include "motus/list_reader.hpp"

BOOST_AUTO_TEST_SUITE(shared_lists_test)

using namespace motus;
using namespace motus::test;

ListReading real_list(const std::string& name) { return read_list(shared_path("data/" + name)); }

std::size_t six_letter_words(const std::string& name) {
  return Lexicon(real_list("lists/" + name).list).targets({6}).size();
}

BOOST_AUTO_TEST_CASE(real_lists_give_their_known_counts) {
  BOOST_CHECK_EQUAL(six_letter_words("liste_francais_modifiee.txt"), 2983);
  BOOST_CHECK_EQUAL(six_letter_words("cp1252_crlf.txt"), 2984);
  BOOST_CHECK_EQUAL(six_letter_words("bom_nfd.txt"), 499);
  BOOST_CHECK_EQUAL(six_letter_words("lexique_ortho_freq.tsv"), 9815);
  BOOST_CHECK_EQUAL(six_letter_words("word_count_fr_50k.txt"), 6705);
  BOOST_CHECK_EQUAL(six_letter_words("hunspell_French.dic"), 6880);
  BOOST_CHECK_EQUAL(six_letter_words("mojibake_fffd.txt"), 2281);
  BOOST_CHECK_EQUAL(real_list("wfrench.txt").list.words.size(), 268'261);
  BOOST_CHECK_EQUAL(real_list("wordle/targets.txt").list.words.size(), 2315);
}

BOOST_AUTO_TEST_CASE(lost_accents_are_reported_and_frequencies_are_kept) {
  const ListAccount damaged = real_list("lists/mojibake_fffd.txt").account;
  BOOST_CHECK(damaged.skipped.at(0).reason == SkipReason::damaged);
  BOOST_CHECK_EQUAL(damaged.skipped.at(0).line, 2);
  BOOST_CHECK_EQUAL(real_list("lists/lexique_ortho_freq.tsv").account.weight_column, "freql");
  const Lexicon counted(real_list("lists/word_count_fr_50k.txt").list);
  BOOST_CHECK_GE(counted.weights(words_of("je")).at(0), 8'308'698);
}

BOOST_AUTO_TEST_CASE(no_french_or_english_list_is_told_of_other_alphabets) {
  for (const char* name :
       {"lists/liste_francais_modifiee.txt", "lists/cp1252_crlf.txt", "lists/bom_nfd.txt",
        "lists/lexique_ortho_freq.tsv", "lists/word_count_fr_50k.txt", "lists/hunspell_French.dic",
        "lists/mojibake_fffd.txt", "wfrench.txt", "wordle/guesses.txt"}) {
    const std::string note = short_account(name, real_list(name).account, Language::english);
    BOOST_CHECK(!contains(note, "Windows-1252"));
  }
}

BOOST_AUTO_TEST_SUITE_END()
