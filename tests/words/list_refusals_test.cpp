#include "base/limits.hpp"
#include "words/reader/collector.hpp"
#include "words/reading.hpp"

BOOST_AUTO_TEST_SUITE(list_refusals_test)

using namespace motus;
using namespace motus::test;

BOOST_AUTO_TEST_CASE(a_file_that_is_no_text_is_named_for_what_it_is) {
  BOOST_CHECK_EQUAL(read_as("PK\x03\x04\nchat\n"), "list.office");
  BOOST_CHECK_EQUAL(read_as("\xD0\xCF\x11\xE0\nchat\n"), "list.office");
  BOOST_CHECK_EQUAL(read_as("%PDF-1.7\nstream\n"), "list.document");
  BOOST_CHECK_EQUAL(read_as("{\\rtf1\\ansi\nchat\n}"), "list.document");
  BOOST_CHECK_EQUAL(read_as("BZh91AY"), "list.archive");
  BOOST_CHECK_EQUAL(read_as("\n<!doctype html>\n<p>\nchat\n"), "list.markup");
  BOOST_CHECK_EQUAL(read_as(std::string("c\0h\0a\0t\0\n\0", 10)), "list.binary");
  Random random(1);
  std::string noise;
  while (noise.size() < 5000) noise += static_cast<char>(random.below(256));
  BOOST_CHECK_EQUAL(read_as(noise), "list.binary");
  BOOST_CHECK_EQUAL(read_as(std::string("chat\0\nchien\n\x1A", 13)), "CHAT CHIEN");
}

BOOST_AUTO_TEST_CASE(a_list_without_words_is_refused) {
  for (const char* text : {"", "\n \n", "# note\n", "[]", "{}", "mot;freq\n", "\xEF\xBB\xBF"}) {
    BOOST_CHECK_EQUAL(read_as(text), "list.empty");
  }
  BOOST_CHECK_EQUAL(read_as("pomme de terre\n"), "list.only_skipped");
  for (const char* text :
       {"кот\nпёс\n", "12\n13\n", "date\n2026-03-01\n2026-03-02\n", "points\n-5\n12\n"}) {
    BOOST_CHECK_EQUAL(read_as(text), "list.other_alphabet");
  }
}

BOOST_AUTO_TEST_CASE(a_literal_that_is_cut_short_is_refused) {
  for (const char* text :
       {R"(["chat", "chi)", R"(["chat",)", R"({"mots":)", "['chat\n']", R"(["\)"}) {
    BOOST_CHECK_EQUAL(read_as(text), "list.broken");
  }
}

// Each would take hours if the rest of the text were searched again at every step.
BOOST_AUTO_TEST_CASE(endless_blank_lines_and_open_quotes_are_refused) {
  BOOST_CHECK_EQUAL(read_as("[" + repeated("\n", 5'000'000) + "x"), "list.broken");
  BOOST_CHECK_EQUAL(read_as("[" + repeated("'a", 2'000'000)), "list.broken");
}

BOOST_AUTO_TEST_CASE(nesting_is_limited) {
  const auto nested = [](int depth) {
    return repeated("[", depth) + "\"chat\"" + repeated("]", depth);
  };
  BOOST_CHECK_EQUAL(read_as(nested(limits::kJsonDepth)), "CHAT");
  BOOST_CHECK_EQUAL(read_as(nested(limits::kJsonDepth + 1)), "list.too_deep");
  BOOST_CHECK_EQUAL(read_as(repeated("{\"a\":", 100'000)), "list.too_deep");
}

BOOST_AUTO_TEST_CASE(entries_are_limited_and_the_account_stays_short) {
  const std::size_t skipped = limits::kSkippedEntriesKept + 5;
  const ListAccount account = account_of("chat\n" + repeated("a\n", skipped) + "x-y\n");
  BOOST_CHECK_EQUAL(account.skipped_count(), skipped + 1);
  BOOST_CHECK_EQUAL(account.skipped.size(), limits::kSkippedEntriesKept + 1);

  reader::Collector collector("", {}, {}, false);
  for (std::size_t i = 0; i < limits::kListEntries; ++i) collector.skip(SkipReason::digit, {}, 1);
  BOOST_CHECK_EQUAL(error_code([&] { collector.add("chat", 1); }), "list.too_many");
}

BOOST_AUTO_TEST_SUITE_END()
