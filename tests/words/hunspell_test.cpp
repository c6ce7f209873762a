#include "words/reading.hpp"

BOOST_AUTO_TEST_SUITE(hunspell_test)

using namespace motus;
using namespace motus::test;

std::string forms_of(const std::string& stems, const std::string& affixes) {
  return read_with("1\n" + stems, {.affixes = affixes}, "a.dic");
}

std::string drawn_from(const std::string& stems, const std::string& affixes,
                       Alphabet alphabet = {}) {
  const Lexicon lexicon = lexicon_of(
      parse_list("1\n" + stems, "a.dic", {.alphabet = std::move(alphabet), .affixes = affixes}));
  return join(lexicon.alphabet().spell(lexicon.targets({4})), " ");
}

BOOST_AUTO_TEST_CASE(affixes_apply_where_their_condition_holds) {
  const std::string rules =
      "PFX A Y 1\nPFX A 0 re .\nPFX U N 1\nPFX U 0 un .\nSFX B Y 2\nSFX B 0 ed [^y]\nSFX B y ied "
      "y\n";
  BOOST_CHECK_EQUAL(forms_of("try/B\nwork/AB", rules), "REWORK REWORKED TRIED TRY WORK WORKED");
  BOOST_CHECK_EQUAL(forms_of("lock/UB", rules), "LOCK LOCKED UNLOCK");
  BOOST_CHECK_EQUAL(forms_of("drink/R", "SFX R Y 1\nSFX R 0 able/S .\nSFX S Y 1\nSFX S 0 s .\n"),
                    "DRINK DRINKABLE DRINKABLES");
}

BOOST_AUTO_TEST_CASE(flags_are_written_in_four_ways) {
  BOOST_CHECK_EQUAL(
      forms_of("chat/xyS.", "FLAG long\nSFX S. Y 1\nSFX S. 0 s .\nSFX yS Y 1\nSFX yS 0 te .\n"),
      "CHAT CHATS");
  BOOST_CHECK_EQUAL(
      forms_of("chat/7,12", "FLAG num\nSFX 12 Y 1\nSFX 12 0 s .\nSFX 1 Y 1\nSFX 1 0 te .\n"),
      "CHAT CHATS");
  BOOST_CHECK_EQUAL(forms_of("chat/é", "SET UTF-8\nFLAG UTF-8\nSFX é Y 1\nSFX é 0 s .\n"),
                    "CHAT CHATS");
  BOOST_CHECK_EQUAL(forms_of("chat/2\nloup/1", "AF 2\nAF X\nAF S\nSFX S Y 1\nSFX S 0 s .\n"),
                    "CHAT CHATS LOUP");
}

BOOST_AUTO_TEST_CASE(some_stems_are_no_words_and_some_forms_are_forbidden) {
  const std::string rules =
      "NEEDAFFIX n\nFORBIDDENWORD f\nONLYINCOMPOUND c\nSFX S Y 1\nSFX S 0 s .\nSFX Z Y 2\nSFX Z 0 "
      "0 .\nSFX Z 0 l' .\n";
  BOOST_CHECK_EQUAL(forms_of("gen/nS\nchat/nZS\nloup/S\nloups/f\nfug/c", rules),
                    "CHAT CHATS GENS LOUP");
  BOOST_CHECK_EQUAL(
      forms_of(
          "nagy/C",
          "CIRCUMFIX X\nPFX A Y 1\nPFX A 0 leg/X .\nSFX C Y 2\nSFX C 0 obb .\nSFX C 0 abb/AX .\n"),
      "LEGNAGYABB NAGY NAGYOBB");
}

BOOST_AUTO_TEST_CASE(only_ordinary_stems_are_drawn) {
  const std::string rules = "NOSUGGEST !\nSFX S Y 1\nSFX S 0 s .\n";
  BOOST_CHECK_EQUAL(drawn_from("rat/S\nchat/S\nLyon\nÉric\niPod\nzuts/!", rules), "CHAT");
  BOOST_CHECK_EQUAL(drawn_from("chat/S\nLyon", ""), "CHAT");
  BOOST_CHECK_EQUAL(drawn_from("CHAT/S\nLOUP", ""), "CHAT LOUP");
  BOOST_CHECK_EQUAL(drawn_from("Haus/S\nblau", rules, Alphabet::named("de")), "BLAU HAUS");
}

BOOST_AUTO_TEST_CASE(the_affix_file_names_the_code_page_of_both) {
  const ListReading reading = parse_list(
      "1\n\xB3\xB1ka/S\n", "pl.dic",
      {.alphabet = Alphabet::named("pl"), .affixes = "SET ISO8859-2\nSFX S Y 1\nSFX S a \xEA a\n"});
  BOOST_CHECK_EQUAL(join(reading.alphabet.spell(reading.list.words), " "), "ŁĄKA ŁĄKĘ");
}

BOOST_AUTO_TEST_SUITE_END()
