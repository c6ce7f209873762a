#include <set>

#include "feedback/clues.hpp"
#include "feedback/notation.hpp"
#include "harness/test.hpp"

BOOST_AUTO_TEST_SUITE(verdict_test)

using namespace motus;
using namespace motus::test;

std::string judged(const char* guess, const char* target) {
  return to_letters(Word(guess), verdict(Word(guess), Word(target)), {});
}

std::string digits_of(const char* row, Rules rules = Rules::motus) {
  return to_digits(parse_row(row, rules, {}).verdict);
}

std::string refusal_of(const char* row, Rules rules = Rules::motus) {
  return error_code([&] { parse_row(row, rules, {}); });
}

Clues clues_after(const char* guess, const char* target) {
  Clues clues(HardMode::hard);
  clues.add({Word(guess), verdict(Word(guess), Word(target))});
  return clues;
}

BOOST_AUTO_TEST_CASE(each_letter_of_the_target_serves_once) {
  BOOST_CHECK_EQUAL(judged("BRAVOS", "BANANE"), "B.a...");
  BOOST_CHECK_EQUAL(judged("ALLONS", "BALLES"), "alL..S");
  BOOST_CHECK_EQUAL(judged("LLLLLL", "BALLES"), "..LL..");
  BOOST_CHECK_EQUAL(judged("SEMELE", "SERRES"), "SE.e..");
  BOOST_CHECK_EQUAL(judged("AABB", "ABAB"), "AabB");
  BOOST_CHECK_EQUAL(judged("AAB", "BBA"), "a.b");
  BOOST_CHECK_EQUAL(judged("AB", "BA"), "ab");
  BOOST_CHECK_EQUAL(error_code([] { judged("AB", "ABC"); }), "verdict.lengths_differ");
}

BOOST_AUTO_TEST_CASE(every_notation_is_read) {
  BOOST_CHECK_EQUAL(digits_of("bravos=B.a..."), "201000");
  BOOST_CHECK_EQUAL(digits_of("bravos=B.a…"), "201000");
  BOOST_CHECK_EQUAL(digits_of("bravos = B . a . . ."), "201000");
  BOOST_CHECK_EQUAL(digits_of("bravos=201000"), "201000");
  BOOST_CHECK_EQUAL(digits_of("bravos=🟥🟦🟡🟦🟦🟦"), "201000");
  BOOST_CHECK_EQUAL(digits_of("bravos=🟥⬛\uFE0F🟨⬛⬛⬛"), "201000");
  BOOST_CHECK_EQUAL(digits_of("bravos=🟩⬜🟨⬜⬜⬛"), "201000");
  BOOST_CHECK_EQUAL(digits_of("bravos=🟧⬛🟦⬛⬛⬛"), "201000");
  BOOST_CHECK_EQUAL(digits_of("cœurs=Cœ.R."), "211020");
  BOOST_CHECK_EQUAL(digits_of("élève=É.è.."), "20100");
}

BOOST_AUTO_TEST_CASE(the_other_squares_settle_blue_and_then_the_rules_do) {
  BOOST_CHECK_EQUAL(digits_of("crane=🟦🟦🟥🟦🟦", Rules::wordle), "00200");
  BOOST_CHECK_EQUAL(digits_of("crane=🟦⬜🟦⬜⬜", Rules::wordle), "10100");
  BOOST_CHECK_EQUAL(digits_of("crane=🟦🟦🟦🟦🟦", Rules::wordle), "11111");
}

BOOST_AUTO_TEST_CASE(a_wrong_verdict_is_explained) {
  BOOST_CHECK_EQUAL(refusal_of("bravos"), "verdict.missing");
  BOOST_CHECK_EQUAL(refusal_of("bravos=B.a.."), "verdict.bad_length");
  BOOST_CHECK_EQUAL(refusal_of("bravos=20100?"), "verdict.bad_symbol");
  BOOST_CHECK_EQUAL(refusal_of("bravos=G.Y..."), "verdict.other_letter");
  BOOST_CHECK_EQUAL(refusal_of("bravos=001000"), "verdict.first_letter");
  BOOST_CHECK_EQUAL(refusal_of("banane=200100"), "verdict.copies_out_of_order");
  BOOST_CHECK_EQUAL(refusal_of("bravos=222221"), "verdict.no_room");
}

BOOST_AUTO_TEST_CASE(a_verdict_is_read_exactly_when_some_word_gives_it) {
  const auto spell = [](int number, char zero, int base) {
    std::string text;
    for (; text.size() < 5; number /= base) text += static_cast<char>(zero + number % base);
    return text;
  };
  for (const Word& guess : words_of("AAAAA AAAAB AABAB ABABC ABBAC ABCAD AAABC")) {
    std::set<std::string> given;
    for (int target = 0; target < 3125; ++target) {
      given.insert(to_digits(verdict(guess, Word(spell(target, 'A', 5)))));
    }
    for (int code = 0; code < 243; ++code) {
      const std::string digits = spell(code, '0', 3);
      const bool read =
          error_code([&] { parse_verdict(guess, digits, Rules::wordle, {}); }) == "none";
      BOOST_CHECK_MESSAGE(read == given.contains(digits), guess << "=" << digits);
    }
  }
}

BOOST_AUTO_TEST_CASE(hard_mode_counts_copies_and_lets_a_misplaced_letter_stay) {
  const auto clue = clues_after("CECUM", "CYNIC").first_ignored(Word("CANDY"));
  BOOST_REQUIRE(clue.has_value());
  BOOST_CHECK_EQUAL(clue->letter, 'C');
  BOOST_CHECK_EQUAL(clue->copies, 2);
  BOOST_CHECK(!clues_after("CACTI", "CATCH").allow(Word("CAPUT")));
  BOOST_CHECK(clues_after("TARSE", "LADEN").allow(Word("PAGLE")));
  BOOST_CHECK_EQUAL(clues_after("TARSE", "LADEN").first_ignored(Word("ALIVE"))->position, 1);
}

BOOST_AUTO_TEST_SUITE_END()
